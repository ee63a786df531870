"""Puts a backup in place of a data folder's files, and keeps those."""

import os
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import filelock

from game.store.backups.parts import BackupError, Part
from game.store.backups.unpacking import unpack
from game.store.database import COMPANIONS
from game.store.files import aside_path, cause_of, move_all

_SCRATCH = ".restoring-"
_OWNER_ONLY_FOLDER = 0o700


class Restore:
    """A backup that has been checked, and waits in the data folder. Close it either way."""

    def __init__(self, file: Path, folder: Path, parts: Sequence[Part]) -> None:
        """Raises BackupError, and then the folder is as it was."""
        self._folder, self._parts = folder, parts
        self._undo = ExitStack()
        with ExitStack() as undo, self._explained(file):
            for missing in reversed([one for one in (folder, *folder.parents) if not one.exists()]):
                missing.mkdir()
                undo.callback(_remove_if_empty, missing)
            # Beside the files that it replaces, so that the swap is only renaming.
            self._scratch = Path(tempfile.mkdtemp(prefix=_SCRATCH, dir=folder))
            undo.callback(shutil.rmtree, self._scratch, ignore_errors=True)
            self.contents = unpack(file, parts, self._scratch)
            self._undo = undo.pop_all()

    @contextmanager
    def folder_locked(self) -> Iterator[None]:
        """Raises BackupError if a game or a relay is using the folder."""
        with ExitStack() as held:
            for part in self._parts:
                lock = self._folder / part.lock
                if part in self.contents.counts or lock.exists():
                    with self._explained():
                        held.enter_context(self._locked(lock, part))
            yield

    def put_in_place(self) -> Path | None:
        """Gives the folder that keeps what was replaced, if anything was. Hold the lock first.

        Raises BackupError, and then every file is where it was.
        """
        folder, kept = self._folder, aside_path(self._folder / "before-restore")
        # A log left behind would be played over the restored database.
        endings = (*COMPANIONS, "-journal")
        logs = [part.database + ending for part in self.contents.counts for ending in endings]
        files = [name for part in self.contents.counts for name in part.files]
        old = [name for name in (*logs, *files) if os.path.lexists(folder / name)]
        moves = [(folder / name, kept / name) for name in old]
        moves += [(self._scratch / name, folder / name) for name in self.contents.files]
        with self._explained():
            try:
                kept.mkdir(_OWNER_ONLY_FOLDER)
                for path in (kept, *self._scratch.iterdir()):
                    self._hand_to_owner(path)
                move_all(moves)
            finally:
                _remove_if_empty(kept)
        for left_by_a_kill in folder.glob(f"{_SCRATCH}*"):
            shutil.rmtree(left_by_a_kill, ignore_errors=True)
        return kept if old else None

    def close(self) -> None:
        self._undo.close()

    @contextmanager
    def _locked(self, path: Path, part: Part) -> Iterator[None]:
        lock = filelock.FileLock(path, blocking=False)
        try:
            lock.acquire()
        except filelock.Timeout:
            raise BackupError(f"a {part.name} is using {self._folder}; stop it first") from None
        try:
            self._hand_to_owner(path)
            yield
        finally:
            lock.release()

    def _hand_to_owner(self, path: Path) -> None:
        """An operator restores as root, for a relay that runs as someone else."""
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            owner = self._folder.stat()
            with suppress(OSError):  # not every file system has owners
                os.chown(path, owner.st_uid, owner.st_gid)

    @contextmanager
    def _explained(self, file: Path | None = None) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if file and error.filename and Path(error.filename) == file:
                raise BackupError(f"{file} cannot be read: {cause_of(error)}") from None
            cause = cause_of(error)
            raise BackupError(f"nothing was restored in {self._folder}: {cause}") from None


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()

"""A player's data folder: who may write there, and its small files."""

from pathlib import Path

import filelock

from game.store.files import write_whole

LOCK_NAME = "window.lock"


class Folder:
    """Only one window writes to a folder. The system frees the lock if it is killed."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.is_ours = False
        self.is_taken = False
        """Another window got there first. It stays so, since the two games have parted."""
        self.fault: OSError | None = None
        """Why it could not be claimed, or why a file is still unwritten."""
        self.unwritten: dict[str, tuple[bytes, int]] = {}
        """By name, the contents and mode of each file that the disk has yet to take."""
        self._lock: filelock.BaseFileLock | None = None

    @property
    def is_wanted(self) -> bool:
        """Whether this window is meant to save."""
        return self.path is not None and not self.is_taken

    def claim(self) -> bool:
        if self.path and self.is_wanted and not self.is_ours:
            self.fault = None
            try:
                self.path.mkdir(parents=True, exist_ok=True)
                self._lock = filelock.FileLock(self.path / LOCK_NAME, blocking=False)
                self._lock.acquire()
                self.is_ours = True
            except filelock.Timeout:
                self.is_taken = True
            except OSError as error:
                self.fault = error
        return self.is_ours

    def write_files(self) -> None:
        if self.path is None or not self.claim():
            return
        self.fault = None
        for name, (data, mode) in list(self.unwritten.items()):
            try:
                write_whole(self.path / name, data, mode)
                del self.unwritten[name]
            except OSError as error:
                self.fault = error

    def release(self) -> None:
        if self._lock:
            self._lock.release()

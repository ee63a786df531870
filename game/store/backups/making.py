"""Makes a backup. The game or the relay may be running."""

import shutil
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from game.store.backups.archive import is_backup, write_archive
from game.store.backups.parts import BackupError, Part
from game.store.backups.unpacking import Contents, unpack
from game.store.database import COMPANIONS, connect, copy_database, is_damage
from game.store.files import UnreadableError, cause_of


def make_backup(folder: Path, file: Path, parts: Sequence[Part], when: float) -> Contents:
    """Of whichever parts the folder holds. Raises BackupError, and then `file` is as it was."""
    try:
        present = [part for part in parts if (folder / part.database).is_file()]
        if not present:
            raise BackupError(f"{folder} holds no data to back up")
        _check_destination(folder, file, parts)
        with TemporaryDirectory(prefix=".backup-", dir=file.parent) as name:
            scratch = Path(name)
            draft = scratch / "backup"
            write_archive(
                draft, {part.name: _copy(folder, part, scratch) for part in present}, when
            )
            for copied in (path for path in scratch.iterdir() if path != draft):
                copied.unlink()
            contents = unpack(draft, present, scratch)
            draft.replace(file)
    except (OSError, sqlite3.Error) as error:
        source = getattr(error, "filename", None)
        if source and Path(source).parent == folder and Path(source).is_file():
            raise BackupError(f"{source} cannot be read: {cause_of(error)}") from None
        raise BackupError(f"no backup could be written to {file}: {cause_of(error)}") from None
    return contents


def _check_destination(folder: Path, file: Path, parts: Sequence[Part]) -> None:
    """Only an earlier backup is ever replaced."""
    own = [
        name + end
        for part in parts
        for name in (*part.files, part.lock)
        for end in ("", *COMPANIONS)
    ]
    if file.resolve() in [(folder / name).resolve() for name in own]:
        raise BackupError(f"{file} is one of the data folder's own files; choose another name")
    if file.is_dir():
        raise BackupError(f"{file} is a folder; give the name of a file")
    if not file.parent.is_dir():
        raise BackupError(f"there is no folder {file.parent}")
    if file.exists() and not (file.is_file() and (file.stat().st_size == 0 or is_backup(file))):
        raise BackupError(f"{file} is there already, and is not a backup; choose another name")


def _copy(folder: Path, part: Part, scratch: Path) -> dict[str, Path]:
    source = folder / part.database
    try:
        with closing(connect(str(scratch / part.database))) as copy:
            copy_database(source, copy)
            copy.execute("PRAGMA journal_mode = DELETE")
            part.checked_count(copy)
            copy.execute("VACUUM")  # so that nothing deleted travels in its free space
    except (UnreadableError, sqlite3.Error) as error:
        if isinstance(error, UnreadableError) or is_damage(error):
            fault = error if isinstance(error, UnreadableError) else "is damaged"
            raise BackupError(f"{source} {fault}, so no backup was made") from None
        raise
    small = [name for name in part.small_files if (folder / name).is_file()]
    for name in small:
        shutil.copy(folder / name, scratch / name)
    return {name: scratch / name for name in (part.database, *small)}

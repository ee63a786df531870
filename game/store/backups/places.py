"""Where a player's backups usually are, and the paths that people type."""

import os
import string
import sys
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import count, islice
from pathlib import Path
from urllib.parse import unquote, urlsplit

import platformdirs
from msgspec import Struct

from game.store.backups.archive import is_backup
from game.store.exports import export_folder

_MOST_FILES_LOOKED_AT = 2000


class Place(Struct, frozen=True):
    name: str
    folder: Path


class Found(Struct, frozen=True):
    file: Path
    place: str
    changed_at: float


def places_to_save() -> list[Place]:
    """The documents, and then each drive that is plugged in."""
    drives = [Place(drive.name or drive.drive, drive) for drive in _drives()]
    return [Place("Documents", export_folder()), *drives]


def find_backups() -> list[Found]:
    """Newest first. A drive may take a while to answer, so not for the window's thread."""
    places = [
        *places_to_save(),
        Place("Documents", platformdirs.user_documents_path()),
        Place("Downloads", platformdirs.user_downloads_path()),
        Place("Desktop", platformdirs.user_desktop_path()),
        Place("Home", Path.home()),
    ]
    found: dict[Path, Found] = {}
    for place in places:
        for file in _inside(place.folder, "*.zip"):
            with suppress(OSError):
                if file.is_file() and is_backup(file):
                    found.setdefault(file.resolve(), Found(file, place.name, file.stat().st_mtime))
    return sorted(found.values(), key=lambda one: -one.changed_at)


def new_backup_in(folder: Path, when: float) -> Path:
    stem = f"soft17-backup-{datetime.fromtimestamp(when):%Y-%m-%d-%H%M}"
    names = (f"{stem}{f'-{copy}' if copy > 1 else ''}.zip" for copy in count(1))
    return next(folder / name for name in names if not os.path.lexists(folder / name))


def typed_path(text: str) -> Path:
    """As file managers copy it: perhaps in quotes, or as a ``file:`` address."""
    text = text.strip().strip("\"'")
    if text.lower().startswith("file://"):
        text = unquote(urlsplit(text).path)
        text = text.lstrip("/") if sys.platform == "win32" else text
    with suppress(RuntimeError):  # there is no such user
        return Path(text).expanduser()
    return Path(text)


def _drives() -> Iterator[Path]:
    if sys.platform == "win32":
        system = os.environ.get("SYSTEMDRIVE", "C:").upper()
        mounts = [Path(f"{letter}:\\") for letter in string.ascii_uppercase[2:]]
        mounts = [mount for mount in mounts if mount.drive != system]
    else:
        roots = (("/Volumes", "*"), ("/media", "*"), ("/media", "*/*"), ("/run/media", "*/*"))
        mounts = [mount for root, pattern in roots for mount in _inside(Path(root), pattern)]
    for mount in mounts:
        if os.path.ismount(mount) and os.access(mount, os.W_OK):
            yield mount


def _inside(folder: Path, pattern: str) -> list[Path]:
    try:
        return sorted(islice(folder.glob(pattern), _MOST_FILES_LOOKED_AT))
    except OSError:
        return []

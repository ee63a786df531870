"""The backup file: a ZIP whose first member, the manifest, describes all the others."""

import hashlib
import json
import os
import shutil
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game import __version__
from game.store.backups.parts import PART_NAMES, BackupError
from game.store.files import OWNER_ONLY

BACKUP_FORMAT = 1
MANIFEST_NAME = "soft17-backup.json"
SECRETS = "It holds secrets, such as sign-ins and undealt cards, so keep it private."
SMALL_FILE_BYTES = 1_000_000
_MOST_SQUEEZE = 200
"""A real database packs to about a quarter of its size, and an empty one to a hundredth."""
_MOST_MEMBERS = 32
_FIRST_NAME_AT = 30
_LAST_DATE = 2**33
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError)
"""What zipfile raises for a file that it cannot follow."""


class Member(Struct, frozen=True):
    size: Annotated[int, Meta(ge=0)]
    sha256: str


class Manifest(Struct, frozen=True, kw_only=True):
    format: int
    version: str
    """Of the program that made it."""
    made_at: Annotated[float, Meta(ge=0, le=_LAST_DATE)]
    note: str = SECRETS
    parts: dict[str, dict[str, Member]]
    """By the part's name, and then the file's."""


def is_backup(path: Path) -> bool:
    """Whether a file begins as one. Raises OSError."""
    name = MANIFEST_NAME.encode()
    with path.open("rb") as file:
        head = file.read(_FIRST_NAME_AT + len(name))
    return head.startswith(b"PK\x03\x04") and head[_FIRST_NAME_AT:] == name


def write_archive(path: Path, parts: Mapping[str, Mapping[str, Path]], when: float) -> None:
    described = {
        part: {name: _describe(source) for name, source in files.items()}
        for part, files in parts.items()
    }
    manifest = Manifest(format=BACKUP_FORMAT, version=__version__, made_at=when, parts=described)
    with open(path, "xb", opener=_owner_only) as file:
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.writestr(MANIFEST_NAME, msgspec.json.format(msgspec.json.encode(manifest)))
            for part, files in parts.items():
                for name, source in files.items():
                    archive.write(source, f"{part}/{name}")
        file.flush()
        os.fsync(file.fileno())


class Archive:
    """No name inside it is ever used as a path: the caller says what goes where."""

    def __init__(self, path: Path, archive: zipfile.ZipFile) -> None:
        self.path, self._zip = path, archive
        self.manifest = self._read_manifest()
        parts = self.manifest.parts
        listed = [f"{part}/{name}" for part, files in parts.items() for name in files]
        names = archive.namelist()[1:]
        if unexpected := sorted({*names} - {*listed}) or sorted(parts.keys() - PART_NAMES):
            raise self.unexpected(unexpected[0])
        if not listed or sorted(names) != sorted(listed):
            raise self.damaged()

    def unpack(self, part: str, name: str, target: Path, is_small: bool) -> None:
        info, member = self._zip.getinfo(f"{part}/{name}"), self.manifest.parts[part][name]
        packed = min(info.compress_size, self.path.stat().st_size)
        if info.file_size > max(SMALL_FILE_BYTES, 0 if is_small else packed * _MOST_SQUEEZE):
            raise BackupError(f"{self.path} holds a {name} of an absurd size")
        if not _is_plain(info):
            raise self.damaged()
        with self._zip.open(info) as source, open(target, "xb", opener=_owner_only) as file:
            shutil.copyfileobj(source, file)
            file.flush()
            os.fsync(file.fileno())
        if _describe(target) != member:
            raise self.damaged()

    def damaged(self) -> BackupError:
        return _damaged(self.path)

    def unexpected(self, name: str) -> BackupError:
        return BackupError(f"{self.path} holds {name[:60]!r}, which no backup does")

    def _read_manifest(self) -> Manifest:
        members = self._zip.infolist()
        if not (0 < len(members) <= _MOST_MEMBERS and members[0].filename == MANIFEST_NAME):
            raise self.damaged()
        if members[0].file_size > SMALL_FILE_BYTES or not _is_plain(members[0]):
            raise self.damaged()
        with self._zip.open(members[0]) as file:
            document = json.loads(file.read(SMALL_FILE_BYTES + 1))
        version = document.get("format") if isinstance(document, dict) else None
        if isinstance(version, int) and version > BACKUP_FORMAT:
            raise BackupError(f"{self.path} is from a newer version of the game: update this one")
        if version != BACKUP_FORMAT:
            raise self.damaged()
        return msgspec.convert(document, Manifest)


@contextmanager
def open_archive(path: Path) -> Iterator[Archive]:
    """Raises BackupError for a file that is not a sound backup, and OSError for a disk's fault."""
    if not (path.stat() and path.is_file() and is_backup(path)):
        raise BackupError(f"{path} is not a Soft Seventeen backup")
    try:
        with zipfile.ZipFile(path) as archive:
            yield Archive(path, archive)
    except (*_DAMAGE, msgspec.ValidationError):
        raise _damaged(path) from None


def _is_plain(info: zipfile.ZipInfo) -> bool:
    """Other methods cannot be unpacked a little at a time."""
    is_usual = info.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    return is_usual and info.header_offset >= 0


def _damaged(path: Path) -> BackupError:
    return BackupError(f"{path} is damaged or cut short")


def _describe(path: Path) -> Member:
    with path.open("rb") as file:
        return Member(path.stat().st_size, hashlib.file_digest(file, "sha256").hexdigest())


def _owner_only(name: str, flags: int) -> int:
    return os.open(name, flags, OWNER_ONLY)

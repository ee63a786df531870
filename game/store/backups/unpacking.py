"""Takes a backup's files out, and checks each as the program that will use it would."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from msgspec import Struct

from game.store.backups.archive import Archive, open_archive
from game.store.backups.parts import BackupError, Part
from game.store.database import connect
from game.store.files import UnreadableError
from game.words import counted


class Contents(Struct, frozen=True):
    made_at: float
    counts: dict[Part, int]
    """How many of its `noun` each part holds."""
    files: list[str]

    def __str__(self) -> str:
        """``a game with 212 rounds``."""
        parts = self.counts.items()
        return " and ".join(f"a {part.name} with {counted(n, part.noun)}" for part, n in parts)


def unpack(file: Path, parts: Sequence[Part], into: Path) -> Contents:
    """Only the parts that are asked for. Raises BackupError or OSError."""
    with open_archive(file) as archive:
        held = archive.manifest.parts
        wanted = [part for part in parts if part.name in held]
        if not wanted:
            raise BackupError(
                f"{file} is the backup of a {next(iter(held))}, not a {parts[0].name}"
            )
        counts = {part: _unpack_part(archive, part, into) for part in wanted}
    files = [name for part in wanted for name in held[part.name]]
    return Contents(archive.manifest.made_at, counts, files)


def _unpack_part(archive: Archive, part: Part, into: Path) -> int:
    names = archive.manifest.parts[part.name]
    if unexpected := sorted(names.keys() - part.files):
        raise archive.unexpected(unexpected[0])
    if part.database not in names:
        raise archive.damaged()
    for name in names:
        archive.unpack(part.name, name, into / name, is_small=name != part.database)
    try:
        uri = (into / part.database).resolve().as_uri()
        with closing(connect(f"{uri}?immutable=1")) as database:
            return part.checked_count(database)
    except (UnreadableError, sqlite3.Error) as error:
        fault = error if isinstance(error, UnreadableError) else "is damaged"
        raise BackupError(f"the {part.database} in {archive.path} {fault}") from None

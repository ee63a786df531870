"""The rows that a player's `Progress` is read from. A row, once written, never changes."""

import sqlite3
import zlib
from collections.abc import Iterable
from contextlib import suppress
from datetime import date

import msgspec
from msgspec import Struct

from game.club.circuit import Match
from game.club.occasions import occasion_of
from game.club.progress import Award, Finish, Progress

FEAT_FORMAT = 1
FEATS_TABLE = """
CREATE TABLE feats (
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    format INTEGER NOT NULL,
    checksum INTEGER NOT NULL,
    detail BLOB NOT NULL,
    PRIMARY KEY (kind, name)
) WITHOUT ROWID
"""
MATCH, DAILY, TROPHY = "match", "daily", "trophy"


class Feat(Struct, frozen=True):
    kind: str
    name: str
    """A match's room, a deal's date or a trophy's id. The first row of a name stands."""
    format: int
    checksum: int
    detail: bytes

    @classmethod
    def of(cls, kind: str, name: str, value: Finish | Award) -> "Feat":
        detail = msgspec.json.encode(value)
        return cls(kind, name, FEAT_FORMAT, zlib.crc32(detail), detail)

    @property
    def is_sound(self) -> bool:
        return isinstance(self.detail, bytes) and zlib.crc32(self.detail) == self.checksum


def write_feats(connection: sqlite3.Connection, feats: Iterable[Feat]) -> None:
    """Part of the caller's transaction."""
    rows = map(msgspec.structs.astuple, feats)
    connection.executemany("INSERT OR IGNORE INTO feats VALUES (?, ?, ?, ?, ?)", rows)


def read_feats(connection: sqlite3.Connection) -> list[Feat]:
    return [Feat(*row) for row in connection.execute("SELECT * FROM feats")]


def count_feat(progress: Progress, feat: Feat) -> None:
    """A row that is damaged, or is a later release's, stays where it is and counts for nothing."""
    if feat.format != FEAT_FORMAT or not feat.is_sound:
        return
    with suppress(msgspec.DecodeError):
        if feat.kind == TROPHY:
            progress.trophies[feat.name] = msgspec.json.decode(feat.detail, type=Award)
            return
        finish = msgspec.json.decode(feat.detail, type=Finish)
        match occasion_of(finish.room):
            case Match() as played:
                progress.matches.setdefault(played.id, []).append(finish)
            case date() as day:
                progress.dailies[day] = finish

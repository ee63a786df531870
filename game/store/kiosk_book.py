"""All that a kiosk remembers: today's best scores, and how many came. Nothing in it is personal."""

import logging
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.room.names import NAMES
from game.store.files import UnreadableError, cause_of, read_versioned_json, set_aside, write_whole
from rules.chips import Chips

log = logging.getLogger(__name__)

FILE_NAME = "kiosk-book.json"
FORMAT = 1
PLACES = 10
DAYS_KEPT = 400

_Count = Annotated[int, Meta(ge=0, le=10**9)]


class Score(Struct, frozen=True):
    name: str
    """Always a generated one."""
    portrait: str
    halves: _Count

    @property
    def chips(self) -> Chips:
        return Chips(self.halves)


class _File(Struct):
    format: int
    day: date | None = None
    """When the scores were made."""
    best: list[Score] = []
    best_on_phones: list[Score] = []
    """A shorter game, whose scores do not compare."""
    visits: dict[date, _Count] = {}
    all_visits: _Count = 0


class KioskBook:
    """With no folder, or one that cannot be written, it lasts until the kiosk is closed."""

    def __init__(self, folder: Path | None) -> None:
        self._path = folder / FILE_NAME if folder else None
        self._file = self._read()
        self._writer = ThreadPoolExecutor(1, "kiosk book")
        self._has_warned = False

    def close(self) -> None:
        self._writer.shutdown()

    def best(self, today: date, on_phones: bool = False) -> tuple[Score, ...]:
        """The highest first. Of equal scores, the earlier."""
        return tuple(self._board(on_phones)) if self._file.day == today else ()

    def enter(self, score: Score, today: date, on_phones: bool = False) -> None:
        """A name keeps only its best score."""
        file = self._file
        if file.day != today:
            file.day, file.best, file.best_on_phones = today, [], []
        board = self._board(on_phones)
        board[:] = _ranked([*board, score])
        self._save()

    def clear_scores(self) -> None:
        self._file.best, self._file.best_on_phones = [], []
        self._save()

    def count_visits(self, count: int, today: date) -> None:
        visits = self._file.visits
        visits[today] = visits.get(today, 0) + count
        self._file.visits = dict(list(visits.items())[-DAYS_KEPT:])
        self._file.all_visits += count
        self._save()

    def visits(self, first: date, last: date) -> int:
        return sum(count for day, count in self._file.visits.items() if first <= day <= last)

    @property
    def all_visits(self) -> int:
        return self._file.all_visits

    def _board(self, on_phones: bool) -> list[Score]:
        return self._file.best_on_phones if on_phones else self._file.best

    def _read(self) -> _File:
        path = self._path
        try:
            if path and path.exists():
                file = msgspec.convert(read_versioned_json(path, FORMAT), _File)
                file.best, file.best_on_phones = _ranked(file.best), _ranked(file.best_on_phones)
                return file
        except (OSError, ValueError, UnreadableError, msgspec.ValidationError) as error:
            assert path is not None
            try:
                log.warning("%s is set aside as %s: %s", path, set_aside(path).name, error)
            except OSError:
                log.warning("%s cannot be read, and is left alone: %s", path, cause_of(error))
                self._path = None
        return _File(FORMAT)

    def _save(self) -> None:
        if self._path:
            data = msgspec.json.format(msgspec.json.encode(self._file)) + b"\n"
            self._writer.submit(self._write, self._path, data)

    def _write(self, path: Path, data: bytes) -> None:
        try:
            write_whole(path, data)
        except OSError as error:
            if not self._has_warned:
                log.warning("%s cannot be written: %s", path, cause_of(error))
            self._has_warned = True


def _ranked(scores: list[Score]) -> list[Score]:
    by_name: dict[str, Score] = {}
    for score in sorted(scores, key=lambda score: -score.halves):
        if score.name in NAMES:
            by_name.setdefault(score.name, score)
    return list(by_name.values())[:PLACES]

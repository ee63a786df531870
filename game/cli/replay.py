"""``soft17 replay FILE``: checks a record, and prints its result or hands it to the window."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from pathlib import Path

from msgspec import structs

from game.channels.timeline import ROUNDS_CHECKED_FIRST
from game.cli.console import CommandError, add_json_flag, print_json, progress
from game.cli.window_flags import add_window_flags
from game.store.files import cause_of
from rules.record_reader import MAX_RECORD_BYTES, read_record
from rules.records import Record, RecordError
from rules.replay import GameResult, result_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a game record")
    add_json_flag(parser)
    add_window_flags(parser)


def run(arguments: argparse.Namespace) -> None:
    _, result = load_record(arguments.file)
    print_json(result)


def load_record(path: Path, game: int | None = None) -> tuple[Record, GameResult]:
    """A record that keeps every rule, and its result.

    Any stacks that were left out are filled in, since a replay jumps between rounds by them.
    `game` picks a line, counted from 1, of a file with one record a line.
    """
    with _explained(path):
        record = _read(path) if game is None else _read_line(path, game)
        with progress(len(record.rounds), "rounds") as report:
            result = result_of(record, report)
    record.rounds = [
        structs.replace(played, stacks=tuple(ended.stacks))
        for played, ended in zip(record.rounds, result.rounds, strict=True)
    ]
    return record, result


def open_record(path: Path) -> Record:
    """For the window. Only a long record's opening is checked: the replay checks the rest."""
    with _explained(path):
        record = _read(path)
        result_of(structs.replace(record, rounds=record.rounds[:ROUNDS_CHECKED_FIRST]))
    return record


def _read(path: Path) -> Record:
    with path.open("rb") as file:
        return read_record(file.read(MAX_RECORD_BYTES + 1))


def _read_line(path: Path, number: int) -> Record:
    with path.open("rb") as file:
        lines = iter(partial(file.readline, MAX_RECORD_BYTES + 1), b"")
        line = next(islice(filter(bytes.strip, lines), number - 1, None), None)
    if line is None:
        raise RecordError(f"the file has no game {number}")
    return read_record(line)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, RecordError) as error:
        raise CommandError(f"{path}: {cause_of(error)}") from None

"""What every command shares: one-line errors, JSON output and progress."""

import argparse
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec


class CommandError(Exception):
    """Bad input. It is printed as one line on standard error, with exit status 2."""


def printable(text: str) -> str:
    """Text that cannot steer a terminal or break a line: such characters are spelt out."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def print_json(value: object) -> None:
    """In ASCII, so that it survives any console's encoding."""
    print(json.dumps(msgspec.to_builtins(value)))


@contextmanager
def progress(total: int, noun: str) -> Iterator[Callable[[int], None]]:
    """Yields a function to call with the number done. It shows only on a terminal."""
    on_terminal = sys.stderr.isatty()
    widest = 0

    def report(done: int) -> None:
        nonlocal widest
        if on_terminal:
            line = f"{done:,} of {total:,} {noun} ({done / max(total, 1):.0%})"
            widest = max(widest, len(line))
            print(f"\r{line}", end="", file=sys.stderr, flush=True)

    try:
        yield report
    finally:
        if widest:
            print(f"\r{' ' * widest}\r", end="", file=sys.stderr, flush=True)


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """An argument type. ``20,000`` and ``20_000`` are understood."""

    def parse(text: str) -> int:
        try:
            number = int(text.replace(",", "_"))
        except ValueError:
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number") from None
        if not least <= number <= most:
            raise argparse.ArgumentTypeError(f"must be from {least:,} to {most:,}, not {text}")
        return number

    return parse


def _folder(text: str) -> Path:
    try:
        return Path(text).expanduser()
    except RuntimeError:
        raise argparse.ArgumentTypeError(f"there is no home folder for {text!r}") from None


def add_json_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON value and nothing else")


def add_data_dir(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data-dir",
        type=_folder,
        # No default here, or it would undo the flag given before the command's name.
        default=argparse.SUPPRESS,
        metavar="DIR",
        help="where data is kept (default: the user's data folder)",
    )

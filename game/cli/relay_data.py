"""What the operator's commands share: a relay's files, with their faults put in one line."""

import argparse
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from game.cli.console import CommandError
from game.relay.database import DATABASE_NAME
from game.store.files import UnreadableError, cause_of, default_data_dir


def database_path(arguments: argparse.Namespace) -> Path:
    folder: Path = arguments.data_dir or default_data_dir()
    if folder.is_file():
        raise CommandError(f"{folder} is a file, not a data folder")
    return folder / DATABASE_NAME


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except UnreadableError as error:
        raise CommandError(f"{path} {error}, and is left as it is") from None
    except (OSError, sqlite3.Error, msgspec.DecodeError) as error:
        raise CommandError(f"{path} cannot be used: {cause_of(error)}") from None

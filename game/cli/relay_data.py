"""What the operator's commands share: a relay's files, with their faults put in one line."""

import argparse
import sqlite3
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from email.utils import parseaddr
from pathlib import Path

import filelock
import msgspec

from game.cli.console import CommandError, printable
from game.relay import accounts
from game.relay.addresses import tidy_address
from game.relay.database import DATABASE_NAME, KEY_NAME, LOCK_NAME, email_key, open_in_folder
from game.room.chat import clean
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


def existing_database(arguments: argparse.Namespace) -> Path:
    path = database_path(arguments)
    with explained(path):
        if not path.exists():
            raise CommandError(f"no relay keeps its data in {path.parent}; give its --data-dir")
    return path


@contextmanager
def opened(path: Path) -> Iterator[sqlite3.Connection]:
    """For changing, also while the relay runs."""
    with explained(path), closing(open_in_folder(path.parent)) as database:
        yield database


def lock_of(folder: Path) -> filelock.BaseFileLock:
    """A running relay holds it."""
    return filelock.FileLock(folder / LOCK_NAME, blocking=False)


def find_account(database: sqlite3.Connection, folder: Path, typed: str) -> accounts.Listing:
    """By its id, as the lists print it, or by its email address."""
    wanted: str | None = typed.strip(" []:").lower()
    if "@" in typed:
        address = tidy_address(parseaddr(typed)[1])
        if address is None:
            raise CommandError(f"{typed!r} is not an email address")
        if not (folder / KEY_NAME).exists():
            raise CommandError(f"without {folder / KEY_NAME}, an account is known only by its id")
        with explained(folder / KEY_NAME):
            email_hash = accounts.hash_of_mailbox(email_key(folder), address)
        wanted = accounts.account_with(database, email_hash)
    found = accounts.list_accounts(database, wanted) if wanted and wanted.isascii() else []
    if not found:
        raise CommandError(f"this relay has no account {typed.strip(' []:').lower()}")
    return found[0]


def short_text(most: int) -> Callable[[str], str]:
    """An argument type, for the operator's words that a player will be shown."""

    def parse(typed: str) -> str:
        text = clean(typed)
        if not 0 < len(text) <= most:
            raise argparse.ArgumentTypeError(f"must be 1 to {most} characters, not {len(text)}")
        return text

    return parse


def print_lines(lines: Iterable[str]) -> None:
    """Other people's text: whatever could steer this console, or it cannot show, is spelt out."""
    encoding = sys.stdout.encoding or "ascii"
    for line in lines:
        print(printable(line).encode(encoding, "backslashreplace").decode(encoding))

"""``soft17 backup FILE``: copies a data folder, a game's or a relay's, into one file."""

import argparse
import time
from pathlib import Path

from game.cli.console import CommandError, add_data_dir, add_json_flag, print_json, printable
from game.relay import database as relay
from game.store.backups.archive import SECRETS
from game.store.backups.making import make_backup
from game.store.backups.parts import GAME, BackupError, Part
from game.store.backups.places import typed_path
from game.store.backups.unpacking import Contents
from game.store.files import default_data_dir

RELAY = Part(
    name="relay",
    lock=relay.LOCK_NAME,
    database=relay.DATABASE_NAME,
    migrations=relay.MIGRATIONS,
    small_files=(relay.KEY_NAME,),
    noun="account",
    counting="SELECT count(*) FROM accounts",
)
PARTS = (GAME, RELAY)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=typed_path, metavar="FILE", help="the backup, a ZIP file")
    add_data_dir(parser)
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> None:
    folder = data_folder(arguments)
    try:
        contents = make_backup(folder, arguments.file, PARTS, time.time())
    except BackupError as error:
        raise CommandError(str(error)) from None
    if arguments.json:
        print_json(facts_of(contents, arguments.file, folder) | {"holds_secrets": True})
    else:
        print(printable(f"Backed up {contents} to {arguments.file}. {SECRETS}"))


def data_folder(arguments: argparse.Namespace) -> Path:
    folder: Path = arguments.data_dir or default_data_dir()
    try:
        if folder.is_file():
            raise CommandError(f"{folder} is a file, not a data folder")
    except OSError as error:
        raise CommandError(f"{folder} cannot be used: {error.strerror}") from None
    return folder


def facts_of(contents: Contents, file: Path, folder: Path) -> dict[str, object]:
    return {
        "file": str(file),
        "data_dir": str(folder),
        "made_at": contents.made_at,
        "parts": {part.name: {f"{part.noun}s": n} for part, n in contents.counts.items()},
        "files": contents.files,
    }

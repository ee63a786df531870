"""``soft17 restore FILE``: puts a backup in place of a data folder's files, and keeps those."""

import argparse
from contextlib import closing
from datetime import datetime

from game.cli.backup import PARTS, data_folder, facts_of
from game.cli.backup import add_arguments as add_arguments
from game.cli.console import CommandError, print_json, printable
from game.store.backups.parts import BackupError
from game.store.backups.restoring import Restore


def run(arguments: argparse.Namespace) -> None:
    folder = data_folder(arguments)
    try:
        with closing(Restore(arguments.file, folder, PARTS)) as restore, restore.folder_locked():
            kept = restore.put_in_place()
    except BackupError as error:
        raise CommandError(str(error)) from None
    contents = restore.contents
    if arguments.json:
        print_json(facts_of(contents, arguments.file, folder) | {"replaced": kept and str(kept)})
        return
    made = f"{datetime.fromtimestamp(contents.made_at):%Y-%m-%d %H:%M}"
    print(printable(f"Restored {contents}, as of {made}, in {folder}."))
    if kept:
        print(printable(f"What was there is kept in {kept}."))

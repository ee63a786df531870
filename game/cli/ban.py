"""``soft17 ban ACCOUNT``: keeps an account from a relay's seats, even while the relay runs."""

import argparse
import time
from contextlib import closing

from game.cli.console import CommandError, add_data_dir
from game.cli.relay_data import database_path, explained
from game.relay.accounts import set_ban
from game.relay.database import open_in_folder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("account", metavar="ACCOUNT", help="its id, as `soft17 reports` shows it")
    parser.add_argument("--lift", action="store_true", help="let the account play again")
    add_data_dir(parser)


def run(arguments: argparse.Namespace) -> None:
    path = database_path(arguments)
    account = arguments.account.strip(" []:").lower()
    with explained(path):
        if not path.exists():
            raise CommandError(f"no relay keeps its data in {path.parent}; give its --data-dir")
        with closing(open_in_folder(path.parent)) as database:
            when = None if arguments.lift else time.time()
            name = set_ban(database, account, when) if account.isascii() else None
    if name is None:
        raise CommandError(f"this relay has no account {account}")
    print(f"{name} [{account}] {'may play again' if arguments.lift else 'is banned'}.")

"""``soft17 ban ACCOUNT``: keeps an account from a relay's seats, even while the relay runs."""

import argparse
import time

from game.cli.console import add_data_dir
from game.cli.relay_data import existing_database, find_account, opened, print_lines, short_text
from game.relay.accounts import MAX_REASON_LENGTH, set_ban


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("account", metavar="ID-OR-EMAIL", help="an id, as `soft17 accounts` shows")
    either = parser.add_mutually_exclusive_group()
    either.add_argument(
        "--reason", type=short_text(MAX_REASON_LENGTH), metavar="TEXT", help="shown to the player"
    )
    either.add_argument("--lift", action="store_true", help="let the account play again")
    add_data_dir(parser)


def run(arguments: argparse.Namespace) -> None:
    path = existing_database(arguments)
    with opened(path) as database:
        account = find_account(database, path.parent, arguments.account)
        when = None if arguments.lift else time.time()
        set_ban(database, account.id, when, getattr(arguments, "reason", None))
    outcome = "may play again" if arguments.lift else "is banned"
    print_lines([f"{account.name} [{account.id}] {outcome}."])

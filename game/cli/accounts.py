"""``soft17 accounts``: who has signed in to a relay, and who is banned. It changes nothing."""

import argparse
from contextlib import closing

from game.cli.console import add_data_dir, add_json_flag, print_json
from game.cli.relay_data import existing_database, explained, find_account, print_lines
from game.relay.accounts import Listing, list_accounts
from game.relay.database import MIGRATIONS
from game.relay.names import MAX_NAME_LENGTH
from game.store.database import open_copy
from game.words import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("account", nargs="?", metavar="ID-OR-EMAIL", help="list only this one")
    parser.add_argument("--banned", action="store_true", help="list only those that are banned")
    add_data_dir(parser)
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> None:
    path = existing_database(arguments)
    with explained(path), closing(open_copy(path, MIGRATIONS)) as database:
        if arguments.account is None:
            accounts = list_accounts(database)
        else:
            accounts = [find_account(database, path.parent, arguments.account)]
    accounts = [account for account in accounts if account.is_banned or not arguments.banned]
    if arguments.json:
        print_json(accounts)
        return
    banned = sum(account.is_banned for account in accounts)
    total = f"{counted(len(accounts), 'account')}, {banned:,} banned."
    print_lines([*map(_describe, accounts), total])


def _describe(account: Listing) -> str:
    ban = f"banned: {account.ban_reason}" if account.ban_reason else "banned" * account.is_banned
    name, since = account.name.ljust(MAX_NAME_LENGTH), f"{account.made_at:%Y-%m-%d}"
    return f"{account.id}  {name}  {account.sign_in:6}  since {since}  {ban}".rstrip()

"""``soft17 forget ID-OR-EMAIL``: erases a person from a relay, even while the relay runs."""

import argparse
import sqlite3
import time
from pathlib import Path

import filelock

from game.cli.console import CommandError, add_data_dir, add_json_flag, print_json
from game.cli.relay_data import existing_database, find_account, lock_of, opened, print_lines
from game.relay.accounts import Listing
from game.relay.erasure import ask_to_erase, erase_account, pending_erasures, rooms_of

PATIENCE = 10.0
"""Seconds to wait for a running relay, which looks for requests every second."""
POLL_SECONDS = 0.05


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("account", metavar="ID-OR-EMAIL", help="an id, as `soft17 accounts` shows")
    parser.add_argument(
        "--lift-ban", action="store_true", help="erase a ban too, which is otherwise kept"
    )
    add_data_dir(parser)
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> None:
    path = existing_database(arguments)
    with opened(path) as database:
        account = find_account(database, path.parent, arguments.account)
        ban_holder = ask_to_erase(database, account.id, keeps_ban=not arguments.lift_ban)
        _see_erased(database, path.parent, account.id)
        _purge_file(database)
    if arguments.json:
        print_json({"id": account.id, "was_banned": account.is_banned, "ban_kept_as": ban_holder})
        return
    erased = "the account, its tokens, and its name and words in reports and rooms are erased"
    print_lines(
        [
            f"{account.name} [{account.id}] is forgotten: {erased}.",
            _fate_of_ban(account, ban_holder),
            "Backups made before now still hold them.",
        ]
    )


def _see_erased(database: sqlite3.Connection, folder: Path, account: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while account in pending_erasures(database):
        try:
            with lock_of(folder):
                erase_account(database, account, rooms_of(database, account), time.time())
        except filelock.Timeout:
            if time.monotonic() > deadline:
                raise CommandError(
                    "the account is shut, but the running relay has not erased it: "
                    f"stop the relay, and run `soft17 forget {account}`"
                ) from None
            time.sleep(POLL_SECONDS)


def _purge_file(database: sqlite3.Connection) -> None:
    """Earlier saves of the same words linger in free pages, and in the log beside the file."""
    database.execute("VACUUM")
    deadline = time.monotonic() + PATIENCE
    while database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
        if time.monotonic() > deadline:
            raise CommandError(
                "the account is erased, but another program has the database open, "
                "so traces stay in its -wal file until that program and the relay have stopped"
            )
        time.sleep(POLL_SECONDS)


def _fate_of_ban(account: Listing, ban_holder: str | None) -> str:
    if ban_holder:
        return (
            f"The ban stays, as a keyed hash of the address under the new id {ban_holder}. "
            f"To erase that too: soft17 forget {ban_holder} --lift-ban"
        )
    return "The ban has gone with it." if account.is_banned else "It was not banned."

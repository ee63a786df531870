"""``soft17 history``: every game kept in a data folder. It changes nothing there."""

import argparse
import sqlite3
import sys
import time
from contextlib import closing

import msgspec

from game.cli.console import CommandError, add_data_dir, add_json_flag, print_json, printable
from game.store.files import UnreadableError, cause_of, default_data_dir
from game.store.games_file import read_games
from game.store.history import all_records
from game.store.salvage import InHand
from game.store.schema import DATABASE_NAME
from game.words import counted, with_ai_label
from rules.records import Record


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_dir(parser)
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> None:
    folder = arguments.data_dir or default_data_dir()
    path = folder / DATABASE_NAME
    try:
        if folder.is_file():
            raise CommandError(f"{folder} is a file, not a data folder")
        connection, losses = read_games(path, InHand(time.time()))
        with closing(connection):
            records = list(all_records(connection))
    except UnreadableError as error:
        raise CommandError(f"{path} {error}") from None
    except (OSError, sqlite3.Error, msgspec.DecodeError) as error:
        raise CommandError(f"{path} cannot be read: {cause_of(error)}") from None
    if losses:
        note = f"{path} is damaged, and the game will mend it when it next opens. {losses}"
        print(f"soft17: {printable(note)}", file=sys.stderr)
    if arguments.json:
        print_json(records)
    else:
        lines = (f"{number:>4}  {_describe(record)}" for number, record in enumerate(records, 1))
        print("\n".join(lines) or "No games yet.")


def _describe(record: Record) -> str:
    stacks = zip(record.seats, record.rounds[-1].stacks or (), strict=True)
    seats = (f"{with_ai_label(seat.name, seat.ai)} {stack:,}" for seat, stack in stacks)
    rounds = counted(len(record.rounds), "round")
    return printable(f"{record.rules}, {rounds}: {', '.join(seats)}")

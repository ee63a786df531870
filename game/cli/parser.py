"""Reads the command line. Only the command that is asked for gets imported."""

import argparse
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import NoReturn

from game import __version__
from game.cli import window_flags
from game.cli.console import CommandError, whole_number
from game.room.openings import MAX_GUESTS
from rules.houses import HouseError, parse_house
from rules.rulesets import Ruleset

COMMANDS = {
    "replay": "play a game record on the table, or print its result with --json",
    "review": "show a tournament's odds of the title, and the choices that cost the most",
    "history": "list the games played",
    "simulate": "measure the house edge with basic strategy",
    "arena": "play tournaments between AI seats",
    "odds": "work out the exact value of each action for a hand",
    "chart": "show a table's basic strategy and its edge, or write them as a page to print",
    "host": "open an online room, and print its invitation link",
    "join": "take a seat in an online room, or watch it",
    "relay": "run the server for online rooms",
    "reports": "list or dismiss the chat reports that a relay has stored",
    "accounts": "list a relay's accounts, with their bans",
    "ban": "ban an account from a relay",
    "forget": "erase a person's account and words from a relay",
    "backup": "copy a data folder, a game's or a relay's, into one file",
    "restore": "put a backup in place of a data folder",
    "desktop-entry": "add the game to a Linux desktop's menu, or remove it",
}
"""Each is a module here with ``add_arguments(parser)``, and ``run(arguments)`` if it can do
without a window."""
_LICENCES = "--licences prints the licences of everything inside this program."


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise CommandError(f"{message} (see {self.prog} --help)")


def parse(words: Sequence[str]) -> argparse.Namespace:
    """Raises CommandError for bad input."""
    parser = _Parser(
        prog="soft17",
        description="Blackjack in an art-deco card room. Play chips only: no cash value.",
        epilog=_LICENCES if getattr(sys, "frozen", False) else None,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"Soft Seventeen {__version__}")
    parser.add_argument(
        "--start",
        type=str.lower,
        choices=("solo", "tournament", "daily"),
        help="go straight to a table, resuming a saved game if there is one",
    )
    parser.add_argument(
        "--guests",
        type=whole_number(0, MAX_GUESTS),
        metavar=f"0..{MAX_GUESTS}",
        help="AI guests for a new game with --start solo",
    )
    parser.add_argument(
        "--house",
        dest="table",  # some commands have a --house of their own
        type=_house,
        metavar="WORDS",
        help="with --start solo, a casino's rules in place of ours, such as '2D H17 LS'",
    )
    parser.add_argument("--kiosk", action="store_true", help="run as an unattended demo")
    parser.add_argument(
        "--kiosk-config",
        type=Path,
        metavar="FILE",
        help="the kiosk's settings (default: kiosk.toml in the data folder, if it is there)",
    )
    window_flags.add_window_flags(parser)
    parser.set_defaults(**window_flags.DEFAULTS)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        if name in words:
            _module_for(name).add_arguments(command)
    arguments = parser.parse_args(words)
    _check_together(parser, arguments)
    return arguments


def console_command(arguments: argparse.Namespace) -> Callable[[argparse.Namespace], None] | None:
    """What to run, or None if the arguments call for a window."""
    if arguments.command is None or (arguments.command == "replay" and not arguments.json):
        return None
    return getattr(_module_for(arguments.command), "run", None)


def _house(words: str) -> Ruleset:
    try:
        return parse_house(words)
    except HouseError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _module_for(command: str) -> ModuleType:
    return import_module(f"game.cli.{command.replace('-', '_')}")


def _check_together(parser: _Parser, arguments: argparse.Namespace) -> None:
    if arguments.guests is not None and arguments.start != "solo":
        parser.error("--guests goes with --start solo")
    if house := arguments.table:
        if arguments.start != "solo":
            parser.error("--house goes with --start solo, or after a command that takes it")
        if (arguments.guests or 0) >= house.max_seats:
            hands, most = house.max_hands, house.max_seats - 1
            parser.error(f"with 1D and SP{hands}, --guests is at most {most}")
    if arguments.start and arguments.command:
        parser.error(f"--start does not go with {arguments.command}")
    if arguments.kiosk and (arguments.start or arguments.command):
        parser.error(f"--kiosk does not go with {arguments.command or '--start'}")
    if arguments.kiosk_config and not arguments.kiosk:
        parser.error("--kiosk-config goes with --kiosk")
    if arguments.command == "host" and arguments.relay and (arguments.port or arguments.public_url):
        flag = "--port" if arguments.port else "--public-url"
        parser.error(f"{flag} is for hosting on this computer, and does not go with --relay")

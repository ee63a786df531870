"""``soft17 arena``: whole tournaments between AI seats, and who takes the titles."""

import argparse
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import msgspec

from game.cli.console import CommandError, add_json_flag, print_json, progress, whole_number
from game.room.arena import SEAT_FORMS, Game, policy_named, standard_error, title_shares
from game.room.bots.characters import CHARACTERS
from game.room.bots.policy import Level
from game.store.files import cause_of
from game.words import counted
from rules.formats import tournament_rules
from rules.records import MAX_ROUND_LIMIT
from rules.rulesets import TOURNAMENT


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seats",
        type=_names,
        required=True,
        metavar="A,B,...",
        help=f"1 to {TOURNAMENT.max_seats} of: {SEAT_FORMS}, {', '.join(CHARACTERS)}",
    )
    parser.add_argument("--tournaments", type=whole_number(1, 10**9), default=1000, metavar="N")
    parser.add_argument("--seed", type=int, default=argparse.SUPPRESS, metavar="N")
    parser.add_argument(
        "--level",
        type=str.lower,
        choices=[level.value for level in Level],
        default=Level.NORMAL.value,
        help="how well the named characters play (default: normal)",
    )
    parser.add_argument(
        "--rounds",
        type=whole_number(1, MAX_ROUND_LIMIT),
        default=TOURNAMENT.round_limit,
        metavar="N",
        help=f"the length of each tournament (default: {TOURNAMENT.round_limit})",
    )
    parser.add_argument(
        "--records",
        type=Path,
        metavar="FILE",
        help="also write each tournament's record, one a line",
    )
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> None:
    names, tournaments = arguments.seats, arguments.tournaments
    try:
        policies = [policy_named(name, Level(arguments.level)) for name in names]
    except ValueError as error:
        raise CommandError(str(error)) from None
    seed = secrets.randbits(32) if arguments.seed is None else arguments.seed
    rules = tournament_rules(arguments.rounds)
    with _keeper(arguments.records, names) as keep, progress(tournaments, "tournaments") as report:
        shares = title_shares(policies, tournaments, seed, report, rules, keep)
    rows = list(zip(names, shares, strict=True))
    if arguments.json:
        seats = [{"name": name, "title_share": share} for name, share in rows]
        print_json({"tournaments": tournaments, "seats": seats})
        return
    print(f"{counted(tournaments, 'tournament')} with seed {seed}")
    width = max(len(name) for name in ["Seat", *names])
    print(f"{'Seat':<{width}}   Titles  Standard error")
    for name, share in rows:
        print(f"{name:<{width}}  {share:>7.2%}  {standard_error(share, tournaments):>14.2%}")


@contextmanager
def _keeper(path: Path | None, names: Sequence[str]) -> Iterator[Callable[[Game], None]]:
    """Yields a function that writes a game's record to the file, if one was asked for."""
    if path is None:
        yield lambda game: None
        return
    shown = [name.title() if name.lower() in CHARACTERS else name for name in names]
    try:
        with path.open("wb") as file:
            yield lambda game: file.writelines([msgspec.json.encode(game.record(shown)), b"\n"])
    except OSError as error:
        raise CommandError(f"{path}: {cause_of(error)}") from None


def _names(text: str) -> list[str]:
    names = [" ".join(name.split()) for name in text.split(",") if name.strip()]
    if not 1 <= len(names) <= TOURNAMENT.max_seats:
        raise argparse.ArgumentTypeError(
            f"a tournament has 1 to {TOURNAMENT.max_seats} seats, not {len(names)}"
        )
    return names

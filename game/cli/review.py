"""``soft17 review FILE``: a tournament's chances round by round, and the costliest choices."""

import argparse
from contextlib import suppress
from pathlib import Path

from game.cli.console import CommandError, add_json_flag, print_json, printable, whole_number
from game.cli.replay import load_record
from game.room.title.review import TitleReview, review_title
from game.title_words import chance_words, choice_words, reason_for
from rules.records import Record
from rules.rulesets import TOURNAMENT

_NAME_WIDTH = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a tournament's record")
    parser.add_argument(
        "--seat",
        type=whole_number(0, TOURNAMENT.max_seats - 1),
        metavar="N",
        help="counted from 0 (default: the first human, or else seat 0)",
    )
    parser.add_argument(
        "--game",
        type=whole_number(1, 10**9),
        metavar="N",
        help="counted from 1, in a file with one record a line, as from arena --records",
    )
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> None:
    record = _load(arguments.file, arguments.game)
    if not record.ruleset.has_title:
        raise CommandError(f"{arguments.file}: a solo game has no title; review needs a tournament")
    seat = arguments.seat
    if seat is None:
        seat = next((number for number, one in enumerate(record.seats) if not one.ai), 0)
    if seat >= len(record.seats):
        raise CommandError(f"--seat: this game's last seat is {len(record.seats) - 1}, not {seat}")
    review = review_title(record, seat)
    if arguments.json:
        print_json(_document(record, review))
    else:
        _print(record, review)


def _load(path: Path, game: int | None) -> Record:
    try:
        return load_record(path, game)[0]
    except CommandError:
        if game is None and _has_second_game(path):
            raise CommandError(f"{path} holds one game a line: choose one with --game N") from None
        raise


def _has_second_game(path: Path) -> bool:
    """A pipe cannot be read again."""
    with suppress(CommandError):
        return path.is_file() and bool(load_record(path, 2))
    return False


def _document(record: Record, review: TitleReview) -> dict[str, object]:
    names = [seat.name for seat in record.seats]
    rounds = [
        {
            "odds": one.odds,
            "bet": one.verdict.bet,
            "bet_odds": one.verdict.bet_odds,
            "best_bet": one.verdict.best_bet,
            "best_odds": one.verdict.best_odds,
        }
        for one in review.rounds
    ]
    mistakes = [
        {
            "round": slip.view.round,
            "chosen": slip.chosen,
            "odds": slip.odds,
            "best": slip.best,
            "best_odds": slip.best_odds,
            "reason": reason_for(slip, review.seat, names),
        }
        for slip in review.slips
    ]
    return {"seat": review.seat, "rounds": rounds, "mistakes": mistakes}


def _print(record: Record, review: TitleReview) -> None:
    names = [printable(seat.name) for seat in record.seats]
    print(f"Chances of the title before each round, and the bets of {names[review.seat]}")
    heads = "".join(f" {name[:_NAME_WIDTH]:>{_NAME_WIDTH}}" for name in names)
    print(f"Round{heads}   Bet  Chance  Best  Chance")
    for one in review.rounds:
        odds = "".join(f" {chance:>{_NAME_WIDTH}.1%}" for chance in one.odds)
        verdict = one.verdict
        print(
            f"{one.round:>5}{odds}  {verdict.bet:>4}  {verdict.bet_odds:>6.1%}"
            f"  {verdict.best_bet:>4}  {verdict.best_odds:>6.1%}"
        )
    for slip in review.slips:
        print(
            f"\nRound {slip.view.round}: {choice_words(slip.chosen)} ({chance_words(slip.odds)}). "
            f"Better: {choice_words(slip.best)} ({chance_words(slip.best_odds)}).\n"
            f"{reason_for(slip, review.seat, names)}"
        )

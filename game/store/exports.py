"""Writes a game out of the history: as a record, or its hands as CSV for a spreadsheet."""

import csv
import io
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path

import msgspec
import platformdirs

from game.room.title.plays import is_for_the_title, judge_with_title
from rules.cards import Card, Suit
from rules.coaching.advice import Decision, weigh
from rules.coaching.counting import Count
from rules.coaching.question import Question
from rules.events import BetsPlaced, RoundEnded
from rules.hands import Action, Hand
from rules.records import Record
from rules.replay import Replay, next_move
from rules.view import TableView

COLUMNS = (
    *("Round", "Seat", "Player", "AI", "Hand", "Cards", "Total"),
    *("Dealer's cards", "Dealer's total", "Stake", "Outcome", "Net", "Stack"),
    *("Moves", "Best moves", "Cost", "Running count", "True count", "Insurance net"),
)
"""Spreadsheets count columns, so new ones go at the end."""

_SIGNS = {Suit.SPADES: "♠", Suit.HEARTS: "♥", Suit.DIAMONDS: "♦", Suit.CLUBS: "♣"}
_READ_AS_VALUES = ("true", "false")


def export_folder() -> Path:
    return platformdirs.user_documents_path() / "Soft Seventeen"


def record_json(record: Record) -> bytes:
    """A round to a line: easy to read, and hardly larger for it."""
    head = msgspec.json.encode(msgspec.structs.replace(record, rounds=[])).removesuffix(b"]}")
    return head + b"\n" + b",\n".join(map(msgspec.json.encode, record.rounds)) + b"\n]}\n"


def hands_csv(record: Record, report: Callable[[int], None] = lambda done: None) -> bytes:
    """A row for each hand, reporting each round. Raises RecordError at a broken rule."""
    text = io.StringIO(newline="")
    writer = csv.writer(text)
    writer.writerow(COLUMNS)
    writer.writerows(_rows(record, report))
    # Without the byte-order mark, Excel reads the file in the system's old code page.
    return text.getvalue().encode("utf-8-sig")


def write_new(folder: Path, stem: str, suffix: str, data: bytes) -> Path:
    """Write under a name that is not taken. Raises OSError, and then leaves nothing behind."""
    folder.mkdir(parents=True, exist_ok=True)
    for copy in count(1):
        path = folder / f"{stem}{f'-{copy}' if copy > 1 else ''}{suffix}"
        try:
            file = path.open("xb")
        except FileExistsError:
            continue
        break
    try:
        with file:
            file.write(data)
    except OSError:
        path.unlink(missing_ok=True)
        raise
    return path


def as_text(name: str) -> str:
    """A name that no spreadsheet takes for a formula, a number, a date or a second cell."""
    # Where Excel splits at semicolons, one inside a name would start a cell.
    name = "".join(c if c.isprintable() and c != ";" else " " for c in name).strip()
    is_plain = name[:1].isalpha() and not any(c.isdigit() for c in name)
    return name if is_plain and name.casefold() not in _READ_AS_VALUES else f"'{name}"


def _rows(record: Record, report: Callable[[int], None]) -> Iterator[tuple[object, ...]]:
    names = [as_text(seat.name) for seat in record.seats]
    for view, at_bet, decisions in _judged_rounds(record):
        # Adding nothing turns a rounded -0.0 into 0.0.
        counts = at_bet.running, round(at_bet.true, 1) + 0
        for number in view.playing:
            seat = view.seats[number]
            for place, (hand, made) in enumerate(zip(seat.hands, decisions[number], strict=True)):
                is_insured = place == 0 and seat.insurance_net
                yield (
                    *(view.round, number + 1, names[number], "yes" if seat.is_ai else "no"),
                    *(place + 1, _cards(hand), hand.total, _cards(view.dealer), view.dealer.total),
                    *(hand.stake.number, hand.outcome, hand.net.number, seat.stack.number),
                    " ".join(one.move for one in made),
                    " ".join(one.best or one.move for one in made),
                    round(sum(one.cost for one in made), 3) or 0,
                    *(*counts, seat.insurance_net.number if is_insured else ""),
                )
        report(view.round)


def _judged_rounds(record: Record) -> Iterator[tuple[TableView, Count, list[list[list[Decision]]]]]:
    """Each settled round, the count at its bets, and the decisions by seat and hand."""
    replay = Replay(record)
    view = replay.view
    for events in replay.steps():
        if isinstance(events[-1], BetsPlaced):
            played, at_bet = record.rounds[view.round - 1], Count.of(view)
            decisions: list[list[list[Decision]]] = [[[]] for _ in view.seats]
        elif isinstance(events[-1], RoundEnded):
            yield view, at_bet, decisions
        elif (turn := view.turn) and (move := next_move(view, played)):
            decisions[turn.seat][turn.hand].append(_judge(view, move))
            if move is Action.SPLIT:
                decisions[turn.seat].insert(turn.hand + 1, [])


def _judge(view: TableView, move: Action) -> Decision:
    """A review does not ask what was best once the chart is followed, but a counter does."""
    decision = judge_with_title(view, move)
    if decision.best is None:
        best = weigh(Question.of(view), move).best
        if best is not move and not is_for_the_title(view, move):
            return msgspec.structs.replace(decision, best=best)
    return decision


def _cards(hand: Hand) -> str:
    """With suit signs, so that no hand can be taken for a date or a time."""
    return " ".join(_card(card) for card in hand.cards)


def _card(card: Card) -> str:
    return f"{card.rank.label}{_SIGNS[card.suit]}"

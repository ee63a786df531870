"""Writes a game out of the history: as a record, or its hands as CSV for a spreadsheet."""

import csv
import io
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import msgspec
import platformdirs

from rules.cards import Card, Suit
from rules.hands import Hand
from rules.records import Record
from rules.replay import Replay

COLUMNS = (
    *("Round", "Seat", "Player", "AI", "Hand", "Cards", "Total"),
    *("Dealer's cards", "Dealer's total", "Stake", "Outcome", "Net", "Stack"),
)

_SIGNS = {Suit.SPADES: "♠", Suit.HEARTS: "♥", Suit.DIAMONDS: "♦", Suit.CLUBS: "♣"}
_READ_AS_VALUES = ("true", "false")


def export_folder() -> Path:
    return platformdirs.user_documents_path() / "Soft Seventeen"


def record_json(record: Record) -> bytes:
    """A round to a line: easy to read, and hardly larger for it."""
    head = msgspec.json.encode(msgspec.structs.replace(record, rounds=[])).removesuffix(b"]}")
    return head + b"\n" + b",\n".join(map(msgspec.json.encode, record.rounds)) + b"\n]}\n"


def hands_csv(record: Record) -> bytes:
    """A row for each hand. Raises RecordError if the record breaks a rule."""
    text = io.StringIO(newline="")
    writer = csv.writer(text)
    writer.writerow(COLUMNS)
    writer.writerows(_rows(record))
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


def _rows(record: Record) -> Iterator[tuple[object, ...]]:
    names = [as_text(seat.name) for seat in record.seats]
    for view in Replay(record).settled_rounds():
        for number in view.playing:
            seat = view.seats[number]
            for place, hand in enumerate(seat.hands, 1):
                yield (
                    *(view.round, number + 1, names[number], "yes" if seat.is_ai else "no"),
                    *(place, _cards(hand), hand.total, _cards(view.dealer), view.dealer.total),
                    *(hand.stake.number, hand.outcome, hand.net.number, seat.stack.number),
                )


def _cards(hand: Hand) -> str:
    """With suit signs, so that no hand can be taken for a date or a time."""
    return " ".join(_card(card) for card in hand.cards)


def _card(card: Card) -> str:
    return f"{card.rank.label}{_SIGNS[card.suit]}"

"""The words of ``lessons.toml``, and which of them a player's own moment at the table calls for."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from rules.hands import DEALER_STANDS_ON, Action, Outcome
from rules.legality import legal_actions
from rules.settlement import pay_words
from rules.view import Phase, TableView

_HARD_DOUBLES = range(8, 12)
_SOFT_DOUBLES = range(13, 19)
_STIFF = range(13, 18)
_STRONG_UP_CARD = 9


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    heading: str
    text: str


class Topic(Struct, frozen=True, forbid_unknown_fields=True):
    heading: str
    text: str = ""
    """For an onlooker."""
    to_you: str = ""
    """For a player in their first game."""
    your_heading: str = ""


@cache
def topics() -> dict[str, Topic]:
    source = Path(__file__).with_name("lessons.toml").read_bytes()
    return msgspec.toml.decode(source, type=dict[str, Topic])


def first_game_topics() -> tuple[str, ...]:
    return tuple(name for name, topic in topics().items() if topic.to_you)


def own_topics(table: TableView, seat: int) -> Iterator[str]:
    """What is in front of this seat now, the most pressing first."""
    if table.turn and table.turn.seat == seat:
        yield from _move_topics(table, seat)
        return
    hands, dealer = table.seats[seat].hands, table.dealer
    if any(hand.is_natural for hand in hands):
        yield "natural"
    if any(hand.is_bust for hand in hands):
        yield "bust"
    if dealer.is_natural:
        yield "dealer_natural"
    elif len(dealer.cards) > 1 and dealer.total >= DEALER_STANDS_ON:
        yield "dealer_draws"
    if any(hand.outcome is Outcome.PUSH for hand in hands):
        yield "push"
    if table.phase is Phase.BETTING:
        yield from ("aim", "bets")
        if hands:
            yield "chart"


def own_lesson(name: str, table: TableView) -> Lesson:
    topic, rules = topics()[name], table.rules
    totals = rules.double_totals
    facts = {
        "pays": pay_words(rules),
        "soft_17": "draws on" if rules.hits_soft_17 else "stands on",
        "doubles": f"two cards that make {min(totals)} to {max(totals)}" if totals else "two cards",
        "pair": "value" if rules.splits_by_value else "rank",
    }
    return Lesson(topic.your_heading or topic.heading, topic.to_you.format(rules=rules, **facts))


def _move_topics(table: TableView, seat: int) -> Iterator[str]:
    assert table.turn is not None
    legal, hand = legal_actions(table, seat), table.hand_of(table.turn)
    yield from (move.value for move in (Action.INSURE, Action.HIT, Action.SPLIT) if move in legal)
    if Action.HIT in legal and hand.is_soft:
        yield "soft"
    # A newcomer tries what they are taught, so these wait for a hand that they might suit.
    if Action.DOUBLE in legal and hand.total in (_SOFT_DOUBLES if hand.is_soft else _HARD_DOUBLES):
        yield "double"
    is_stiff = not hand.is_soft and hand.total in _STIFF
    if Action.SURRENDER in legal and is_stiff and table.dealer.total >= _STRONG_UP_CARD:
        yield "surrender"

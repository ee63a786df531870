"""Picks out what is worth a remark in a step. It sees only the public view."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.room.events import Event, GameStarted, Offered, TimedOut
from game.room.view import RoomView
from rules import events as table_events
from rules.chips import Chips
from rules.hands import ACE, BEST_TOTAL, Action, Hand, Outcome
from rules.standings import leaders
from rules.view import PLAYING, TableView

BIG_BET = Chips.of(150)
STREAK = 3
STIFF_TOTALS = range(12, 17)
STRONG_UP_CARD = 7
"""A hard total that one card can bust is worth a remark against this or more."""

INTEREST = {
    # The chance that someone remarks on it. 1 is news, which need not wait as long for a lull.
    "title": 1.0,
    "knocked_out": 1.0,
    "timeout": 1.0,
    "greeting": 1.0,
    "last_round": 1.0,
    "last_rounds": 1.0,
    "takes_lead": 1.0,
    "halfway": 0.9,
    "natural": 0.85,
    "run_dry": 0.85,
    "dealer_natural": 0.8,
    "insurance_won": 0.8,
    "streak": 0.7,
    "split": 0.7,
    "double_win": 0.6,
    "surrender": 0.6,
    "insure": 0.6,
    "shuffle": 0.6,
    "twenty_one": 0.55,
    "dealer_twenty_one": 0.5,
    "dealer_bust": 0.45,
    "loses_lead": 0.4,
    "double": 0.35,
    "dealer_ace": 0.35,
    "insurance_lost": 0.35,
    "insurance_offered": 0.3,
    "stiff": 0.3,
    "bust": 0.3,
    "big_bet": 0.2,
    "decline": 0.2,
    "push": 0.2,
    "win": 0.12,
    "lose": 0.12,
}

_OF_A_HAND = {
    table_events.CardDealt,
    table_events.TurnStarted,
    table_events.Acted,
    table_events.HandSettled,
    table_events.InsuranceOffered,
    table_events.InsuranceSettled,
}


class Moment(NamedTuple):
    name: str
    seat: int | None = None
    """Whom it happened to; None for the whole table."""
    total: int = 0


def moments_in(events: Sequence[Event], view: RoomView) -> list[Moment]:
    """The moments of a step that the view has already followed, the most interesting first."""
    table = view.table
    found: list[Moment] = []
    if table is None:
        return found
    for event in events:
        if type(event) in _OF_A_HAND:
            found += _hand_moments(event, table)
        else:
            found += _moments(event, view, table)
    return sorted(found, key=lambda moment: -INTEREST[moment.name]) if found else found


def _moments(event: Event, view: RoomView, table: TableView) -> Iterator[Moment]:
    match event:
        case GameStarted():
            yield Moment("greeting")
        case TimedOut(seat):
            yield Moment("timeout", seat)
        case Offered(seat, chips) if table.seats[seat].is_ai and chips >= BIG_BET:
            yield Moment("big_bet", seat)
        case table_events.Shuffled():
            yield Moment("shuffle")
        case table_events.BettingOpened(number) if last := table.rules.round_limit:
            stages = {} if last % 2 else {last // 2 + 1: "halfway"}
            stages |= {last - 2: "last_rounds", last: "last_round"}
            if number in stages:
                yield Moment(stages[number])
        case table_events.DiscardsShuffled():
            yield Moment("run_dry")
        case table_events.HoleDealt() | table_events.DealerPeeked() if table.up_card.points == ACE:
            # These lines speak of the peek, which any offers of insurance put off.
            if isinstance(event, table_events.DealerPeeked) == table.rules.has_insurance:
                yield Moment("dealer_ace")
        case table_events.HoleTurned() | table_events.DealerDrew():
            yield from _dealer_moments(table.dealer)
        case table_events.RoundEnded():
            yield from _standing_moments(view, table)
        case table_events.GameEnded(winners) if len(winners) == 1:
            yield Moment("title", winners[0])


def _hand_moments(event: Event, table: TableView) -> Iterator[Moment]:
    match event:
        case table_events.CardDealt(seat, number) if table.phase is PLAYING:
            if table.seats[seat].hands[number].total == BEST_TOTAL:
                yield Moment("twenty_one", seat, BEST_TOTAL)
        case table_events.TurnStarted(turn):
            hand = table.hand_of(turn)
            is_stiff = not hand.is_soft and hand.total in STIFF_TOTALS
            if is_stiff and table.dealer.total >= STRONG_UP_CARD:
                yield Moment("stiff", turn.seat, hand.total)
        case table_events.HandSettled(seat, number, outcome):
            hand = table.seats[seat].hands[number]
            name = "natural" if outcome is Outcome.BLACKJACK else outcome.value
            name = "double_win" if name == "win" and hand.is_doubled else name
            if name in INTEREST:
                yield Moment(name, seat, hand.total)
        case table_events.Acted(seat, _, Action.SPLIT):
            yield Moment("split", seat)
        case table_events.Acted(seat, number, Action.DOUBLE):
            if not table.seats[seat].hands[number].is_bust:
                yield Moment("double", seat)
        case table_events.InsuranceOffered() if not table.moves:
            yield Moment("insurance_offered")
        case table_events.Acted(seat, _, Action.INSURE | Action.DECLINE as answer):
            yield Moment(answer.value, seat)
        case table_events.InsuranceSettled(seat, net):
            yield Moment("insurance_won" if net.halves > 0 else "insurance_lost", seat)


def _dealer_moments(dealer: Hand) -> Iterator[Moment]:
    if dealer.is_natural:
        yield Moment("dealer_natural")
    elif dealer.is_bust:
        yield Moment("dealer_bust", total=dealer.total)
    elif dealer.total == BEST_TOTAL:
        yield Moment("dealer_twenty_one")


def _standing_moments(view: RoomView, table: TableView) -> Iterator[Moment]:
    for seat in table.playing:
        if not table.can_afford_bet(seat):
            yield Moment("knocked_out", seat)
        elif view.ledger.tallies[seat].streak == STREAK:
            yield Moment("streak", seat)
    has_rounds_to_come = table.rules.has_title and table.round != table.rules.round_limit
    if has_rounds_to_come and len(table.seats) > 1 and len(ahead := leaders(table)) == 1:
        before = view.ledger.points[-2].stacks
        were_ahead = [seat for seat, stack in enumerate(before) if stack == max(before)]
        if were_ahead != ahead:
            yield Moment("takes_lead", ahead[0])
            if len(were_ahead) == 1:
                yield Moment("loses_lead", were_ahead[0])

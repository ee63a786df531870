"""Picks out what is worth a remark in a step. It sees only the public view."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from game.room.events import Event, GameStarted, Offered, TimedOut
from game.room.view import RoomView
from rules import events as table_events
from rules.chips import Chips
from rules.hands import ACE, BEST_TOTAL, DECLINE, DOUBLE, INSURE, SPLIT, Outcome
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
        if find := _FINDERS.get(type(event)):
            if moment := find(event, table):
                found.append(moment)
        elif type(event) is table_events.RoundEnded:
            found += _standing_moments(view, table)
    return sorted(found, key=lambda moment: -INTEREST[moment.name]) if len(found) > 1 else found


def _of_bet(offer: Offered, table: TableView) -> Moment | None:
    is_big = table.seats[offer.seat].is_ai and offer.chips >= BIG_BET
    return Moment("big_bet", offer.seat) if is_big else None


def _of_new_round(opened: table_events.BettingOpened, table: TableView) -> Moment | None:
    if not (last := table.rules.round_limit):
        return None
    stages = {} if last % 2 else {last // 2 + 1: "halfway"}
    stages |= {last - 2: "last_rounds", last: "last_round"}
    return Moment(stages[opened.round]) if opened.round in stages else None


def _of_card(card: table_events.CardDealt, table: TableView) -> Moment | None:
    if table.phase is PLAYING and table.seats[card.seat].hands[card.hand].total == BEST_TOTAL:
        return Moment("twenty_one", card.seat, BEST_TOTAL)
    return None


def _of_up_card(event: Event, table: TableView) -> Moment | None:
    """These lines speak of the peek, which any offers of insurance put off."""
    is_time = isinstance(event, table_events.DealerPeeked) == table.rules.has_insurance
    return Moment("dealer_ace") if is_time and table.up_card.points == ACE else None


def _of_turn(started: table_events.TurnStarted, table: TableView) -> Moment | None:
    hand = table.hand_of(started.turn)
    if not hand.is_soft and hand.total in STIFF_TOTALS and table.dealer.total >= STRONG_UP_CARD:
        return Moment("stiff", started.turn.seat, hand.total)
    return None


def _of_move(move: table_events.Acted, table: TableView) -> Moment | None:
    if move.action not in (DOUBLE, SPLIT, INSURE, DECLINE):
        return None
    is_bust = table.seats[move.seat].hands[move.hand].is_bust
    return None if move.action is DOUBLE and is_bust else Moment(move.action.value, move.seat)


def _of_result(settled: table_events.HandSettled, table: TableView) -> Moment:
    hand = table.seats[settled.seat].hands[settled.hand]
    name = "natural" if settled.outcome is Outcome.BLACKJACK else settled.outcome.value
    name = "double_win" if name == "win" and hand.is_doubled else name
    return Moment(name, settled.seat, hand.total)


def _of_insurance(settled: table_events.InsuranceSettled, _table: TableView) -> Moment:
    return Moment("insurance_won" if settled.net.halves > 0 else "insurance_lost", settled.seat)


def _of_dealers_card(_event: Event, table: TableView) -> Moment | None:
    dealer = table.dealer
    if dealer.is_bust:
        return Moment("dealer_bust", total=dealer.total)
    if dealer.total == BEST_TOTAL:
        return Moment("dealer_natural" if dealer.is_natural else "dealer_twenty_one")
    return None


def _of_ending(ended: table_events.GameEnded, _table: TableView) -> Moment | None:
    return Moment("title", ended.winners[0]) if len(ended.winners) == 1 else None


_FINDERS: dict[type, Callable[[Any, TableView], Moment | None]] = {
    GameStarted: lambda *_: Moment("greeting"),
    Offered: _of_bet,
    TimedOut: lambda event, _: Moment("timeout", event.seat),
    table_events.Shuffled: lambda *_: Moment("shuffle"),
    table_events.DiscardsShuffled: lambda *_: Moment("run_dry"),
    table_events.BettingOpened: _of_new_round,
    table_events.CardDealt: _of_card,
    table_events.HoleDealt: _of_up_card,
    table_events.DealerPeeked: _of_up_card,
    table_events.InsuranceOffered: lambda _, table: (
        None if table.moves else Moment("insurance_offered")
    ),
    table_events.InsuranceSettled: _of_insurance,
    table_events.TurnStarted: _of_turn,
    table_events.Acted: _of_move,
    table_events.HandSettled: _of_result,
    table_events.HoleTurned: _of_dealers_card,
    table_events.DealerDrew: _of_dealers_card,
    table_events.GameEnded: _of_ending,
}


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

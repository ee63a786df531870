"""What holds in every game, however it is played."""

import copy
import random
from collections import Counter

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.cards import DECK
from rules.chips import NO_CHIPS, Chips
from rules.events import HandSettled, HoleTurned, RoundEnded
from rules.hands import Action
from rules.legality import RefusedError, largest_bet, legal_actions
from rules.records import Record, RoundRecord, SeatRecord
from rules.replay import result_of
from rules.rulesets import SOLO, TOURNAMENT
from rules.table import Table
from rules.view import Phase, Seat

STEPS = 400


@st.composite
def games(draw):
    rules = draw(st.sampled_from([SOLO, TOURNAMENT]))
    stacks = draw(st.lists(st.integers(20, 3000), min_size=1, max_size=rules.max_seats))
    seats = [Seat(Chips(halves), is_ai=n > 0) for n, halves in enumerate(stacks)]
    table = Table.open(rules, seats, draw(st.binary(min_size=4, max_size=4)))
    return table, random.Random(draw(st.integers(0, 2**32)))


def any_bet(view, seat, dice):
    if not view.can_afford_bet(seat) or (view.rules.may_sit_out and dice.random() < 0.2):
        return NO_CHIPS
    most = min(largest_bet(view, seat).halves, dice.choice([40, 1000]))
    return Chips(dice.randrange(view.rules.min_bet.halves, most + 1, view.rules.bet_step.halves))


def advance(table, dice):
    view = table.view
    if view.phase is Phase.BETTING:
        return table.bet([any_bet(view, seat, dice) for seat in range(len(view.seats))])
    if view.turn:
        legal = legal_actions(view, view.turn.seat)
        return table.act(
            view.turn.seat, Action.SPLIT if Action.SPLIT in legal else dice.choice(legal)
        )
    return table.step()


def steps(table, dice):
    for _ in range(STEPS):
        if table.view.phase is Phase.OVER:
            return
        yield advance(table, dice)


@given(games())
def test_chips_are_conserved(game):
    table, dice = game
    expected = [seat.stack for seat in table.view.seats]
    for events in steps(table, dice):
        for event in events:
            if isinstance(event, HandSettled):
                expected[event.seat] += event.net
        assert [seat.score for seat in table.view.seats] == expected
        assert all(seat.stack >= NO_CHIPS for seat in table.view.seats)


@given(games())
def test_cards_are_conserved(game):
    table, dice = game
    view = table.view
    for _ in steps(table, dice):
        on_table = [card for seat in view.seats for hand in seat.hands for card in hand.cards]
        hidden = table.shoe.cards + ([table.hole] if table.hole else [])
        assert Counter(on_table + view.dealer.cards + view.discards + hidden) == Counter(DECK * 6)
        assert view.shoe_left == len(table.shoe.cards)


@given(games())
def test_the_view_is_a_fold_over_the_events(game):
    table, dice = game
    follower = copy.deepcopy(table.view)
    for events in steps(table, dice):
        for event in events:
            event.apply(follower)
        assert follower == table.view


@given(games())
def test_a_refused_command_changes_nothing(game):
    table, dice = game
    view = table.view
    for _ in steps(table, dice):
        before = msgspec.msgpack.encode(table)
        seat = dice.randrange(-1, 7)
        bets = [any_bet(view, n, dice) for n in range(len(view.seats))]
        bets[-1] = Chips(dice.choice([-20, 3, 21, 1010]))
        with pytest.raises(RefusedError):
            table.bet(bets)
        for action in set(Action) - set(legal_actions(view, seat)):
            with pytest.raises(RefusedError):
                table.act(seat, action)
        if not table.is_dealers_move:
            with pytest.raises(RefusedError):
                table.step()
        assert msgspec.msgpack.encode(table) == before


@given(games(), st.sampled_from(DECK))
def test_nothing_public_depends_on_the_hole_card_before_it_is_turned(game, other_hole):
    table, dice = game
    for _ in steps(table, dice):
        if table.hole and table.view.phase is Phase.DEALING:
            twin, twin_dice = copy.deepcopy((table, dice))
            twin.hole = other_hole
            while True:
                assert msgspec.json.encode(table.view) == msgspec.json.encode(twin.view)
                events, twin_events = advance(table, dice), advance(twin, twin_dice)
                if isinstance(events[0], HoleTurned) or isinstance(twin_events[0], HoleTurned):
                    break
                assert events == twin_events
            # Only a natural may bring the turning forward, and turning it shows the natural.
            if type(events[0]) is not type(twin_events[0]):
                assert table.view.dealer.is_natural or twin.view.dealer.is_natural


@given(games())
def test_any_game_replays_from_its_record(game):
    table, dice = game
    view = table.view
    seats = [SeatRecord("", seat.is_ai, seat.stack.number) for seat in view.seats]
    rounds = [RoundRecord.of(view) for events in steps(table, dice) if RoundEnded() in events]
    result = result_of(Record(rules=view.rules.name, seats=seats, rounds=rounds))
    assert [tuple(one.stacks) for one in result.rounds] == [one.stacks for one in rounds]

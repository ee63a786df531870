import math

import msgspec
import pytest

from game.room.errors import StaleError
from game.room.ledger import MAX_POINTS
from game.room.messages import Ready
from game.room.openings import solo_room
from game.room.pace import Speed
from game.room.state import Keys
from rules.legality import RefusedError
from rules.rulesets import SOLO
from rules.view import Phase
from tests.tables import Sitting, chips


def play_round(sitting):
    number = sitting.table.round
    sitting.send("ann", Ready(number))
    while sitting.table.round == number and not sitting.view.is_over:
        sitting.wait(60)
        if sitting.table.turn:
            sitting.act("stand")


@pytest.mark.parametrize("guests", range(5))
def test_the_player_sits_among_the_guests(guests):
    members = solo_room(Keys.fresh(1), "halo", guests).view.members
    assert len({member.name for member in members}) == guests + 1
    assert [n for n, member in enumerate(members) if not member.is_ai] == [(guests + 1) // 2]


def test_the_solo_table_waits_for_ever():
    sitting = Sitting(bots=["basil"], rules=SOLO).start()
    sitting.wait(3600)
    assert (sitting.table.phase, sitting.clock) == (Phase.BETTING, None)
    assert sitting.room.wake_at == math.inf


def test_the_last_bet_stays_down_as_far_as_the_stack_allows():
    sitting = Sitting(rules=SOLO).start("Ts Th 7s Kh " * 2)
    assert sitting.view.offers == [chips(10)]
    sitting.table.seats[0].stack = chips(132.5)
    sitting.bet("ann", 50, ready=False)
    play_round(sitting)
    assert sitting.view.offers == [chips(50)]
    play_round(sitting)
    assert sitting.view.offers == [chips(30)]


def test_deal_needs_a_bet_and_deals_once():
    sitting = Sitting(rules=SOLO).start()
    with pytest.raises(RefusedError, match="smallest bet is 5"):
        sitting.bet("ann", 0)
    sitting.bet("ann", 5)
    with pytest.raises(StaleError):
        sitting.send("ann", Ready(1))


def test_18_a_guest_without_chips_sits_out_for_good():
    sitting = Sitting(bots=["ines"], rules=SOLO).start()
    sitting.table.seats[1].stack = chips(4.5)
    for _ in range(3):
        play_round(sitting)
    assert [played.bets for played in sitting.view.ledger.recent] == [(10, 0)] * 3


def test_the_ledger_counts_hands_and_finds_the_peak():
    sitting = Sitting(rules=SOLO).start("As 9h Ks 9d  Ts Th 9s 9d  Ts Th 7s Kh")
    for _ in range(3):
        play_round(sitting)
    tally = sitting.view.ledger.tallies[0]
    assert (tally.hands, tally.wins, tally.pushes, tally.losses, tally.naturals) == (3, 1, 1, 1, 1)
    assert (tally.peak, tally.peak_round) == (chips(1015), 1)
    assert [point.stacks[0] for point in sitting.view.ledger.points] == [1000, 1015, 1015, 1005]


def test_a_long_game_does_not_grow_its_save():
    sitting = Sitting(rules=SOLO, speed=Speed.INSTANT).start()
    sitting.table.seats[0].stack = chips(100_000)
    for _ in range(700):
        play_round(sitting)
    points = sitting.view.ledger.points
    assert MAX_POINTS // 2 <= len(points) <= MAX_POINTS
    assert (points[0].round, points[-1].round) == (0, 700)
    assert len(msgspec.json.encode(sitting.room.state)) < 16_000

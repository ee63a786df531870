"""Every rank stays readable, however crowded the table."""

from itertools import product

import pytest
from pygame import FRect

from game.room.pace import Speed
from scenes.table.director import Director
from scenes.table.lanes import dealer_row, seat_rows
from scenes.table.layout import SOLO_LAYOUT, TOURNAMENT_LAYOUT
from tests.tables import Sitting

LONGEST_HAND = 20
"""Ten aces, a two, eight aces and one more."""
RANK_HEIGHT = 26
BADGE_HEIGHT = 32


def card_box(slot):
    return FRect(slot.x, slot.y, 0, 0).inflate(slot.size.width, slot.size.height)


def assert_ranks_show(rows, badges=()):
    slots = [slot for row in rows for slot in row.slots]
    for number, slot in enumerate(slots):
        rank = FRect(card_box(slot).topleft, (slot.size.step - 0.01, RANK_HEIGHT))
        assert rank.collidelist([*map(card_box, slots[number + 1 :]), *badges]) == -1


@pytest.mark.parametrize(("layout", "most_hands"), [(SOLO_LAYOUT, 2), (TOURNAMENT_LAYOUT, 4)])
def test_every_rank_shows_and_a_seat_keeps_its_lane(layout, most_hands):
    for place, hands, cards, is_own in product(
        layout.places[1:3], range(1, most_hands + 1), range(1, LONGEST_HAND + 1), (False, True)
    ):
        for long_hand in range(hands):
            rows = seat_rows(
                place, tuple(cards if n == long_hand else 2 for n in range(hands)), is_own
            )
            badges = [
                FRect(*row.badge, 0, 0).inflate(place.lane_width, BADGE_HEIGHT) for row in rows
            ]
            assert_ranks_show(rows, badges)
            assert all(row.box.w <= place.lane_width for row in rows)
            assert place.foot[1] - rows[0].box.top <= (416 if cards <= 14 else 416 + 27)


@pytest.mark.parametrize("layout", [SOLO_LAYOUT, TOURNAMENT_LAYOUT])
def test_the_dealers_longest_hand_shows_and_clears_the_tray(layout):
    for cards in range(1, 14):
        row = dealer_row(layout, cards)
        assert_ranks_show([row])
        assert row.box.left > layout.tray[0] + 100 * layout.furniture_size


@pytest.mark.parametrize("guests", range(5))
def test_the_solo_player_sits_in_the_middle(guests):
    assert SOLO_LAYOUT.seat_places(guests + 1)[(guests + 1) // 2] is SOLO_LAYOUT.places[2]


@pytest.mark.parametrize("seats", range(1, 7))
def test_play_runs_right_to_left(seats):
    across = [place.foot[0] for place in TOURNAMENT_LAYOUT.seat_places(seats)]
    assert across == sorted(set(across), reverse=True)
    assert len(across) == seats


def test_a_table_that_has_fallen_behind_catches_up():
    sitting = Sitting((), ["basil", "ines", "hugo"], speed=Speed.NORMAL).start()
    director = Director(sitting.view, None, lambda cue: None, lambda event: None)
    sitting.log.clear()
    sitting.wait(60)
    for _, update in sitting.log:
        director.take(update)
    for frame in range(120):
        director.update(frame / 60)
    assert director.view == sitting.view

from dataclasses import dataclass

import pytest
from pygame import Rect

from game.shell.focus import nearest, next_focus
from game.shell.inputs import Intent


@dataclass(eq=False)
class Box:
    area: Rect


WIDE = Box(Rect(0, 0, 400, 60))
INSET = Box(Rect(300, 10, 90, 40))
WEST, EAST = Box(Rect(0, 70, 195, 40)), Box(Rect(205, 70, 195, 40))
FAR = Box(Rect(900, 300, 100, 40))
BOXES = [WIDE, INSET, WEST, EAST, FAR]


@pytest.mark.parametrize(
    ("start", "move", "end"),
    [
        (None, Intent.DOWN, WIDE),
        (FAR, Intent.NEXT, WIDE),
        (WIDE, Intent.PREVIOUS, FAR),
        (WIDE, Intent.DOWN, WEST),
        (WIDE, Intent.RIGHT, INSET),
        (INSET, Intent.LEFT, WIDE),
        (WEST, Intent.RIGHT, EAST),
        (EAST, Intent.RIGHT, FAR),
        (WEST, Intent.UP, WIDE),
        (WEST, Intent.LEFT, EAST),
        (FAR, Intent.DOWN, FAR),
    ],
)
def test_moves(start, move, end):
    assert next_focus(BOXES, start, move) is end


def test_small_targets_grow_and_the_nearest_centre_wins():
    left, right = Box(Rect(100, 100, 20, 20)), Box(Rect(130, 100, 20, 20))
    points = [(89, 110), (124, 130), (126, 90), (110, 135)]
    assert [nearest([left, right], point, 44) for point in points] == [left, left, right, None]


def test_a_near_miss_of_an_inset_control_does_not_hit_the_button_round_it():
    assert [nearest(BOXES, (340, y), 44) for y in (2, 9, 30)] == [WIDE, INSET, INSET]

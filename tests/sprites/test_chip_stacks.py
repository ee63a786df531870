import pygame
import pytest

from rules.chips import DENOMINATIONS, Chips, make_change
from sprites.canvas import Canvas
from sprites.chips import chip, chip_stack
from sprites.look import Look
from sprites.themes import THEMES

LOOK = Look(THEMES["emerald"], (1280, 720))


def test_change_adds_up_to_the_whole_chips():
    for halves in range(8001):
        values = make_change(Chips(halves))
        assert sum(values) == halves // 2
        assert set(values) <= set(DENOMINATIONS)
        assert len(values) <= 20


def test_the_largest_chips_go_at_the_bottom():
    assert make_change(Chips.of(641)) == (500, 100, 25, 10, 5, 1)
    assert make_change(Chips.of(-5)) == ()


def test_the_foot_of_a_stack_stays_put_as_it_grows():
    def foot(count):
        canvas = Canvas(LOOK)
        canvas.put(chip_stack(LOOK, (25,) * count, 56), 300, 300, "midbottom")
        return pygame.image.tobytes(canvas.flatten().subsurface(LOOK.rect(260, 297, 80, 20)), "RGB")

    assert any(foot(1))
    assert foot(1) == foot(2) == foot(9)


def test_a_stack_grows_only_so_tall():
    heights = [chip_stack(LOOK, (500,) * count, 56).body.h for count in (0, 1, 2, 12, 2000)]
    assert heights[0] == 0
    assert heights == sorted(set(heights))
    assert heights[-1] <= LOOK.px(115)


@pytest.mark.parametrize("draw", [chip, lambda look, value, w: chip_stack(look, (value,), w)])
def test_every_value_has_its_own_look(draw):
    images = {pygame.image.tobytes(draw(LOOK, value, 56).image, "RGBA") for value in DENOMINATIONS}
    assert len(images) == len(DENOMINATIONS)

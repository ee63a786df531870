import pygame
import pytest

from sprites.logo import app_icon, logo_line, logo_stacked
from sprites.look import Look
from sprites.themes import THEMES


def coloured(image, colour):
    return pygame.mask.from_threshold(image, colour, (40, 40, 40, 255))


def test_the_line_has_thirteen_separate_letters():
    look = Look(THEMES["contrast"], (1920, 1080))
    logo = logo_line(look, 26)
    assert logo.body.size == (256, 26)
    assert len(coloured(logo.image, look.theme.metal).connected_components(20)) == 13


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_the_stacked_logo_fills_its_width_in_the_metal_of_the_theme(theme):
    logo = logo_stacked(Look(theme, (1920, 1080)))
    first, *others = coloured(logo.image, theme.metal).get_bounding_rects()
    assert logo.body.width == 620
    assert first.unionall(others).width == pytest.approx(620, abs=2)


@pytest.mark.parametrize("side", [32, 256])
def test_the_icon_shows_a_seventeen_on_a_tile_with_clear_corners(side):
    icon = app_icon(side)
    assert icon.get_size() == (side, side)
    assert icon.get_at((0, 0)).a == 0
    digits = coloured(icon, THEMES["emerald"].card_back).connected_components(5)
    assert len(digits) == 2

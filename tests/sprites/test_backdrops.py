import pygame
import pytest
from pygame import Color

from sprites.backdrops import lobby_backdrop, results_backdrop, room_backdrop
from sprites.felt import solo_table, tournament_table
from sprites.look import Look
from sprites.themes import THEMES

BACKDROPS = [room_backdrop, lobby_backdrop, results_backdrop, solo_table, tournament_table]


def colour_near(look, surface, x, y):
    return pygame.transform.average_color(surface, look.rect(x - 20, y - 20, 40, 40))[:3]


@pytest.mark.parametrize("backdrop", BACKDROPS)
@pytest.mark.parametrize("size", [(1024, 768), (1261, 541), (300, 900), (1, 1)])
def test_a_backdrop_fills_any_window_and_has_no_alpha(backdrop, size):
    surface = backdrop(Look(THEMES["emerald"], size))
    assert surface.get_size() == size
    assert (surface.get_bitsize(), surface.get_masks()[3]) == (32, 0)


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
@pytest.mark.parametrize(
    ("backdrop", "centre"),
    [(solo_table, (960, 510)), (tournament_table, (770, 470)), (lobby_backdrop, (1330, 560))],
)
def test_the_felt_is_lit_in_the_themes_colour(theme, backdrop, centre):
    look = Look(theme, (1024, 600))
    lit = Color(theme.felt_lit)[:3]
    assert colour_near(look, backdrop(look), *centre) == pytest.approx(lit, abs=14)


@pytest.mark.parametrize("size", [(1024, 600), (1366, 768), (1281, 721)])
def test_the_halves_of_the_rail_meet_without_a_seam(size):
    look = Look(THEMES["contrast"], size)
    x, y = look.point(960, 880)
    table = solo_table(look)
    assert all(table.get_at((x + dx, y)) == Color(look.theme.rail) for dx in range(-4, 5))


def test_the_lobby_arch_reaches_the_foot_of_a_tall_window():
    look = Look(THEMES["contrast"], (1024, 768))
    foot = lobby_backdrop(look).get_at((look.point(1330, 0)[0], 767))
    assert foot[:3] == pytest.approx(Color(look.theme.felt_mid)[:3], abs=4)


@pytest.mark.parametrize(("theme_id", "is_grainy"), [("emerald", True), ("contrast", False)])
def test_only_the_flat_theme_has_no_grain(theme_id, is_grainy):
    look = Look(THEMES[theme_id], (1024, 600))
    x, y = look.point(960, 600)
    shades = {solo_table(look).get_at((x + dx, y)).g for dx in range(20)}
    assert (len(shades) > 3) == is_grainy

import pygame
import pytest

from sprites.cache import cached_bytes
from sprites.look import Look
from sprites.portraits import AVATARS, CHARACTERS, DEALER, SILHOUETTE, portrait
from sprites.themes import THEMES

LOOK = Look(THEMES["emerald"], (1920, 1080))


def body(sprite):
    return sprite.image.subsurface(sprite.body)


def test_everyone_has_a_face_of_their_own():
    names = (*AVATARS, *CHARACTERS, DEALER, SILHOUETTE)
    faces = {pygame.image.tobytes(body(portrait(LOOK, name, 36)), "RGB") for name in names}
    assert len(faces) == 17


@pytest.mark.parametrize("name", ["", "nobody", "ring", "../logo/icon", "odette.svg", "a\0b"])
def test_an_unknown_name_gets_the_silhouette_and_costs_no_memory(name):
    silhouette = portrait(LOOK, SILHOUETTE, 84)
    before = cached_bytes()
    assert portrait(LOOK, name, 84) is silhouette
    assert cached_bytes() == before


@pytest.mark.parametrize(("window", "side"), [((1280, 720), 56), ((3840, 2160), 168)])
def test_a_portrait_is_a_disc_at_native_size(window, side):
    disc = body(portrait(Look(LOOK.theme, window), "vera", 84))
    assert disc.get_size() == (side, side)
    assert disc.get_at((side // 2, side // 2)).a > 250
    assert disc.get_at((2, 2)).a < 50


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_the_ring_is_the_metal_of_the_theme(theme):
    ring = body(portrait(Look(theme, (1920, 1080)), "hugo", 200)).get_at((6, 126))
    assert tuple(ring) == pytest.approx(tuple(pygame.Color(theme.metal)), abs=8)


def test_a_dimmed_portrait_is_grey_and_darker():
    bright = body(portrait(LOOK, "cloche", 84)).get_at((42, 45))
    dimmed = body(portrait(LOOK, "cloche", 84, dimmed=True)).get_at((42, 45))
    assert dimmed.r == dimmed.g == dimmed.b < bright.g
    assert dimmed.a > 250

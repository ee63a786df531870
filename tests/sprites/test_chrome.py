import pygame
import pytest

from sprites import chrome, furniture
from sprites.badges import PillKind, countdown_ring, pill, tag
from sprites.icons import icon, icon_names
from sprites.look import Look
from sprites.sprite import opaque
from sprites.themes import THEMES, WHITE

LOOK = Look(THEMES["emerald"], (1280, 720))
every_theme = pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)

SIZED = [
    chrome.panel,
    chrome.button_face,
    chrome.focus_ring,
    chrome.field,
    chrome.speech_bubble,
    chrome.glow,
    chrome.backing_plate,
]


def pixels(sprite):
    return pygame.image.tobytes(sprite.image, "RGBA")


@pytest.mark.parametrize("draw", SIZED)
@pytest.mark.parametrize("window", [(1024, 600), (1366, 768), (3440, 1440)])
@pytest.mark.parametrize(("w", "h"), [(197, 67), (30, 251), (8, 8)])
def test_a_body_is_the_size_asked_for(draw, window, w, h):
    look = Look(THEMES["emerald"], window)
    sprite = draw(look, w, h)
    assert sprite.body.size == (look.px(w), look.px(h))
    assert sprite.image.get_rect().contains(sprite.body)


@every_theme
def test_every_sprite_shows_and_is_in_the_windows_channel_order(theme):
    look = Look(theme, (1024, 600), text_scale=1.3)
    sprites = [
        *(draw(look, 200, 70) for draw in SIZED),
        *(pill(look, "21", kind, stake="50") for kind in PillKind),
        chrome.keycap(look, "Esc", WHITE),
        chrome.rule(look, 100),
        tag(look, "AI"),
        countdown_ring(look, 0.5, False),
        furniture.shoe(look, 200, 0.8),
        furniture.discard_tray(look, 60, 0.8),
        furniture.bet_spot(look, 46),
        furniture.bet_spot(look, 46, lit=True),
        furniture.lane_fan(look),
        furniture.sitting_out(look),
        furniture.podium(look, 1, 272, 288),
        furniture.laurels(look),
        furniture.starburst(look, 100),
    ]
    for sprite in sprites:
        assert sprite.image.get_masks()[:3] == opaque((1, 1)).get_masks()[:3]
        assert sprite.image.get_bounding_rect(32).w >= sprite.body.w * 0.7


@every_theme
@pytest.mark.parametrize("primary", [False, True])
def test_each_state_of_a_button_looks_different(theme, primary):
    look = Look(theme, (1024, 600))
    states = {}, {"hovered": True}, {"pressed": True}, {"enabled": False}
    faces = (chrome.button_face(look, 196, 68, primary, **state) for state in states)
    assert len({pixels(face) for face in faces}) == len(states)


def test_the_focus_ring_leaves_the_face_clear():
    ring = chrome.focus_ring(LOOK, 196, 68)
    assert ring.image.subsurface(ring.body.inflate(-8, -8)).get_bounding_rect().w == 0
    assert ring.image.get_bounding_rect(200).contains(ring.body)


def test_a_bar_of_no_length_shows_nothing():
    assert chrome.bar(LOOK, 0, 16, WHITE).image.get_bounding_rect().w == 0


@pytest.mark.parametrize("text", ["9", "Blackjack", "Soft 17 · Doubled", "W" * 200])
@pytest.mark.parametrize("stake", [None, "1,000 ×2"])
@pytest.mark.parametrize("window", [(1024, 600), (1920, 1080)])
def test_a_pill_keeps_to_its_lane(text, stake, window):
    look = Look(THEMES["emerald"], window, text_scale=1.3)
    assert pill(look, text, PillKind.PLAIN, 21, stake, 208).body.w <= look.px(208)


def test_the_ring_empties_in_a_bounded_number_of_steps():
    def lit(fraction):
        image = countdown_ring(LOOK, fraction, False).image
        return pygame.mask.from_threshold(image, LOOK.theme.good, (9, 9, 9)).count()

    assert lit(-1) == lit(0) == 0 < lit(0.001) < lit(0.5) < lit(1) == lit(2)
    assert lit(0.5) == pytest.approx(lit(1) / 2, rel=0.1)
    assert len({countdown_ring(LOOK, step / 1000, False) for step in range(1001)}) < 100


def test_the_shoe_and_tray_change_as_cards_are_dealt():
    assert len({pixels(furniture.shoe(LOOK, cards)) for cards in (0, 1, 180, 312)}) == 4
    assert len({pixels(furniture.discard_tray(LOOK, cards)) for cards in (0, 1, 60, 312)}) == 4
    assert furniture.shoe(LOOK, 311) is furniture.shoe(LOOK, 312)


def test_every_icon_is_its_own_shape_in_the_colour_asked_for():
    icons = [icon(LOOK, name, 36, "#123456") for name in icon_names()]
    assert len({pixels(sprite) for sprite in icons}) == len(icons) >= 25
    for sprite in icons:
        assert pygame.transform.average_color(sprite.image, consider_alpha=True)[:3] == (18, 52, 86)


def test_an_unknown_icon_is_named_in_the_error():
    with pytest.raises(ValueError, match="'joker'"):
        icon(LOOK, "joker", 24, WHITE)

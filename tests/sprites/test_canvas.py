import pygame
import pytest
from pygame import FRect

from sprites.badges import pill, tag
from sprites.canvas import Canvas, words_in
from sprites.chrome import bar
from sprites.look import Look
from sprites.sprite import with_glow, with_shadow
from sprites.text import BODY, line_height
from sprites.themes import THEMES, WHITE

LOOK = Look(THEMES["emerald"], (1200, 540))  # half size, with 120 pixels spare at each side
ANCHORS = "topleft midtop topright midleft center midright bottomleft midbottom bottomright"


def white_area(surface):
    (area,) = pygame.mask.from_threshold(surface, WHITE, (9, 9, 9)).get_bounding_rects()
    return area


@pytest.mark.parametrize("anchor", ANCHORS.split())
def test_the_anchor_applies_to_the_body_and_not_its_shadow(anchor):
    canvas = Canvas(LOOK)
    body = canvas.put(with_shadow(LOOK, bar(LOOK, 80, 40, WHITE, 0), 20), 400, 300, anchor)
    assert (getattr(body, anchor), body.size) == ((400, 300), (80, 40))
    assert white_area(canvas.flatten()) == LOOK.rect(*body)


def test_fading_leaves_the_shared_surface_alone():
    block = bar(LOOK, 80, 40, WHITE, 0)
    canvas = Canvas(LOOK)
    canvas.put(block, 400, 300, alpha=128)
    canvas.put(block, 400, 300, alpha=0)
    assert len(canvas.items) == 1
    assert canvas.flatten().get_at(LOOK.point(400, 300)).r == pytest.approx(128, abs=2)
    assert block.image.get_alpha() == 255


def test_an_unchanged_frame_lists_the_very_same_surfaces():
    first, second = Canvas(LOOK), Canvas(LOOK)
    for canvas in (first, second):
        canvas.text("Hit", 10, 10, BODY)
        canvas.paragraph("Dealer stands on all 17s", 10, 50, 120, BODY)
    assert len(first.items) > 2
    assert first.items == second.items


def test_a_paragraph_keeps_to_its_box():
    canvas = Canvas(LOOK)
    box = canvas.paragraph("W" * 500, 100, 200, 300, BODY, align="right", max_lines=3)
    assert box == FRect(100, 200, 300, 3 * line_height(LOOK, BODY))
    for surface, x, y, _ in canvas.items:
        assert LOOK.rect(*box).contains(surface.get_bounding_rect(64).move(x, y))


def test_a_baked_sprite_lands_where_its_parts_did():
    parts = Canvas(LOOK)
    body = parts.put(with_shadow(LOOK, bar(LOOK, 80, 40, WHITE, 0)), 400, 300)
    whole = Canvas(LOOK)
    whole.put(parts.flatten_sprite(body), 400, 300)
    assert white_area(whole.flatten()) == white_area(parts.flatten())


@pytest.mark.parametrize("blur", [4, 16, 40])
def test_a_glow_is_even_and_fades_out_inside_its_image(blur):
    sprite = with_glow(LOOK, bar(LOOK, 200, 200, WHITE, 0), WHITE, blur, 255)
    lit = sprite.image.get_bounding_rect(4)
    assert sprite.image.get_rect().inflate(-2, -2).contains(lit)
    assert lit.w > sprite.body.w
    assert lit.center == pytest.approx(sprite.body.center, abs=2)


def test_a_display_list_carries_its_text_through_badges_shadows_and_flattening():
    inner, canvas = Canvas(LOOK), Canvas(LOOK)
    inner.put(tag(LOOK, "Away"), 0, 0)
    inner.put(pill(LOOK, "Soft 17", stake="50"), 0, 50)
    canvas.text("Dealer", 0, 0, BODY)
    canvas.text("Unseen", 0, 0, BODY, alpha=0)
    canvas.put(with_shadow(LOOK, inner.flatten_sprite()), 200, 200)
    assert words_in(canvas.items) == ["Dealer", "AWAY", "Soft 17", "50"]

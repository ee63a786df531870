import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sprites.cache import clear_caches
from sprites.fonts import Face, font_file, split_into_runs
from sprites.look import Look
from sprites.text import (
    BODY,
    HEADLINE,
    LABEL,
    SPEECH,
    TAG,
    label,
    name_to_fit,
    sanitise,
    text_width,
    wrap,
)
from sprites.themes import THEMES, WHITE

LOOK = Look(THEMES["emerald"], (1920, 1080))
SMALL = Look(THEMES["emerald"], (1024, 600))

AWKWARD = "\0\ud800\u200b\u200d\u202e\ufe0f\u0301\u034f\u00ad\u3164\U000e0100\uffff\n\t W运ש😀"
any_text = st.text(st.characters(exclude_categories=()) | st.sampled_from(AWKWARD), max_size=30)


def ink(sprite):
    return sprite.image.get_bounding_rect(128)


def pixels(sprite):
    return pygame.image.tobytes(sprite.image, "RGBA")


@given(any_text, st.sampled_from([BODY, LABEL, SPEECH]))
def test_any_text_is_drawn_within_its_width(text, style):
    assert label(LOOK, text, style, WHITE, 120).body.w <= 120


@given(any_text)
def test_wrapping_loses_nothing_visible(text):
    lines = wrap(LOOK, text, BODY, 90)
    assert "".join(lines).replace(" ", "") == sanitise(text).replace(" ", "")


@pytest.mark.parametrize("character", AWKWARD, ids=ascii)
@pytest.mark.parametrize("style", [BODY, LABEL], ids=["plain", "tracked"])
def test_an_awkward_character_alone_is_one_line_high(character, style):
    assert label(LOOK, character * 3, style, WHITE).body.h == label(LOOK, "", style, WHITE).body.h


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("a\0b\ud800c\u200bd\u202ee\ufe0f", "abcde"),
        ("one\ntwo\tthree", "one two three"),
        ("e\u0301", "é"),
        ("x" + "\u0301" * 200 + "y", "x\u0301\u0301y"),
        ("<img src=x> 运城", "<img src=x> 运城"),
    ],
    ids=["invisible", "spaces", "accent", "pile", "markup"],
)
def test_sanitising(text, shown):
    assert sanitise(text) == shown


def test_lines_break_at_spaces_and_newlines():
    width = text_width(LOOK, "Dealer stands", BODY)
    lines = wrap(LOOK, "Dealer stands on all\n\n17s", BODY, width)
    assert lines == ["Dealer stands", "on all", "", "17s"]


def test_an_unbroken_run_is_broken_into_full_lines():
    lines = wrap(LOOK, "W" * 2000, BODY, 300)
    assert "".join(lines) == "W" * 2000
    assert text_width(LOOK, lines[0], BODY) <= 300 < text_width(LOOK, lines[0] + "W", BODY)


def test_a_width_too_narrow_for_one_letter_still_ends():
    assert wrap(LOOK, "Hit", BODY, 0) == ["H", "i", "t"]


def test_a_long_label_shrinks_before_it_is_cut():
    width = text_width(LOOK, "Wolfeschlegelstein 1", BODY) * 0.8
    one, two = (label(LOOK, f"Wolfeschlegelstein {n}", BODY, WHITE, width) for n in (1, 2))
    assert one.body.w <= width
    assert pixels(one) != pixels(two)


def test_a_label_at_the_smallest_size_ends_in_an_ellipsis():
    expected = label(SMALL, "WWW…", BODY, WHITE)
    cut = label(SMALL, "W" * 2000, BODY, WHITE, text_width(SMALL, "WWW…", BODY) + 4)
    assert pixels(cut) == pixels(expected)


@pytest.mark.parametrize("look", [LOOK, SMALL], ids=["large", "small"])
@pytest.mark.parametrize("style", [BODY, LABEL, HEADLINE, SPEECH])
def test_capitals_are_centred_in_the_body(look, style):
    sprite = label(look, "HE", style, WHITE)
    above, below = ink(sprite).top - sprite.body.top, sprite.body.bottom - ink(sprite).bottom
    assert abs(above - below) <= 2


def test_a_tall_accent_leaves_the_baseline_where_it_was():
    assert ink(label(LOOK, "HẪ", BODY, WHITE)).bottom == ink(label(LOOK, "HA", BODY, WHITE)).bottom


@pytest.mark.parametrize("tracked", [HEADLINE, TAG.sized(60)])
def test_letters_are_kerned_even_when_tracked(tracked):
    assert text_width(LOOK, "AVAV", tracked) < text_width(LOOK, "AAVV", tracked) - 2


def test_other_scripts_fall_back_to_a_font_that_has_them():
    (latin, _), (chinese, run) = split_into_runs("Zoë 运城", Face.REGULAR)
    assert (latin, run) == (font_file(Face.REGULAR), "运城")
    assert chinese != latin
    assert pixels(label(LOOK, "运", BODY, WHITE)) != pixels(label(LOOK, "城", BODY, WHITE))


def test_right_to_left_words_stay_in_one_run():
    assert len(split_into_runs("שלום עולם", Face.REGULAR)) == 1


def test_text_is_drawn_again_after_pygame_restarts():
    before = pixels(label(LOOK, "Stand", BODY, WHITE))
    for _ in range(2):
        pygame.quit()
        clear_caches()
        assert pixels(label(LOOK, "Stand", BODY, WHITE)) == before


def test_shortened_names_stay_apart():
    names = ["Ivory Moth", "Bold Moth", "Grand Ibis", "Marlowe"]
    shortened = [name_to_fit(SMALL, name, BODY, 1, names) for name in names]
    assert shortened == ["Ivory", "Bold", "Ibis", "Marlowe"]

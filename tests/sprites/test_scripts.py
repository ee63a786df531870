"""Direction, clusters and line breaks, in the fonts that come with the game."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sprites.canvas import Canvas
from sprites.characters import clusters
from sprites.direction import directed
from sprites.text import BODY, LABEL, label, letter_boxes, sanitise, text_width, wrap
from sprites.themes import WHITE
from tests.sprites.font_folder import font_folder
from tests.sprites.test_system_fonts import JOINED, SCOTLAND
from tests.sprites.test_text import LOOK, SMALL, pixels

__all__ = ["font_folder"]

# In the cases below, capitals stand for Hebrew letters, which an editor would reorder.
HEBREW = str.maketrans("ABCDEF", "אבגדהו")


def as_seen(line):
    boxes = sorted(letter_boxes(LOOK, line, BODY), key=lambda box: box.lead + box.trail)
    return "".join(line[box.start : box.end] for box in boxes)


@pytest.mark.parametrize(
    ("written", "seen"),
    [
        ("AB, CD 21 EF!", "!FE 21 DC ,BA"),
        ("say AB 3:2 CD now.", "say DC 3:2 BA now."),
        ("AB hit me CD", "DC hit me BA"),
        ("AB x (y) CD", "DC x (y) BA"),
        ("21 AB", "BA 21"),
        ("AB levels: [Level(7", "levels: [Level(7 BA"),
    ],
)
def test_letters_stand_in_the_order_of_their_direction(written, seen):
    assert as_seen(written.translate(HEBREW)) == seen.translate(HEBREW)


@pytest.mark.parametrize(
    ("written", "levels", "base_level"),
    [("a運👍 AB 21", "000011122", 0), ("AB 運👍 21!", "111222221", 1)],
)
def test_the_librarys_report_gives_a_level_to_characters_of_any_length(written, levels, base_level):
    text = directed(written.translate(HEBREW))
    assert (list(text.levels), text.base_level) == ([*map(int, levels)], base_level)


def test_a_wrapped_line_keeps_the_direction_of_its_paragraph():
    width = text_width(LOOK, "blackjack!", BODY) + 1
    first, second = wrap(LOOK, "ABCDEF blackjack!".translate(HEBREW), BODY, width)
    assert (as_seen(first), as_seen(second)) == ("FEDCBA".translate(HEBREW), "!blackjack")
    alone = label(LOOK, "blackjack!", BODY, WHITE)
    assert pixels(label(LOOK, second, BODY, WHITE)) != pixels(alone)


def test_right_to_left_lines_start_level_on_the_right():
    canvas = Canvas(LOOK)
    canvas.paragraph("ABCDEF ABCDEF AB".translate(HEBREW), 100, 0, 130, BODY)
    long, short = (item.body for item in canvas.items)
    assert (long.left, long.right) == (100, short.right)


def test_brackets_are_mirrored():
    _, closing = wrap(LOOK, "א (", BODY, 1)
    assert pixels(label(LOOK, closing, BODY, WHITE)) == pixels(label(LOOK, ")", BODY, WHITE))


def test_arabic_letters_join_unless_a_non_joiner_parts_them():
    joined, parted = "ببب", "ب\u200cب\u200cب"
    assert text_width(LOOK, joined, BODY) < 0.7 * text_width(LOOK, parted, BODY)


@pytest.mark.parametrize("text", [*JOINED, "می\u200cروم", "र्\u200dय", "葛\U000e0100", "ကြောင့်"])
def test_what_spelling_needs_is_kept(text):
    assert sanitise(text) == text


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("\u200d\u200c\ufe0f\U000e0067 \u200d", " "),
        ("a" + "\u200c\u200d" * 50, "a\u200c\u200d"),
        ("a\U000e0068\U000e0069", "a"),
        (SCOTLAND + "\U000e0068" * 50, SCOTLAND + "\U000e0068"),
        ("\u202ea\u2067b\u200fc\u061c", "abc"),
        ("x" + "\u0301\u200d" * 50, "x\u0301\u200d\u0301\u200d"),
    ],
    ids=["alone", "piled", "hidden text", "after a flag", "overrides", "between marks"],
)
def test_other_invisible_characters_go(text, kept):
    assert sanitise(text) == kept


@pytest.mark.parametrize("cluster", [*JOINED, "ที่", "क्षि", "x\u0303", "בָּ"], ids=ascii)
def test_neither_wrapping_nor_an_ellipsis_parts_a_cluster(font_folder, cluster):
    cluster = sanitise(cluster)
    for width in 0, 45, 70:
        lines = wrap(LOOK, cluster * 12, BODY, width)
        assert len(lines) > 1
        assert [each for line in lines for each in clusters(line)] == [cluster] * 12
        (cut,) = label(SMALL, cluster * 40, BODY, WHITE, 3 * width).words
        assert cut.replace(cluster, "") == "…"


def test_japanese_fills_its_lines_and_starts_none_with_a_stop():
    width = text_width(LOOK, "OK 今日は", BODY) + 1
    assert wrap(LOOK, "OK 今日は勝った", BODY, width) == ["OK 今日は", "勝った"]
    assert wrap(LOOK, "OK 今日は。", BODY, width) == ["OK 今日", "は。"]


@given(
    st.text(st.sampled_from("אבبل٢1a (),.ิเก\u064e\u200c\u200d\ufe0f👍🏽🇯運。"), max_size=25),
    st.sampled_from([BODY, LABEL]),
)
def test_any_mixture_wraps_whole_and_is_drawn_within_its_width(text, style):
    lines = wrap(LOOK, text, style, 70)
    expected = sanitise(text.upper() if style.capitals else text)
    assert "".join(lines).replace(" ", "") == expected.replace(" ", "")
    assert all(label(LOOK, line, style, WHITE, 70).body.w <= 70 for line in lines)

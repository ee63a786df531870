import subprocess
import sys

import pygame
import pytest
from fontTools.ttLib import TTCollection, TTFont

from sprites.font_coverage import coverage
from sprites.fonts import Face, font_file, font_for
from sprites.text import BODY, label, text_width
from sprites.themes import WHITE
from tests.desktop import CHECKOUT
from tests.sprites.font_folder import RED, font_folder
from tests.sprites.test_text import LOOK

__all__ = ["font_folder"]

NO_PNG = "SDL's build for Windows reads no PNG pictures in a font"
STYLE = BODY.sized(40)
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
JOINED = ("👨\u200d👩\u200d👧", "👍🏽", "🇯🇵", "1\ufe0f\u20e3", "❤\ufe0f", SCOTLAND)


def area_of(colour, text):
    image = label(LOOK, text, STYLE, WHITE).image
    mask = pygame.mask.from_threshold(image, colour, (40, 40, 40))
    return mask.overlap_area(pygame.mask.from_surface(image), (0, 0))


@pytest.mark.skipif(sys.platform == "win32", reason=NO_PNG)
def test_emoji_are_in_colour_and_a_joined_one_is_one_picture(font_folder):
    font_folder.add_noto("NotoColorEmoji.ttf")
    assert area_of((255, 202, 40), "Nice 👍") > 300
    assert {text_width(LOOK, each, STYLE) for each in JOINED} == {text_width(LOOK, "👍", STYLE)}


@pytest.mark.parametrize(
    ("name", "table"), [("seguiemj.ttf", "COLRv0"), ("Apple Color Emoji.ttc", "sbix")]
)
def test_the_colour_formats_of_windows_and_macos_are_drawn_to_size(font_folder, name, table):
    if table == "sbix" and sys.platform == "win32":
        pytest.skip(NO_PNG)
    font_folder.add_squares(name, "😀🎉", table)
    assert area_of(RED, "🎉") == pytest.approx(43**2, rel=0.1)


def test_a_colour_font_that_would_be_blank_gives_way_to_outlines(font_folder):
    font_folder.add_squares("Noto-COLRv1-Emoji.ttf", "😀🎉", "COLRv1")
    font_folder.add_squares("Symbols.ttf", "🎉")
    assert area_of(WHITE, "🎉") == pytest.approx(32**2, rel=0.1)


def test_digits_and_signs_stay_letters_unless_asked_for_as_pictures(font_folder):
    font_folder.add_squares("Emoji.ttf", "😀1©", "COLRv0")
    assert area_of(RED, "1 © é") == 0 < area_of(RED, "©\ufe0f")


def test_a_script_is_found_in_a_font_of_any_name_past_damaged_ones(font_folder):
    font_folder.add_squares("zebra.ttf", "ก")
    whole = (font_folder.path / "zebra.ttf").read_bytes()
    for length in range(0, len(whole) // 2, 7):
        (font_folder.path / f"thai-{length}.ttf").write_bytes(whole[:length])
    assert font_for("ก", Face.REGULAR).name == "zebra.ttf"
    assert font_for("ข", Face.REGULAR) is None


def test_a_conjunct_is_shaped_and_a_thai_mark_takes_no_room(font_folder):
    font_folder.add_noto("NotoSansThai-Regular.ttf", "NotoSansBengali-Regular.ttf")
    assert font_for("ที่", Face.REGULAR).name == "NotoSansThai-Regular.ttf"
    assert text_width(LOOK, "ที่", STYLE) == text_width(LOOK, "ท", STYLE)
    assert text_width(LOOK, "ক্ষ", STYLE) < 0.8 * text_width(LOOK, "কষ", STYLE)


@pytest.mark.parametrize("astral", ["", "😀"], ids=["format 4", "format 12"])
def test_the_first_font_of_a_collection_is_read(font_folder, astral):
    font_folder.add_squares("one.ttf", "กคฅ" + astral)
    collection = TTCollection()
    collection.fonts = [TTFont(font_folder.path / "one.ttf")]
    collection.save(file := font_folder.path / "all.ttc")
    assert "".join(filter(coverage(file).has, "aกขคฅฆ😀😁")) == "กคฅ" + astral


@pytest.mark.parametrize("face", [Face.REGULAR, Face.DISPLAY])
def test_coverage_agrees_with_fonttools(face):
    file = font_file(face)
    codes = set(filter(coverage(file).has_code, range(0x10100)))
    assert codes == TTFont(file).getBestCmap().keys()


def test_the_games_own_words_load_no_library_and_search_no_folder():
    program = """
import sys
from sprites import look, system_fonts, text, themes
system_fonts.folders = None
view = look.Look(themes.THEMES["emerald"], (1280, 720))
for line in text.wrap(view, "It’s −5 × 2 · ½ … “Zoë”", text.BODY, 60):
    text.label(view, line, text.LABEL, "white")
assert not {"regex", "bidi"} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", program], cwd=CHECKOUT, check=True)

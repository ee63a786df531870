from xml.etree import ElementTree

import pytest
from pygame import Color

from sprites.svg import ART, clip, document, recolour, render_svg
from sprites.themes import THEMES

LEFT_HALF = document('<rect width="5" height="10" fill="#d2ac5e"/>', 10, 10)
DROPPED_BY_SDL = {"text", "use", "clipPath", "mask", "pattern", "filter", "image"}


@pytest.mark.parametrize("root", ["<svg ", '<svg width="10mm" height="10mm" '])
def test_a_drawing_is_stretched_to_the_size_asked_for(root):
    image = render_svg(LEFT_HALF.replace("<svg ", root), (40, 7))
    assert image.get_size() == (40, 7)
    assert image.get_bounding_rect(128) == (0, 0, 20, 7)


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_emerald_colours_become_the_themes(theme):
    assert render_svg(recolour(LEFT_HALF, theme), (10, 10)).get_at((2, 2)) == Color(theme.metal)


def test_other_colours_stay_unless_swapped():
    swapped = recolour("#123456 #ABCDEF #D2AC5E", THEMES["claret"], {"#abcdef": "#D2AC5E"})
    assert swapped == "#123456 #D2AC5E #E3A884"


def test_clipping_keeps_only_what_the_mask_covers():
    mask = render_svg(document('<rect width="10" height="3" fill="#FFFFFF"/>', 10, 10), (10, 10))
    assert clip(render_svg(LEFT_HALF, (10, 10)), mask).get_bounding_rect(128) == (0, 0, 5, 3)


def test_art_files_use_nothing_that_sdl_would_drop():
    files = list(ART.rglob("*.svg"))
    assert files
    for file in files:
        root = ElementTree.parse(file).getroot()
        assert "viewBox" in root.attrib, file
        assert not {element.tag.rpartition("}")[2] for element in root.iter()} & DROPPED_BY_SDL, (
            file
        )

"""A folder that stands in for the system's fonts, so that no test depends on the machine's."""

import os
import shutil
import sys
import threading
from io import BytesIO
from pathlib import Path

import pygame
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.sbixGlyph import Glyph
from fontTools.ttLib.tables.sbixStrike import Strike

from sprites import emoji, fonts, system_fonts
from sprites.cache import clear_caches

NOTO = Path("/usr/share/fonts/truetype/noto")
RED = (255, 0, 0)


class FontFolder:
    def __init__(self, path):
        self.path = path

    def add_noto(self, *names):
        """From Debian's packages. CI on Linux must have them; elsewhere the test is skipped."""
        for name in names:
            if not (NOTO / name).exists():
                is_required = os.environ.get("CI") and sys.platform == "linux"
                (pytest.fail if is_required else pytest.skip)(f"{name} is not installed")
            shutil.copy(NOTO / name, self.path)

    def add_squares(self, name, characters, colour_table=None):
        """A font that draws each character as a square: a red one, if it has a colour table."""
        pen = TTGlyphPen(None)
        pen.moveTo((0, 0))
        for corner in (0, 800), (800, 800), (800, 0):
            pen.lineTo(corner)
        pen.closePath()
        square, empty = pen.glyph(), TTGlyphPen(None).glyph()
        glyphs = {".notdef": empty, "letter": square, "layer": square}
        builder = FontBuilder(1000)
        builder.setupGlyphOrder(list(glyphs))
        builder.setupCharacterMap(dict.fromkeys(map(ord, characters), "letter"))
        builder.setupGlyf(glyphs | ({"letter": empty} if colour_table == "COLRv1" else {}))
        builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
        builder.setupHorizontalHeader(ascent=900, descent=-200)
        builder.setupNameTable({"familyName": name, "styleName": "Regular"})
        builder.setupOS2()
        builder.setupPost()
        if colour_table == "sbix":
            builder.font["sbix"] = _red_bitmaps()
        elif colour_table:
            paint = {"Format": 10, "Glyph": "layer", "Paint": {"Format": 2, "PaletteIndex": 0}}
            builder.setupCPAL([[(1, 0, 0, 1)]])
            builder.setupCOLR({"letter": [("layer", 0)] if colour_table == "COLRv0" else paint})
        builder.save(self.path / name)


def _red_bitmaps():
    table = newTable("sbix")
    for size in 20, 160:
        picture, png = pygame.Surface((size, size), pygame.SRCALPHA), BytesIO()
        picture.fill(RED)
        pygame.image.save(picture, png, "png")
        table.strikes[size] = strike = Strike(ppem=size)
        strike.glyphs["letter"] = Glyph("letter", graphicType="png ", imageData=png.getvalue())
    return table


def _forget():
    for thread in threading.enumerate():
        if thread.name == "fonts":
            thread.join()
    for cached in system_fonts._files, system_fonts.for_emoji, fonts.font_for, emoji.emoji_font:
        cached.cache_clear()
    clear_caches()


@pytest.fixture
def font_folder(tmp_path, monkeypatch):
    _forget()
    monkeypatch.setattr(system_fonts, "folders", lambda: [tmp_path])
    yield FontFolder(tmp_path)
    _forget()

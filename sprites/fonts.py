"""The game's typefaces, and which font draws a character that they lack."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import groupby
from operator import itemgetter
from pathlib import Path

import fontpkg_lato
import fontpkg_poppins
import pygame
from pygame.font import Font


class Face(StrEnum):
    DISPLAY = "Poppins-SemiBold"
    REGULAR = "Lato-Regular"
    SEMIBOLD = "Lato-SemiBold"
    BOLD = "Lato-Bold"
    ITALIC = "Lato-MediumItalic"


Run = tuple[Path, str]  # a font file, and a stretch of text that it draws

_NOT_A_CHARACTER = "\uffff"
_PROBING_SIZE = 500  # so large that a real glyph is unlikely to measure like the stand-in

_RIGHT_TO_LEFT_SCRIPTS = {
    "NotoSansArabic-Regular.ttf": "Arab",
    "NotoSansHebrew-Regular.ttf": "Hebr",
}
_PYGAME_GUI_FONTS = (
    "NotoSans-Regular.ttf",
    *_RIGHT_TO_LEFT_SCRIPTS,
    "NotoSansGeorgian-Regular.ttf",
    "NotoSansSC-Regular.otf",
    "NotoSansJP-Regular.otf",
    "NotoSansKR-Regular.ttf",
)
# Outline fonts only: SDL cannot scale the bitmaps in colour emoji fonts.
_SYSTEM_FONTS = (
    *("dejavusans", "notosanscjksc", "droidsansfallback", "notoemoji", "symbola", "freeserif"),
    *("segoeuisymbol", "microsoftyahei", "malgungothic", "nirmalaui", "leelawadeeui"),
    *("applesymbols", "arialunicodems", "hiraginosansgb"),
)


@cache
def font_file(face: Face) -> Path:
    package = fontpkg_poppins if face is Face.DISPLAY else fontpkg_lato
    return Path(package.ROOT) / "files" / f"{face}.ttf"


@lru_cache(maxsize=32)
def open_font(file: Path, size: int) -> Font:
    """A font with an em of ``size`` pixels."""
    if not pygame.font.get_init():
        pygame.font.init()
    # A font that outlives pygame.quit() cannot be used again. Hooks run once, so each adds its own.
    if open_font.cache_info().currsize == 0:
        pygame.register_quit(open_font.cache_clear)
    font = Font(file, size)
    if script := _RIGHT_TO_LEFT_SCRIPTS.get(file.name):
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL)
    return font


def split_into_runs(text: str, face: Face) -> list[Run]:
    """Share text out among the fonts that can draw it."""
    if text.isascii():
        return [(font_file(face), text)] if text else []
    files = [_file_for(character, face) for character in text]
    # A space between two words in one font stays in their run, so that they read in its direction.
    for index in range(1, len(text) - 1):
        if text[index] == " " and files[index - 1] == files[index + 1]:
            files[index] = files[index - 1]
    runs = groupby(zip(files, text, strict=True), key=itemgetter(0))
    return [(file, "".join(character for _, character in run)) for file, run in runs]


@lru_cache(maxsize=4096)
def _file_for(character: str, face: Face) -> Path:
    return next((file for file in _candidates(face) if _has(file, character)), font_file(face))


def _candidates(face: Face) -> Iterator[Path]:
    """Font files, best first. It is lazy because listing the system's fonts can take seconds."""
    yield font_file(face)
    yield font_file(Face.SEMIBOLD)
    yield from _pygame_gui_fonts()
    yield from _system_fonts()


@cache
def _pygame_gui_fonts() -> list[Path]:
    package = find_spec("pygame_gui")
    if package is None or package.origin is None:
        return []
    files = (Path(package.origin).with_name("data") / name for name in _PYGAME_GUI_FONTS)
    return [file for file in files if file.is_file()]


@cache
def _system_fonts() -> list[Path]:
    return [Path(file) for name in _SYSTEM_FONTS if (file := pygame.font.match_font(name))]


def _has(file: Path, character: str) -> bool:
    # SDL has no way to ask, but it measures every missing glyph as the same stand-in box.
    try:
        glyph, stand_in = open_font(file, _PROBING_SIZE).metrics(character + _NOT_A_CHARACTER)
    except (OSError, pygame.error):
        return False
    return glyph is not None and glyph != stand_in

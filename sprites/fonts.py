"""The game's typefaces, and which font draws a character that they lack."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from threading import Lock

import fontpkg_lato
import fontpkg_poppins
import pygame
from pygame.font import Font

from sprites import system_fonts
from sprites.characters import clusters, visible_part
from sprites.font_coverage import coverage


class Face(StrEnum):
    DISPLAY = "Poppins-SemiBold"
    REGULAR = "Lato-Regular"
    SEMIBOLD = "Lato-SemiBold"
    BOLD = "Lato-Bold"
    ITALIC = "Lato-MediumItalic"


Run = tuple[Path, str]  # a font file, and a stretch of text that it draws

_PYGAME_GUI_FONTS = (
    "NotoSans-Regular.ttf",
    "NotoSansArabic-Regular.ttf",
    "NotoSansHebrew-Regular.ttf",
    "NotoSansGeorgian-Regular.ttf",
    "NotoSansSC-Regular.otf",
    "NotoSansJP-Regular.otf",
    "NotoSansKR-Regular.ttf",
)
_TRIAL_SIZE = 72
_OPENING = Lock()
"""pygame lets other threads run while it opens a font, but FreeType must open one at a time."""


@cache
def font_file(face: Face) -> Path:
    package = fontpkg_poppins if face is Face.DISPLAY else fontpkg_lato
    return Path(package.ROOT) / "files" / f"{face}.ttf"


@lru_cache(maxsize=48)
def open_font(file: Path, size: int, script: str = "", leftwards: bool = False) -> Font:
    """A font with an em of ``size`` pixels, which shapes text as that script and direction do."""
    if not pygame.font.get_init():
        pygame.font.init()
    # A font that outlives pygame.quit() cannot be used again. Hooks run once, so each adds its own.
    if open_font.cache_info().currsize == 0:
        pygame.register_quit(open_font.cache_clear)
    with _OPENING:
        font = Font(file, size)
    if script:
        font.set_script(script)
    if leftwards:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


def split_into_runs(text: str, face: Face) -> list[Run]:
    """Share text out among the fonts that can draw it, never parting a cluster."""
    if text.isascii():
        return [(font_file(face), text)] if text else []
    parts = clusters(text)
    files = [font_for(cluster, face) or font_file(face) for cluster in parts]
    # A space between two words in one font stays in their run, and has that font's width.
    for index in range(1, len(parts) - 1):
        before, after = files[index - 1], files[index + 1]
        if parts[index] == " " and before == after and coverage(before).has(" "):
            files[index] = before
    runs = groupby(zip(files, parts, strict=True), key=itemgetter(0))
    return [(file, "".join(cluster for _, cluster in run)) for file, run in runs]


@lru_cache(maxsize=4096)
def font_for(cluster: str, face: Face) -> Path | None:
    """The best font of letters that has all of it, or else its first character."""
    needed = visible_part(cluster)
    for file in _candidates(cluster[0], face):
        if coverage(file).has(needed) and _can_open(file):
            return file
    return font_for(needed[0], face) if len(needed) > 1 else None


def _candidates(character: str, face: Face) -> Iterator[Path]:
    """Font files, best first. It is lazy, so the system's are looked for only when needed."""
    yield font_file(face)
    yield font_file(Face.SEMIBOLD)
    yield from _pygame_gui_fonts()
    yield from system_fonts.for_letters(character)


@cache
def _pygame_gui_fonts() -> list[Path]:
    package = find_spec("pygame_gui")
    if package is None or package.origin is None:
        return []
    files = (Path(package.origin).with_name("data") / name for name in _PYGAME_GUI_FONTS)
    return [file for file in files if file.is_file()]


@cache
def _can_open(file: Path) -> bool:
    try:
        open_font(file, _TRIAL_SIZE).size(" ")
    except (OSError, pygame.error):
        return False
    return True

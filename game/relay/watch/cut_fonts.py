"""``python -m game.relay.watch.cut_fonts`` cuts the game's fonts down to what the page needs."""

from pathlib import Path
from typing import NamedTuple

import fontpkg_lato
import fontpkg_poppins
from fontTools import subset
from fontTools.ttLib import TTFont

STATIC = Path(__file__).with_name("static")
LICENCE = "fonts-licence.txt"
# Western European letters, and the signs in the game's words. A browser finds others by itself.
_LATIN_1 = "".join(map(chr, (*range(0x20, 0x7F), *range(0xA0, 0x100))))
CHARACTERS = _LATIN_1 + "Œœ–—\N{LEFT SINGLE QUOTATION MARK}’“”•…€−"

# The last two line up the figures of a clock or a score.
_FEATURES = ("kern", "liga", "lnum", "tnum")
_NOTICES = (0, 13, 14)  # in the name table: the copyright, the licence and its address


class Cut(NamedTuple):
    source: Path
    family: str  # A cut is a modified version, which may not bear Lato's Reserved Font Name.
    style: str


_LATO, _POPPINS = Path(fontpkg_lato.ROOT), Path(fontpkg_poppins.ROOT)
CUTS = {
    "display.woff2": Cut(_POPPINS / "files/Poppins-SemiBold.ttf", "Soft17 Display", "Regular"),
    "text-regular.woff2": Cut(_LATO / "files/Lato-Regular.ttf", "Soft17 Text", "Regular"),
    "text-bold.woff2": Cut(_LATO / "files/Lato-Bold.ttf", "Soft17 Text", "Bold"),
}


def write_fonts(folder: Path) -> None:
    for name, cut in CUTS.items():
        _write(cut, folder / name)
    notices = (
        _notice("display.woff2 is a subset of Poppins, renamed Soft17 Display.", _POPPINS),
        _notice("The text-*.woff2 files are subsets of Lato, renamed Soft17 Text.", _LATO),
    )
    (folder / LICENCE).write_text("\n\n".join(notices), encoding="utf-8", newline="\n")


def _write(cut: Cut, target: Path) -> None:
    font = TTFont(cut.source, recalcTimestamp=False)
    options = subset.Options(layout_features=_FEATURES, name_IDs=_NOTICES, hinting=False)
    cutter = subset.Subsetter(options)
    cutter.populate(text=CHARACTERS)
    cutter.subset(font)
    full = f"{cut.family} {cut.style}"
    postscript = f"{cut.family.replace(' ', '')}-{cut.style}"
    for number, text in {1: cut.family, 2: cut.style, 3: full, 4: full, 6: postscript}.items():
        font["name"].setName(text, number, platformID=3, platEncID=1, langID=0x409)
    font.flavor = "woff2"
    font.save(target)


def _notice(heading: str, package: Path) -> str:
    return f"{heading}\n\n{(package / 'LICENSE').read_text(encoding='utf-8').strip()}\n"


if __name__ == "__main__":
    write_fonts(STATIC)

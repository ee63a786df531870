"""Gathers the card art and the icons into one SVG element, whose colours the page can set."""

from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.relay.watch.drawings import SVG, read_drawing

_SUITS = ("spades", "hearts", "diamonds", "clubs")
_COURTS = ("jack", "queen", "king")
_ORNAMENTS = ("ace", "back", "court-frame", "panel")

# A browser draws no gradient from inside `display: none`, so the sheet is given no size instead.
_HIDDEN = {"id": "symbol-sheet", "width": "0", "height": "0", "aria-hidden": "true"}
SHEET_RULE = "#symbol-sheet{position:absolute}"
"""Keeps the sheet out of the layout. The page's policy forbids a style attribute."""

# The colours in the art that stand for something else.
_INK = dict.fromkeys(("#BE1E2D", "#171B24", "#D2AC5E"), "currentColor")
_COSTUME = {
    "#BE1E2D": "var(--robe)",
    "#1D3557": "var(--trim)",
    "#F3D0B0": "var(--skin)",
    "#8E3B1C": "var(--hair)",
}


def symbol_sheet(art: Path) -> bytes:
    """One ``<symbol>`` for each drawing, with the name of its file as its id."""
    sheet = Element("svg", _HIDDEN, xmlns=SVG)
    icons = sorted(file.stem for file in (art / "icons").glob("*.svg"))
    for folder, names, swaps in (
        ("cards", _SUITS, _INK),
        ("cards", _COURTS, _COSTUME),
        ("cards", _ORNAMENTS, {}),
        ("icons", icons, _INK),
    ):
        sheet.extend(_symbol(art / folder / f"{name}.svg", swaps) for name in names)
    return ElementTree.tostring(sheet, encoding="unicode").encode("utf-8")


def _symbol(file: Path, swaps: dict[str, str]) -> Element:
    drawing = read_drawing(file)
    for element in drawing.iter():
        element.attrib = {k: swaps.get(v, v) for k, v in element.items()}
    drawing.tag = "symbol"
    drawing.attrib = {k: v for k, v in drawing.items() if k not in ("width", "height")}
    drawing.set("id", file.stem)
    return drawing

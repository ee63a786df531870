"""Gathers the card art and the icons into one SVG file, whose colours the page can set."""

from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

_SVG = "http://www.w3.org/2000/svg"
_SUITS = ("spades", "hearts", "diamonds", "clubs")
_COURTS = ("jack", "queen", "king")
_ORNAMENTS = ("ace", "back", "court-frame", "panel")
_ICONS = ("check", "copy", "crown", "eye", "flag", "mute", "speaker")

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
    sheet = Element("svg", xmlns=_SVG)
    for folder, names, swaps in (
        ("cards", _SUITS, _INK),
        ("cards", _COURTS, _COSTUME),
        ("cards", _ORNAMENTS, {}),
        ("icons", _ICONS, _INK),
    ):
        sheet.extend(_symbol(art / folder / f"{name}.svg", swaps) for name in names)
    return ElementTree.tostring(sheet, encoding="unicode").encode("utf-8")


def _symbol(file: Path, swaps: dict[str, str]) -> Element:
    drawing = ElementTree.parse(file).getroot()
    # A title would show as a tooltip on every card.
    for title in drawing.findall(f"{{{_SVG}}}title"):
        drawing.remove(title)
    for element in drawing.iter():
        element.tag = element.tag.removeprefix(f"{{{_SVG}}}")
        element.attrib = {k: swaps.get(v, v) for k, v in element.items() if k != "id"}
    drawing.tag = "symbol"
    drawing.attrib = {k: v for k, v in drawing.items() if k not in ("width", "height")}
    drawing.set("id", file.stem)
    return drawing

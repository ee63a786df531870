"""Makes an editable SVG file as small as a page needs it."""

import re
from pathlib import Path
from urllib.parse import quote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

SVG = "http://www.w3.org/2000/svg"

_REFERENCE = re.compile(r"#([\w-]+)")
_AROUND_COMMAND = re.compile(r" ?([A-Za-z]) ?")
# Safe inside double quotes, in CSS and in HTML. Base 64 would be larger, and compress worse.
_UNESCAPED = " '<>/=:;,()"


def read_drawing(file: Path) -> Element:
    """Without its namespace, its layout, its title, and the ids that only name its layers."""
    source = file.read_text(encoding="utf-8")
    drawing = ElementTree.fromstring(source)
    referred_to = set(_REFERENCE.findall(source))
    # A title would show as a tooltip on every card.
    for title in drawing.findall(f"{{{SVG}}}title"):
        drawing.remove(title)
    for element in drawing.iter():
        element.tag = element.tag.removeprefix(f"{{{SVG}}}")
        element.text, element.tail = _unless_blank(element.text), _unless_blank(element.tail)
        element.attrib = {
            name: " ".join(value.split())
            for name, value in element.items()
            if name != "id" or value in referred_to
        }
        if outline := element.get("d"):
            element.set("d", _AROUND_COMMAND.sub(r"\1", outline))
    return drawing


def data_url(file: Path) -> str:
    drawing = read_drawing(file)
    drawing.set("xmlns", SVG)
    markup = ElementTree.tostring(drawing, encoding="unicode")
    markup = markup.replace("'", "&apos;").replace('"', "'").replace(" />", "/>")
    return f"data:image/svg+xml,{quote(markup, safe=_UNESCAPED)}"


def _unless_blank(text: str | None) -> str | None:
    return text if text and text.strip() else None

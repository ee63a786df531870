"""The drawings must look the same to SDL as to a browser, and stay easy to edit."""

from xml.etree import ElementTree

import pytest

from sprites.svg import ART

DRAWINGS = sorted(
    file for folder in ("cards", "portraits", "logo") for file in (ART / folder).glob("*.svg")
)
DRAWN_BY_SDL = {"g", "path", "rect", "circle", "ellipse", "defs", "linearGradient", "stop"}


def tag(element):
    return element.tag.removeprefix("{http://www.w3.org/2000/svg}")


@pytest.mark.parametrize("file", DRAWINGS, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_a_drawing_has_named_groups_and_nothing_that_sdl_drops(file):
    root = ElementTree.parse(file).getroot()
    assert root.get("viewBox")
    assert {tag(element) for element in root.iter()} <= DRAWN_BY_SDL | {"svg", "title"}
    assert "rgba(" not in file.read_text(encoding="utf-8")
    names = [element.get("id") for element in root.iter() if tag(element) == "g"]
    assert names
    assert all(names)
    assert len(set(names)) == len(names)

"""Says what a key has done in a text field."""

from typing import NamedTuple

from game.speech.pronounce import spelled
from scenes.widgets.widget import Widget


class Field(NamedTuple):
    text: str = ""
    caret: int = 0

    @classmethod
    def of(cls, widget: Widget | None) -> "Field":
        return cls(getattr(widget, "text", ""), getattr(widget, "caret", 0))


def echo(before: Field, after: Field) -> str:
    """The letter typed, erased or reached. More than one at a time are read as words."""
    old, new = before.text, after.text
    if old == new:
        return "" if before == after else spelled(new[after.caret : after.caret + 1]) or "end"
    start = _shared_start(old, new)
    end = _shared_start(old[start:][::-1], new[start:][::-1])
    if added := new[start : len(new) - end]:
        return added if added[1:] else spelled(added)
    erased = old[start : len(old) - end]
    if erased[1:]:
        return f"{erased}, erased" if new else "blank"
    return f"{spelled(erased)}, erased"


def _shared_start(one: str, other: str) -> int:
    shortest = min(len(one), len(other))
    return next((n for n in range(shortest) if one[n] != other[n]), shortest)

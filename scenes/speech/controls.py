"""What a control is called, aloud."""

import re
from collections.abc import Sequence

from game.speech.pronounce import as_sentences, spelled
from scenes.speech.reading import lines_in
from scenes.widgets.widget import Widget
from sprites.canvas import Canvas

_KEY_NAMES = {"Esc": "Escape", "Bksp": "Backspace", "PgUp": "Page Up", "PgDn": "Page Down"}
_WORD = re.compile(r"\w\w|\d")
"""A lone sign is a picture of the control's name."""


def describe(widget: Widget, among: Sequence[Widget]) -> str:
    """The name comes first, since a listener often moves on as soon as they have heard it."""
    head = ", ".join(filter(None, (widget.spoken_name, widget.role, widget.spoken_value)))
    reason = f"Unavailable: {widget.disabled_reason}" if widget.disabled_reason else ""
    key = _key_for(widget)
    group = widget.group or [other for other in among if other.is_tab_stop or other is widget]
    place = f"{group.index(widget) + 1} of {len(group)}" if len(group) > 2 or widget.group else ""
    return as_sentences(head, reason, *_other_words(widget, head), f"Key {key}" * bool(key), place)


def keys_of(widgets: Sequence[Widget]) -> list[tuple[str, str]]:
    """The keys that would do something now, each with the name of its control."""
    return [(key, one.spoken_name) for one in widgets if one.enabled and (key := _key_for(one))]


def _key_for(widget: Widget) -> str:
    hint = widget.shortcut.hint(widget.host.device) if widget.shortcut else None
    if hint and len(hint) == 1 and not hint.isalnum():
        return spelled(hint)
    return _KEY_NAMES.get(hint, hint) if hint else ""


def _other_words(widget: Widget, said: str) -> list[str]:
    """Whatever else is printed on it, such as a menu entry's second line."""
    if widget.takes_text:
        return []
    canvas = Canvas(widget.host.look)
    widget.paint(canvas, False)
    lines = (line for item in canvas.items for line in lines_in([item]) if _WORD.search(line))
    return [line for line in lines if line.lower() not in said.lower() and line != widget.hint]

"""Reads a display list as lines of speech, so that no screen has to word itself twice."""

import re
from collections.abc import Iterable

from pygame import FRect

from game.captions import spoken_card
from game.words import NO_FIGURE, with_ai_label
from rules.cards import Card
from sprites.canvas import Item, TextItem

_WIDEST_GAP = 520
"""In grid units, between two things that are read as one row."""
_MOST_WORDS_IN_LABEL = 3
_AI_TAG = "AI"
_TAG_REACH = (120, 120)
_SIGNS = {NO_FIGURE: "None", "v": "against"}
_FIGURE = re.compile(r"[+−]?\d|None$")
_SHOUTED = re.compile(r"\b(?!AI\b)[A-Z]{2,}\b")


def lines_in(items: Iterable[Item]) -> list[str]:
    """In the order drawn. A row is one line, and so is a label with its figure under it."""
    lines: list[str] = []
    last: FRect | None = None
    for item in items:
        if not isinstance(item, TextItem):
            continue
        texts = [text for part in item.spoken if (text := _worded(part, item))]
        if not texts:
            continue
        if texts == [_AI_TAG]:
            if last and item.body and last.inflate(_TAG_REACH).colliderect(item.body):
                lines[-1] = with_ai_label(lines[-1], not lines[-1].endswith("(AI)"))
            continue  # beside a portrait, it labels nothing that is read
        if item.body is None:
            lines += texts
        elif last and _goes_on_from(last, lines[-1], item.body, texts[0]):
            lines[-1] = ", ".join([lines[-1].rstrip(":"), *texts])
        else:
            lines.append(", ".join(texts))
        last = item.body
    return lines


def _worded(part: str, item: TextItem) -> str:
    if isinstance(part, Card):
        return spoken_card(part)
    if part in _SIGNS:
        return _SIGNS[part]
    if part in item.words and part.isupper() and not any(map(str.isdigit, part)):
        # It was set in capitals, which a voice would take for initials.
        return _SHOUTED.sub(lambda word: word[0].capitalize(), part)
    return part.strip()


def _goes_on_from(last: FRect, line: str, body: FRect, text: str) -> bool:
    if line.endswith((".", "?", "!")):
        return False
    if abs(body.centery - last.centery) < min(body.h, last.h) / 2:
        return max(body.left - last.right, last.left - body.right) < _WIDEST_GAP
    is_under = 0 < body.centery - last.centery < body.h + last.h
    is_in_column = body.left < last.right and last.left < body.right
    is_label = len(line.split()) <= _MOST_WORDS_IN_LABEL and not any(map(str.isdigit, line))
    return is_under and is_in_column and is_label and bool(_FIGURE.match(text))

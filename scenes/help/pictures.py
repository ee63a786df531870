"""What stands under a help page's words: example hands, a table, or the keys."""

from collections.abc import Sequence
from math import ceil

from pygame import FRect

from game.captions import dealer_words
from rules.cards import Card
from rules.hands import Hand
from scenes.help.topics import FACE_DOWN, Example
from scenes.widgets.grid import grid
from scenes.widgets.skin import felt_swatch
from sprites.badges import PillKind, pill
from sprites.canvas import Canvas
from sprites.cards import CardSize, card_sprite
from sprites.chrome import bar, keycap, rule
from sprites.spoken import spoken_as
from sprites.text import BODY, BUTTON, LABEL, NAME, text_width
from sprites.themes import mix

_EXAMPLE_HEIGHT = 420
_EXAMPLE_GAP = 20
_FELT_HEIGHT = 316
_NOTE_STYLE = BODY.sized(21)
_CELL_STYLE = BODY.sized(25)
_HEAD_STYLE = NAME.sized(25)
_CELL_PADDING = 24
_TALLEST_ROW = 78
_KEY_ROOM = 170


def paint_examples(
    canvas: Canvas, box: FRect, examples: Sequence[Example], columns: int | None = None
) -> None:
    """In the middle of the box, and in one row unless `columns` says otherwise."""
    look, theme = canvas.look, canvas.look.theme
    columns = columns or len(examples)
    height = ceil(len(examples) / columns) * (_EXAMPLE_HEIGHT + _EXAMPLE_GAP) - _EXAMPLE_GAP
    cells = grid(box.inflate(0, height - box.h), len(examples), columns, _EXAMPLE_GAP)
    for cell, example in zip(cells, examples, strict=True):
        felt = canvas.put(felt_swatch(look, cell.w, _FELT_HEIGHT), *cell.midtop, "midtop")
        canvas.text(example.title, felt.centerx, felt.y + 40, BUTTON, None, "center", felt.w - 32)
        count = len(example.hands)
        size = CardSize.L if count == 1 else CardSize.M
        for lane, hand in zip(
            grid(felt.inflate(-8, 0), count, count, 0), example.hands, strict=True
        ):
            _paint_hand(canvas, hand.split(), lane.centerx, felt.y + 170, size)
        note = cell.inflate(-_EXAMPLE_GAP / 2, 0).move_to(top=felt.bottom + 14)
        canvas.paragraph(example.note, *note.topleft, note.w, _NOTE_STYLE, theme.muted, "center")


def badge_for(names: Sequence[str]) -> tuple[str, PillKind]:
    hand = Hand.of(Card(name) for name in names if name != FACE_DOWN)
    if len(hand.cards) == 1:
        return dealer_words(hand), PillKind.PLAIN
    if hand.is_natural:
        return "Blackjack", PillKind.NATURAL
    if hand.is_bust:
        return f"Bust {hand.total}", PillKind.BUST
    return f"{'Soft' if hand.is_soft else 'Hard'} {hand.total}", PillKind.PLAIN


def _paint_hand(canvas: Canvas, names: Sequence[str], x: float, y: float, size: CardSize) -> None:
    step = size.step * 1.3 if size is CardSize.L else size.step
    for index, name in enumerate(names):
        card = None if name == FACE_DOWN else Card(name)
        offset = (index - (len(names) - 1) / 2) * step
        canvas.put(card_sprite(canvas.look, card, size), x + offset, y)
    text, kind = badge_for(names)
    canvas.put(pill(canvas.look, text, kind, 24), x, y + size.height / 2 + 10)


def paint_table(canvas: Canvas, box: FRect, rows: Sequence[Sequence[str]]) -> None:
    head, *body = rows
    lines = (
        ", ".join(f"{a}: {b}".lstrip(": ") for a, b in zip(head, row, strict=True)) for row in body
    )
    with spoken_as(canvas, *lines):
        _paint_columns(canvas, box, rows)


def _paint_columns(canvas: Canvas, box: FRect, rows: Sequence[Sequence[str]]) -> None:
    """Columns share the width by what they hold. A column of figures is set to the right."""
    look, theme = canvas.look, canvas.look.theme
    pitch = min(box.h / len(rows), _TALLEST_ROW)
    stripe = bar(look, box.w, pitch, mix(theme.panel_top, theme.muted, 0.08), 6)
    for index in range(1, len(rows), 2):
        canvas.put(stripe, box.x, box.y + index * pitch, "topleft")
    canvas.put(rule(look, box.w), box.centerx, box.y + pitch)

    columns = list(zip(*rows, strict=True))
    needs = [max(text_width(look, text, _HEAD_STYLE) for text in column) for column in columns]
    spare = (box.w - sum(needs)) / len(columns)
    left = box.x
    for column, need in zip(columns, needs, strict=True):
        width = need + spare
        is_figures = all(text.lstrip("+−").isdigit() for text in column[1:])
        x = left + width - _CELL_PADDING if is_figures else left + _CELL_PADDING
        anchor = "midright" if is_figures else "midleft"
        canvas.text(column[0], x, box.y + pitch / 2, LABEL.sized(19), theme.metal, anchor)
        style = _HEAD_STYLE if is_figures or column is columns[0] else _CELL_STYLE
        for index, text in enumerate(column[1:], start=1):
            colour = {"+": theme.good, "−": theme.loss}.get(text[0])
            y = box.y + (index + 0.5) * pitch
            canvas.text(text, x, y, style, colour, anchor, width - _CELL_PADDING)
        left += width


def paint_keys(
    canvas: Canvas, box: FRect, keys: Sequence[tuple[str, str]], columns: int = 3
) -> None:
    look = canvas.look
    rows = ceil(len(keys) / columns)
    cells = grid(box, rows * columns, columns, 24)
    for index, (key, meaning) in enumerate(keys):
        column, row = divmod(index, rows)
        cell = cells[row * columns + column]
        cap, left = keycap(look, key, look.theme.metal), cell.x + _KEY_ROOM
        with spoken_as(canvas, f"{key}: {meaning}"):
            canvas.put(cap, cell.x + _KEY_ROOM / 2 - 8, cell.centery)
            canvas.text(meaning, left, cell.centery, _CELL_STYLE, max_width=cell.right - left)
        canvas.put(rule(look, cell.w), cell.centerx, cell.y - 12, alpha=110)

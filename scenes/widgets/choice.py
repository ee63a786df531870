"""A row or grid of options, of which one is selected."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, TypeVar

from pygame import FRect
from pygame.typing import RectLike

from scenes.widgets import skin
from scenes.widgets.grid import grid
from scenes.widgets.widget import Widget
from sprites.canvas import Canvas
from sprites.sprite import Sprite
from sprites.text import NAME
from sprites.themes import mix

T = TypeVar("T")

_STYLE = NAME.sized(22)
_PADDING = 8
_DISABLED_INK = 0.42


class Choice(Generic[T]):
    """`options` maps each value to its label. With `face`, options are round pictures.

    Each option is a target of its own, so arrows move over them without selecting any.
    Tab stops only at the selected one. An `inset` choice lies in a dark tray, so that it reads
    on top of a button.
    """

    def __init__(
        self,
        rect: RectLike,
        name: str,
        options: Mapping[T, str],
        value: T,
        on_change: Callable[[T], object],
        *,
        columns: int | None = None,
        gap: float = 8,
        face: Callable[[T], Sprite] | None = None,
        inset: bool = False,
    ) -> None:
        self.options = options
        self.on_change = on_change
        self.face = face
        self.tray = FRect(rect).inflate(2 * gap, 2 * gap) if inset else None
        self._value = value
        cells = grid(FRect(rect), len(options), columns or len(options), gap)
        self.parts: Sequence[Widget] = [
            _Option(cell, f"{name}: {options[option]}", self, option)
            for cell, option in zip(cells, options, strict=True)
        ]
        for option in self.parts:
            option.group = self.parts

    @property
    def value(self) -> T:
        return self._value

    @value.setter
    def value(self, value: T) -> None:
        if value != self._value:
            self._value = value
            self.parts[0].invalidate()

    @property
    def selected(self) -> Widget:
        """The selected option's widget (or the first), to give the focus to."""
        values = list(self.options)
        return self.parts[values.index(self._value) if self._value in values else 0]


class _Option(Widget, Generic[T]):
    def __init__(self, rect: FRect, name: str, choice: Choice[T], value: T) -> None:
        super().__init__(rect, name, key=value)
        self._choice = choice
        self._value = value

    @property
    def is_tab_stop(self) -> bool:
        return self._choice.selected is self

    @property
    def role(self) -> str:
        return "option"

    @property
    def spoken_value(self) -> str:
        return "selected" if self._value == self._choice.value else "not selected"

    def activate(self) -> None:
        if self._value != self._choice.value:
            self._choice.value = self._value
            self._choice.on_change(self._value)

    def paint(self, canvas: Canvas, focused: bool) -> None:
        look, rect, choice = canvas.look, self.rect, self._choice
        selected = self._value == choice.value
        lit = self.hovered or self.held
        if choice.tray and self is choice.parts[0]:
            canvas.put(skin.segment(look, *choice.tray.size, False, False), *choice.tray.center)
        if choice.face:
            picture = canvas.put(choice.face(self._value), *rect.center)
            if selected or lit:
                canvas.put(skin.circlet(look, picture.w), *rect.center)
            if selected:
                canvas.put(skin.tick(look), picture.right + 4, picture.bottom + 4, "bottomright")
            return
        canvas.put(skin.segment(look, *rect.size, selected, lit), *rect.center)
        colour = look.theme.ink if selected else look.theme.text
        if not self.enabled:
            colour = mix(look.theme.panel_bottom, colour, _DISABLED_INK)
        label = choice.options[self._value]
        canvas.text(label, *rect.center, _STYLE, colour, "center", rect.w - 2 * _PADDING)

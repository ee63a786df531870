"""A line to type or paste into."""

from collections.abc import Callable, Hashable

from pygame.typing import RectLike

from game.shell.inputs import Device, Intent, Pad, Press, Typed
from scenes.fields.screen_keyboard import ScreenKeyboard
from scenes.widgets.line_editor import LineEditor
from scenes.widgets.widget import Shortcut, Widget
from sprites.canvas import Canvas
from sprites.shapes import Point

# Every other key is for typing, and so cannot be a shortcut.
_PASSED_ON = (Intent.UP, Intent.DOWN, Intent.NEXT, Intent.PREVIOUS, Intent.BACK, Intent.HELP)


class TextEntry(Widget):
    """Holds only printable text on one line, whatever is pasted. Enter submits it.

    Its shortcut gives it the focus. Used by pad or by touch, it opens a keyboard on screen.
    Its text outlasts a rebuild of the screen.
    """

    takes_text = True

    def __init__(
        self,
        rect: RectLike,
        name: str,
        on_submit: Callable[[str], object],
        *,
        text: str = "",
        placeholder: str = "",
        max_length: int = 280,
        on_change: Callable[[str], object] | None = None,
        shortcut: Shortcut | None = None,
        key: Hashable = None,
    ) -> None:
        super().__init__(rect, name, shortcut=shortcut, sound=None, key=key)
        self.on_submit = on_submit
        self.on_change = on_change
        self._editor = LineEditor(text, placeholder, max_length)
        self._composed_at: float | None = None

    @property
    def text(self) -> str:
        return self._editor.text

    @text.setter
    def text(self, text: str) -> None:
        self._editor.replace(text)
        self.invalidate()

    @property
    def caret(self) -> int:
        """An index into `text`."""
        return self._editor.caret

    def take_over(self, previous: Widget) -> None:
        if isinstance(previous, TextEntry):
            self._editor = previous._editor

    def activate(self) -> None:
        self.host.focus(self)
        if self.host.device in (Device.PAD, Device.TOUCH):
            services = self.host.services
            self.host.open(ScreenKeyboard(services, self.name, self._editor, self._finish))

    def drag(self, point: Point) -> None:
        self._editor.place_caret(self.host.look, self.rect, point[0])
        self.invalidate()

    def take(self, event: Press | Typed) -> bool:
        if isinstance(event, Press):
            if self._is_for_input_method(event):
                return True
            if event.pad is Pad.A:
                self.activate()
                return True
            if not event.code or event.intent in _PASSED_ON:
                return False
            if event.key == "enter":
                self.on_submit(self.text)
                return True
        elif self._editor.is_composing:
            self._composed_at = self.host.now
        before = self.text
        self._editor.take(event)
        self.invalidate()
        if self.on_change and self.text != before:
            self.on_change(self.text)
        return True

    def paint(self, canvas: Canvas, focused: bool) -> None:
        self._editor.paint(canvas, self.rect, focused and self.enabled)

    def _is_for_input_method(self, press: Press) -> bool:
        """Some systems pass on its keys as well, before the word that they end or just after."""
        ends_word = press.key in ("enter", "escape") and self._composed_at == self.host.now
        return bool(press.code) and (self._editor.is_composing or ends_word)

    def _finish(self, submitted: bool) -> None:
        if self.on_change:
            self.on_change(self.text)
        if submitted:
            self.on_submit(self.text)

"""A screen's widgets: which one is under the pointer, which has the focus, what a key reaches."""

from collections.abc import Callable

import pygame

from game.shell.focus import nearest, next_focus
from game.shell.inputs import MOVES, Device, Intent, Pointer, PointerPhase, Press, Typed
from game.shell.keyboard import PASTE
from scenes.widgets.elements import manager
from scenes.widgets.notes import paint_reason
from scenes.widgets.widget import Host, Widget
from sounds.cues import Cue
from sprites.canvas import Canvas

LEAST_TARGET = 44  # points on screen, each way
REASON_SECONDS = 2.5


class Form:
    """The focus is on `chosen` if the player has put it somewhere, and otherwise on the default."""

    def __init__(
        self, host: Host, default_focus: Callable[[], Widget | None], clicks_move_focus: bool
    ) -> None:
        self.widgets: list[Widget] = []
        self._clicks_move_focus = clicks_move_focus
        self._host = host
        self._default_focus = default_focus
        self._chosen: Widget | None = None
        self._refused: Widget | None = None
        self._refused_until = 0.0
        self._visited: Widget | None = None
        """The disabled widget that the pointer or the focus came to, not one that came to them."""
        self._position = Pointer(PointerPhase.GONE).position
        self._typing = False

    @property
    def shown(self) -> list[Widget]:
        return [widget for widget in self.widgets if widget.visible]

    @property
    def chosen(self) -> Widget | None:
        if self._chosen and not self._chosen.visible:
            self._chosen = None
        return self._chosen

    @property
    def focused(self) -> Widget | None:
        widget = self.chosen or self._default_focus()
        return widget if widget and widget.visible else None

    def add(self, widget: Widget) -> None:
        widget.attach(self._host)
        self.widgets.append(widget)

    def focus(self, widget: Widget | None) -> None:
        if widget is not self._chosen:
            self._chosen = widget
            self._host.invalidate()

    def rebuild(self, build: Callable[[], None]) -> None:
        """Replace the widgets with those that `build` adds, keeping focus, text and a press."""
        before, chosen = self.widgets, self.chosen
        self.clear()
        build()
        # Like widgets pair off in order, so the third row's button is still the third.
        waiting = list(before)
        for widget in self.widgets:
            if previous := next((old for old in waiting if widget.succeeds(old)), None):
                waiting.remove(previous)
                widget.take_over(previous)
                if (widget.name, widget.area) == (previous.name, previous.area):
                    widget.element.take_over(previous.element)
                if previous is chosen and self._chosen is None:
                    self._chosen = widget

    def clear(self) -> None:
        for widget in self.widgets:
            widget.detach()
        self.widgets = []
        self._chosen = self._refused = self._visited = None

    def let_go(self) -> None:
        """Another scene has the input now."""
        self.point(Pointer(PointerPhase.GONE))
        self._set_typing(False)

    def update(self, now: float) -> None:
        if self._refused and now >= self._refused_until:
            self._refused = None
            self._host.invalidate()

    def use(self, widget: Widget) -> None:
        """Activate a widget, or have it say why not."""
        self._host.invalidate()
        if not widget.enabled:
            self._refused, self._refused_until = widget, self._host.now + REASON_SECONDS
            self._host.play(Cue.REFUSED)
            self._host.services.speech.say(widget.disabled_reason or "")
            return
        self._refused = None
        if widget.sound:
            self._host.play(widget.sound)
        widget.activate()

    def point(self, pointer: Pointer) -> None:
        look = self._host.look
        reach = round(LEAST_TARGET * look.density)
        aim = (
            None
            if pointer.phase is PointerPhase.GONE
            else nearest(self.shown, pointer.position, reach)
        )
        if aim is not nearest(self.shown, self._position, reach):
            self._visit(aim)
        self._position = pointer.position
        before = self._pointer_states()
        manager().point(pointer, aim.element if aim else None)
        if self._pointer_states() != before:
            self._host.invalidate()
        if pointer.phase is PointerPhase.DOWN:
            self._focus_by_pointer(aim)
        elif pointer.phase is PointerPhase.RIGHT_CLICK and aim and aim.takes_text and aim.enabled:
            self.focus(aim)
            aim.take(PASTE)
        if held := next((widget for widget in self.widgets if widget.held), None):
            held.drag(look.to_grid(pointer.position))
        elif aim and aim.element.pressed:
            self.use(aim)

    def take(self, event: Press | Typed) -> bool:
        """Offer a key to the focused widget, the shortcuts and the focus, in that order."""
        focused = self.focused
        if focused and focused.enabled and focused.take(event):
            return True
        if isinstance(event, Typed):
            return False
        if focused and focused.takes_text and event.key == "escape" and not self._clicks_move_focus:
            self.focus(None)
            return True
        if widget := self._called_by(event):
            self.use(widget)
            return True
        if event.intent in MOVES:
            self._move(focused, event.intent)
            return True
        return False

    def paint(self, canvas: Canvas, active: bool) -> None:
        """Paint the widgets; and if the screen has the input, the focus and any reason why not."""
        focused = self.focused if active else None
        shown = self.shown
        for widget in shown:
            widget.paint(canvas, widget is focused)
        if not active:
            return
        self._set_typing(bool(focused and focused.takes_text))
        steering = self._host.device in (Device.KEYBOARD, Device.PAD)
        if focused and steering:
            focused.paint_focus(canvas)
        pointed = next((w for w in shown if w.element.hovered or w.element.held), None)
        if self._visited and (self._visited.enabled or not self._visited.visible):
            self._visited = None
        under = self.chosen if steering else pointed
        for asked in (self._refused, under if under is self._visited else None):
            if asked and asked.visible and asked.disabled_reason:
                paint_reason(canvas, asked.disabled_reason, asked.rect)
                break

    def _called_by(self, press: Press) -> Widget | None:
        """The widget whose shortcut this is. Enter and A stay with a focus that has been moved."""
        if press.intent is Intent.CONFIRM and self.chosen:
            return None
        called = [w for w in self.shown if w.shortcut and w.shortcut.matches(press)]
        return next((widget for widget in called if widget.enabled), called[0] if called else None)

    def _move(self, focused: Widget | None, move: Intent) -> None:
        targets = self.shown
        if move in (Intent.NEXT, Intent.PREVIOUS):
            targets = [widget for widget in targets if widget.is_tab_stop or widget is focused]
        elif self._host.services.speech.is_on and self._host.device is Device.KEYBOARD:
            # A listener cannot see what lies where, so the arrows go through everything in order.
            move = Intent.NEXT if move in (Intent.DOWN, Intent.RIGHT) else Intent.PREVIOUS
        self._refused = None
        self.focus(next_focus(targets, focused, move))
        self._visit(self._chosen)
        self._host.invalidate()

    def _visit(self, widget: Widget | None) -> None:
        self._visited = widget if widget and not widget.enabled else None

    def _focus_by_pointer(self, aim: Widget | None) -> None:
        keeps_focus = aim and (self._clicks_move_focus or aim.takes_text)
        self.focus(aim if keeps_focus else None)

    def _pointer_states(self) -> list[tuple[bool, bool]]:
        return [(widget.element.hovered, widget.element.held) for widget in self.widgets]

    def _set_typing(self, typing: bool) -> None:
        if typing != self._typing:
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

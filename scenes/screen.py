"""The base of every scene: it lays out on the grid, holds widgets and paints a canvas."""

import re
from collections.abc import Sequence
from typing import ClassVar, Protocol, TypeVar

from game.shell.budget import Chore
from game.shell.compositor import DisplayList
from game.shell.inputs import Device, Input, Intent, Pointer, Press, Typed
from game.shell.scene import Scene
from game.speech.keys import Ask
from game.speech.queue import Kind
from game.store.preferences import Preferences
from scenes.services import NO_CASH_VALUE, Services
from scenes.speech.narrator import Narrator
from scenes.widgets.busy import BusySign
from scenes.widgets.button import Button
from scenes.widgets.form import Form
from scenes.widgets.notes import Toasts, paint_warning
from scenes.widgets.widget import Widget
from sounds.cues import Cue
from sprites.badges import PillKind, pill
from sprites.canvas import Canvas
from sprites.look import GRID_WIDTH, Look
from sprites.text import CAPTION


class Control(Protocol):
    """A widget, or a group of them."""

    @property
    def parts(self) -> Sequence[Widget]: ...


C = TypeVar("C", bound=Control)

_MOST_CONTROLS_ON_A_READ_SCREEN = 6


class Screen(Scene):
    """Override `build` to add widgets and `paint` to draw; call `invalidate` when it is stale.

    `build` runs before the screen is first shown, again whenever `look` changes, and on
    `rebuild`. A key goes to the focused widget, then to shortcuts, then to `press`.
    Overrides of `enter`, `leave`, `close` and `update` must call the base's.

    What it paints is read to a listener. Override the `spoken_` hooks only where that reads badly.
    """

    clicks_move_focus: ClassVar[bool] = True
    """If False, a click sends the focus back to `default_focus`, so Enter keeps one meaning."""
    has_logo_on_left: ClassVar[bool] = False

    look: Look

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services = services
        self.form = Form(self, self.default_focus, self.clicks_move_focus)
        self.narrator = Narrator(self)
        self.busy_sign = BusySign()
        self._toasts = Toasts()
        self._built = False
        self._closed = False

    def build(self) -> None:
        """Add the widgets, in Tab order, and work out the layout in grid units."""

    def paint(self, canvas: Canvas) -> None:
        """Draw what lies under the widgets."""

    def paint_over(self, canvas: Canvas) -> None:
        """Draw what lies over the widgets."""

    def look_for(self, size: tuple[int, int]) -> Look:
        """It must be the same object until something changes."""
        return self.services.look(size)

    def default_focus(self) -> Widget | None:
        """Where the focus is until the player moves it. It is asked afresh at every use."""
        shown = self.form.shown
        primary = (widget for widget in shown if isinstance(widget, Button) and widget.primary)
        return next(primary, shown[0] if shown else None)

    def press(self, press: Press) -> None:
        """A key or pad button that no widget wanted."""
        if press.intent is Intent.CONFIRM:
            self.confirm()
        elif press.intent is Intent.BACK:
            self.back()
        elif press.intent is Intent.MENU:
            self.menu()
        elif press.intent is Intent.HELP:
            self.help()

    def confirm(self) -> None:
        """Enter, Space or A. `form.chosen` is None unless the player has moved the focus."""
        if widget := self.form.focused:
            self.form.use(widget)

    def back(self) -> None:
        """Esc or B. The last screen stays."""
        if len(self.services.app.stack) > 1:
            self.dismiss()

    def menu(self) -> None:
        """Start on a pad."""

    def help(self) -> None:
        """F1, or Select on a pad."""
        if not self.overlay:
            self.services.navigator.help()

    def warn(self, notices: list[str]) -> None:
        """Pass on what the store has to say, such as that the disk is full."""
        for notice in notices:
            self.toast(notice)

    @property
    def spoken_title(self) -> str:
        """Its `title`, or else the words of its class's name."""
        words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", type(self).__name__)
        return getattr(self, "title", "") or words.capitalize()

    def spoken_lines(self) -> list[str]:
        """Its text, for a listener to go through line by line."""
        return self.narrator.lines

    def spoken_intro(self) -> list[str] | None:
        """What is read between its title and its focus. None puts off all three for now.

        On a screen full of controls, the text is mostly their headings.
        """
        stops = sum(widget.is_tab_stop for widget in self.form.shown)
        is_menu = stops > _MOST_CONTROLS_ON_A_READ_SCREEN and self.clicks_move_focus
        return [] if is_menu and not self.overlay else self.spoken_body()

    def spoken_body(self) -> list[str]:
        """Its text, without what every screen has."""
        known = (self.spoken_title, NO_CASH_VALUE)
        return [line for line in self.spoken_lines() if line not in known]

    def spoken_news(self) -> list[str]:
        """Any line that comes to be among these is spoken."""
        return self.spoken_lines()

    def spoken_task(self) -> list[str]:
        """What it is waiting for, where its focus does not say."""
        return []

    def spoken_focus(self) -> Widget | None:
        return self.form.focused

    def spoken_answer(self, ask: Ask) -> list[str]:
        """To a question about the table. A screen that lies over one passes it down."""
        screens = [scene for scene in self.services.app.stack if isinstance(scene, Screen)]
        place = screens.index(self)
        return screens[place - 1].spoken_answer(ask) if place else []

    def after_intro(self) -> None:
        """A listener has just been told that this screen is on top."""

    @property
    def preferences(self) -> Preferences:
        return self.services.preferences

    @property
    def device(self) -> Device:
        return self.services.app.device

    @property
    def now(self) -> float:
        return self.services.app.now

    def add(self, control: C) -> C:
        for widget in control.parts:
            self.form.add(widget)
        self.invalidate()
        return control

    def rebuild(self) -> None:
        if self._built and not self._closed:
            self.form.rebuild(self.build)
            self.invalidate()

    def put_off(self, chore: Chore, frames_waited: int) -> bool:
        """For a layer that may come a few frames late, since one event changes many at once."""
        if is_put_off := self.services.app.budget.put_off(chore, frames_waited):
            self.invalidate()
        return is_put_off

    def focus(self, widget: Widget | None) -> None:
        """Move the focus; None sends it back to the default."""
        self.form.focus(widget)

    def open(self, scene: Scene) -> None:
        self.services.app.stack.push(scene)

    def dismiss(self) -> None:
        """Close this screen, and any that are open above it."""
        self.services.app.stack.remove(self)

    def play(self, cue: Cue) -> None:
        self.services.mixer.play(cue)

    def toast(self, text: str) -> None:
        self._toasts.add(text)
        self.services.speech.say(text, Kind.NOTICE)

    def paint_notice(self, canvas: Canvas, x: float = GRID_WIDTH / 2, y: float = 1054) -> None:
        canvas.text(NO_CASH_VALUE, x, y, CAPTION, self.look.theme.muted, "center")

    def resize(self, size: tuple[int, int]) -> None:
        super().resize(size)
        self._follow_look()

    def enter(self) -> None:
        self._follow_look()
        self.narrator.arrive()

    def leave(self) -> None:
        self.form.let_go()

    def close(self) -> None:
        self._closed = True
        self.form.clear()

    def update(self, now: float) -> None:
        self.form.update(now)
        if not self.covered and (notices := self.services.store.take_notices(with_alerts=False)):
            self.warn(notices)
        if self._toasts.update(now) | self.busy_sign.update(now):
            self.invalidate()
        if not self.covered:
            self.narrator.update()

    def receive(self, event: Input) -> None:
        if not self.narrator.take(event):
            self.handle(event)

    def handle(self, event: Input) -> None:
        if isinstance(event, Pointer):
            self.form.point(event)
        elif isinstance(event, Typed):
            self.form.take(event)
        elif isinstance(event, Press) and not self.form.take(event):
            self.press(event)

    def draw(self) -> DisplayList:
        self._follow_look()
        canvas = Canvas(self.look)
        self.paint(canvas)
        under_controls = len(canvas.items)
        self.form.paint(canvas, active=not self.covered)
        over_controls = len(canvas.items)
        self.paint_over(canvas)
        if (reminder := self.services.reminder) and not self.overlay:
            canvas.put(pill(self.look, reminder, PillKind.ACTIVE, 18), GRID_WIDTH / 2, 2, "midtop")
        if (warning := self.services.store.warning) and not self.covered:
            under = next(iter(self.services.app.stack.visible), self)
            paint_warning(canvas, warning, isinstance(under, Screen) and under.has_logo_on_left)
        if self.services.speech.is_on:
            self.narrator.see(canvas.items[:under_controls] + canvas.items[over_controls:])
        self._toasts.paint(canvas)
        return canvas.items

    def _follow_look(self) -> None:
        look = self.look_for(self.size)
        if not self._built or look is not self.look:
            self.look = look
            self._built = True
            self.rebuild()

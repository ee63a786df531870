"""What every control has in common."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

from pygame import FRect, Rect
from pygame.typing import RectLike

from game.shell.inputs import Device, Pad, Press, Typed
from game.shell.scene import Scene
from scenes.services import Services
from scenes.widgets.elements import ButtonElement, manager
from sounds.cues import Cue
from sprites.canvas import Canvas
from sprites.chrome import focus_ring
from sprites.look import Look
from sprites.shapes import Point

T = TypeVar("T")

_KEY_HINTS = {"escape": "Esc", "backspace": "Bksp", "pageup": "PgUp", "pagedown": "PgDn"}


@dataclass(frozen=True, slots=True)
class Shortcut:
    """A key, named as in `Press.key`, and a pad button that do the same thing."""

    key: str | None = None
    pad: Pad | None = None

    def matches(self, press: Press) -> bool:
        if press.pad:
            return press.pad is self.pad
        return press.key is not None and press.key == self.key

    def hint(self, device: Device) -> str | None:
        """What to print on a keycap for whoever holds this device."""
        if device is Device.PAD:
            return self.pad
        if device is Device.TOUCH or self.key is None:
            return None
        return _KEY_HINTS.get(self.key, self.key.capitalize())


class Host(Protocol):
    """What a widget needs from its screen."""

    services: Services
    look: Look

    @property
    def device(self) -> Device: ...

    @property
    def now(self) -> float: ...

    def invalidate(self) -> None: ...

    def play(self, cue: Cue) -> None: ...

    def focus(self, widget: Widget | None) -> None: ...

    def open(self, scene: Scene) -> None: ...


class Shown(Generic[T]):
    """A widget's attribute that is on screen. Changing it redraws; setting it again is free."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    if TYPE_CHECKING:  # with no getter, Python reads the widget's own dictionary, far faster

        def __get__(self, widget: Widget, owner: type) -> T: ...

    def __set__(self, widget: Widget, value: T) -> None:
        if widget.__dict__.setdefault(self._name, value) != value:
            widget.__dict__[self._name] = value
            widget.invalidate()


class Widget:
    """Something to click, touch or focus. `rect` is in grid units.

    `name` is what a person calls it, so it may be reworded. After a rebuild, the focus and typed
    text find it by its class, its `key` and its order among the like. So only a widget that comes
    and goes, or follows one that does, needs a key.
    A widget with a `disabled_reason` can still be focused, and gives the reason when used.
    """

    visible = Shown[bool]()
    disabled_reason = Shown[str | None]()
    takes_text = False
    group: Sequence[Widget] = ()
    """The options among which this is one, if it is."""
    about = ""
    """For a listener: what it acts on, where only its place on the screen says so."""

    host: Host
    area: Rect  # in pixels
    element: ButtonElement

    def __init__(
        self,
        rect: RectLike,
        name: str,
        *,
        shortcut: Shortcut | None = None,
        disabled_reason: str | None = None,
        sound: Cue | None = Cue.CLICK,
        key: Hashable = None,
    ) -> None:
        self._attached = False
        self.rect = FRect(rect)
        self.name = name
        self.key = key
        self.shortcut = shortcut
        self.disabled_reason = disabled_reason
        self.visible = True
        self.sound = sound

    @property
    def parts(self) -> Sequence[Widget]:
        return (self,)

    @property
    def enabled(self) -> bool:
        return self.disabled_reason is None

    @property
    def hovered(self) -> bool:
        return self.element.hovered and self.enabled

    @property
    def held(self) -> bool:
        return self.element.held and self.enabled

    @property
    def hint(self) -> str | None:
        return self.shortcut.hint(self.host.device) if self.shortcut else None

    @property
    def is_tab_stop(self) -> bool:
        return True

    @property
    def role(self) -> str:
        """What kind of control it is, to a listener."""
        return "text field" if self.takes_text else "button"

    @property
    def spoken_name(self) -> str:
        return f"{self.name}, {self.about}" if self.about else self.name

    @property
    def spoken_value(self) -> str:
        return (getattr(self, "text", "") or "blank") if self.takes_text else ""

    def attach(self, host: Host) -> None:
        self.host = host
        self.area = host.look.rect(*self.rect)
        self.element = ButtonElement(self.area)
        self._attached = True

    def detach(self) -> None:
        self._attached = False
        manager().discard(self.element)

    def invalidate(self) -> None:
        if self._attached:
            self.host.invalidate()

    def succeeds(self, previous: Widget) -> bool:
        return type(self) is type(previous) and self.key == previous.key

    def take_over(self, previous: Widget) -> None:
        """Carry on from the widget that this one was before the screen was rebuilt."""

    def activate(self) -> None:
        """It was clicked, confirmed or called by its shortcut, while enabled."""

    def drag(self, point: Point) -> None:
        """The pointer went down on it, or has moved since, and is at this grid point."""

    def take(self, event: Press | Typed) -> bool:
        """Have first go at a key while focused, and say whether it was used."""
        return False

    def paint(self, canvas: Canvas, focused: bool) -> None:
        raise NotImplementedError

    def paint_focus(self, canvas: Canvas) -> None:
        canvas.put(focus_ring(canvas.look, *self.rect.size), *self.rect.center)

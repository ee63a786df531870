"""The lobby's column of buttons: wide doors into games, and small links below them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect

from scenes.navigator import Place
from scenes.screen import Screen
from scenes.widgets.button import Button, Callback
from scenes.widgets.grid import grid
from scenes.widgets.widget import Host

MENU = FRect(58, 392, 724, 624)
INSET_GAP = 6
_INSET_MARGIN = 18
_DOOR_HEIGHT = 108  # at most; a full menu shrinks to fit
_LABEL_SHARE = 0.34  # of a door's height, however large the text is set
_LINK_HEIGHT = 70
_GAP = 14  # with a link's height, a fingertip in the smallest window
_CLOSE_GAP = 7  # between doors whose two lines need the height
_ROOMY_PITCH = 100
_MOST_IN_ONE_ROW = 3


@dataclass(frozen=True, slots=True)
class Inset:
    """A control that is set into the right end of a door."""

    size: tuple[float, float]
    add: Callable[[FRect, Button], None]


@dataclass(frozen=True, slots=True)
class Entry:
    """With a `detail` it is a door, a wide way into a game; without, a small link below those.

    It is left out if it needs a `place` that the navigator does not offer.
    """

    label: str
    action: Callback
    detail: str | None = None
    icon: str | None = None
    place: Place | None = None
    inset: Inset | None = None


class _Door(Button):
    """Only what its inset leaves free is a target, so a finger that misses starts no game."""

    def attach(self, host: Host) -> None:
        super().attach(host)
        look = host.look
        largest = max(self.rect.h * _LABEL_SHARE, look.smallest_text)
        while self.detail and look.text_size(self._style.size) > largest:
            self._style = self._style.sized(self._style.size - 1)
        self.area.w -= host.look.px(self._spare)


def add_entries(screen: Screen, entries: Sequence[Entry]) -> None:
    """The first door is the primary button."""
    doors = [entry for entry in entries if entry.detail]
    links = [entry for entry in entries if not entry.detail]
    for entry, rect in zip(doors + links, lay_out(len(doors), len(links)), strict=True):
        place = FRect((0, 0), entry.inset.size if entry.inset else (0, 0))
        place.midright = rect.right - _INSET_MARGIN, rect.centery
        door = _Door(
            rect,
            entry.label,
            entry.action,
            detail=entry.detail,
            icon=entry.icon,
            primary=entry is doors[0],
            spare=rect.right - place.left + INSET_GAP if entry.inset else 0,
            key=entry.icon,
        )
        screen.add(door)
        if entry.inset:
            entry.inset.add(place, door)


def lay_out(doors: int, links: int) -> list[FRect]:
    """A place for each door, and then for each link. Only doors shrink to make room."""
    rows = [links // 2, links - links // 2] if links > _MOST_IN_ONE_ROW else [links] * bool(links)
    for_links = len(rows) * (_LINK_HEIGHT + _GAP)
    pitch = min(_DOOR_HEIGHT + _GAP, (MENU.h - for_links) // doors)
    y = MENU.y + (MENU.h - for_links - doors * pitch) // 3
    height = pitch - (_GAP if pitch >= _ROOMY_PITCH else _CLOSE_GAP)
    places = [FRect(MENU.x, y + door * pitch, MENU.w, height) for door in range(doors)]
    y += doors * pitch + _GAP
    for across in rows:
        places += grid(FRect(MENU.x, y, MENU.w, _LINK_HEIGHT), across, across, _GAP)
        y += _LINK_HEIGHT + _GAP
    return places

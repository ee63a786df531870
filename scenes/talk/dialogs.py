"""Muting, hiding, and quick phrases for players with no keyboard."""

from collections.abc import Callable
from functools import partial
from math import ceil

from pygame import FRect

from game.channels.channel import Channel
from game.room.members import LineKind
from game.room.view import RoomView
from game.words import with_ai_label
from scenes.dialogs import BUTTON_HEIGHT, GAP, Dialog, Menu, MenuItem
from scenes.services import Services
from scenes.widgets.button import Button
from scenes.widgets.grid import grid
from scenes.widgets.toggle import Toggle

QUICK_PHRASES = ("Hello!", "Good luck!", "Nice hand!", "Unlucky.", "One moment.", "Good game!")
MOST_SPEAKERS = 12


class MuteDialog(Dialog):
    width = 1240

    def __init__(self, services: Services, channel: Channel, view: RoomView) -> None:
        super().__init__(services, "Mute and hide", "This changes only what you see.")
        self._channel = channel
        labels: dict[str | None, str] = {None: "the dealer"}
        labels |= {one.name: with_ai_label(one.name, one.is_ai) for one in view.members}
        # Someone who has left may still have words on the screen.
        labels |= {one.name: one.name for one in view.lines if one.kind is LineKind.CHAT}
        if own := view.member(channel.you):
            del labels[own.name]
        self._speakers = dict(list(labels.items())[:MOST_SPEAKERS])

    def body_height(self) -> float:
        return self._rows * (BUTTON_HEIGHT + GAP) + BUTTON_HEIGHT

    @property
    def _rows(self) -> int:
        return 1 + ceil(len(self._speakers) / 2)

    def build_body(self, body: FRect) -> None:
        cells = grid(body, 2 * (self._rows + 1), 2, GAP)
        change, preferences = self.services.change, self.preferences
        self.add(
            Toggle(
                cells[0],
                "Show AI banter",
                preferences.show_banter,
                lambda on: change(show_banter=on),
            )
        )
        self.add(
            Toggle(
                cells[1],
                "Show dealer commentary",
                preferences.show_commentary,
                lambda on: change(show_commentary=on),
            )
        )
        for cell, (name, label) in zip(cells[2:], self._speakers.items(), strict=False):
            is_muted = name in self._channel.muted
            self.add(Toggle(cell, f"Mute {label}", is_muted, partial(self._mute, name)))
        done = cells[-2].union(cells[-1]).scale_by(0.4, 1)
        self.add(Button(done, "Done", self.back, primary=True))

    def _mute(self, name: str | None, is_muted: bool) -> None:
        (self._channel.muted.add if is_muted else self._channel.muted.discard)(name)
        for scene in self.services.app.stack:
            scene.invalidate()


def phrase_menu(services: Services, say: Callable[[str], None]) -> Menu:
    items = [MenuItem(phrase, partial(say, phrase)) for phrase in QUICK_PHRASES]
    return Menu(services, "Say", [*items, MenuItem("Cancel")])

"""Serves a room to its browsers: one picture for all, then a small frame for each player."""

import logging
import math
from collections.abc import Sequence

import msgspec

from game.net.protocol import Cause, Rejected
from game.relay.visitor import Feed, Role, Visitor, deliver
from game.relay.watch.own import own_frame
from game.relay.watch.picture import PictureParts, picture_frame, sound_of, talk_frame
from game.room.events import GameStarted, Reopened
from game.room.messages import Update
from game.room.room import Room
from rules.events import TableEvent

log = logging.getLogger(__name__)

PICTURE_SECONDS = 0.25
"""Between pictures of bets, chat and the like, which players can cause at will."""


class PictureFeed:
    def __init__(self, room: Room, label: str) -> None:
        self.browsers: tuple[Visitor, ...] = ()
        self._room, self._label = room, label
        self._newcomers: list[Visitor] = []
        self._own_frames: dict[Visitor, bytes] = {}
        """The last that each seated browser was sent."""
        self._parts = PictureParts()
        self._next_picture_at = -math.inf
        self._is_outdated = self._is_held = self._is_due = self._is_step = False
        self._beat, self._lines_sent = 0.0, room.state.lines_said
        self._sounds: list[str] = []

    @property
    def wake_at(self) -> float:
        """When a picture that is being held back must be published."""
        return self._next_picture_at if self._is_held else math.inf

    def add(self, browser: Visitor) -> None:
        self._is_outdated |= not self.browsers  # nothing was noted while nobody looked
        self.browsers += (browser,)
        self._newcomers.append(browser)

    def remove(self, visitor: Visitor) -> None:
        self.browsers = tuple(other for other in self.browsers if other is not visitor)
        self._own_frames.pop(visitor, None)

    def note(self, update: Update) -> None:
        if not self.browsers:
            return
        self._is_outdated = True
        self._beat = update.beat or self._beat
        for event in update.events:
            self._is_step |= isinstance(event, TableEvent | GameStarted | Reopened)
            if (sound := sound_of(event)) and sound not in self._sounds:
                self._sounds.append(sound)

    def hurry(self, now: float) -> None:
        """On waking: a timer may fire a hair early, and the picture must not be held again."""
        if self._is_held and now >= self._next_picture_at:
            self._is_held, self._is_due = False, True

    def publish(self, now: float) -> None:
        newcomers = [one for one in self._newcomers if one in self.browsers]
        self._newcomers = []
        if not self.browsers:
            self._catch_up()
            return
        try:
            self._paint(newcomers, now)
            self._send_own_frames()
        except Exception:
            # Those who play in the game can do without the page.
            log.exception("room %s: its picture could not be made", self._label)
            self._catch_up()
            for browser in self.browsers:
                browser.dismiss(Rejected(Cause.FAULT, "The relay cannot show this table."))

    def _paint(self, newcomers: list[Visitor], now: float) -> None:
        """A picture is whole, so the one that is sent late stands for all that were held."""
        if pages := [one for one in newcomers if one.feed is Feed.PICTURES]:
            deliver(pages, talk_frame(self._room.view))
        is_step = self._is_step or self._beat > 0
        if self._is_outdated and (is_step or self._is_due or now >= self._next_picture_at):
            self._send_picture(self.browsers, now)
            self._next_picture_at = self._next_picture_at if is_step else now + PICTURE_SECONDS
            self._catch_up()
        else:
            self._is_held = self._is_outdated
            self._send_picture(newcomers, now)

    def _send_picture(self, browsers: Sequence[Visitor], now: float) -> None:
        view, clock = self._room.view, self._room.seconds_left(now)
        if pages := [one for one in browsers if one.feed is Feed.PICTURES]:
            news = self._lines_sent, self._sounds
            deliver(pages, picture_frame(view, clock, self._beat, self._parts, *news))
        if others := [one for one in browsers if one.feed is Feed.WHOLE_PICTURES]:
            deliver(others, picture_frame(view, clock, self._beat, self._parts))

    def _send_own_frames(self) -> None:
        state = self._room.state
        for browser in self.browsers:
            if browser.role is Role.PLAYER and (member := state.member_for(browser.account or "")):
                frame = msgspec.json.encode(own_frame(state.view, member, browser.commands_heard))
                if frame != self._own_frames.get(browser):
                    self._own_frames[browser] = frame
                    deliver([browser], frame)

    def _catch_up(self) -> None:
        """Nothing is left to show."""
        self._is_outdated = self._is_held = self._is_due = self._is_step = False
        self._beat, self._sounds, self._lines_sent = 0.0, [], self._room.state.lines_said

"""Serves a room to its browsers: one picture for all, then a small frame for each player."""

import logging
import math
from collections.abc import Sequence

import msgspec

from game.net.protocol import Cause, Rejected
from game.relay.framing import framed
from game.relay.visitor import Feed, Role, Visitor
from game.relay.watch.own import own_frame
from game.relay.watch.parts import KeptParts
from game.relay.watch.picture import picture_frame, sound_of, talk_frame
from game.room.events import GameStarted, Reopened
from game.room.messages import Update
from game.room.pace import suspense_share
from game.room.room import Room
from rules.events import TableEvent

log = logging.getLogger(__name__)

PICTURE_SECONDS = 0.25
"""Between pictures of bets, chat and the like, which players can cause at will."""

_PICTURES = Feed.PICTURES
_STEPS = TableEvent, GameStarted, Reopened
_Post = dict[Visitor, bytes]
"""All that each is to be sent, for a write costs more than its length does."""


class PictureFeed:
    def __init__(self, room: Room, label: str) -> None:
        self.browsers: tuple[Visitor, ...] = ()
        self._room, self._state, self._label = room, room.state, label
        self._newcomers: list[Visitor] = []
        self._own_frames: dict[Visitor, bytes] = {}
        """The last that each seated browser was sent."""
        self._post: _Post = {}
        self._parts = KeptParts()
        self._next_picture_at = -math.inf
        self._is_outdated = self._is_step = False
        self._beat, self._lines_sent = 0.0, room.state.lines_said
        self._sounds: list[str] = []
        self._suspense = 0.0

    @property
    def wake_at(self) -> float:
        """When a picture that is being held back must be published."""
        return self._next_picture_at if self._is_outdated else math.inf

    def add(self, browser: Visitor) -> None:
        if not self.browsers:  # nothing was noted while nobody looked
            self._is_outdated = True
            self._parts = KeptParts()
        self.browsers += (browser,)
        self._newcomers.append(browser)
        if browser.role is Role.PLAYER:
            self._own_frames[browser] = b""

    def remove(self, visitor: Visitor) -> None:
        self.browsers = tuple(other for other in self.browsers if other is not visitor)
        self._newcomers = [other for other in self._newcomers if other is not visitor]
        self._own_frames.pop(visitor, None)

    def note(self, update: Update) -> None:
        if not self.browsers:
            return
        self._is_outdated = True
        self._beat = update.beat or self._beat
        view = self._room.view
        if update.beat and update.events and view.table:
            self._suspense = update.beat * suspense_share(update.events, view.table)
        for event in update.events:
            self._parts.note(event, view)
            self._is_step |= isinstance(event, _STEPS)
            if (sound := sound_of(event)) and sound not in self._sounds:
                self._sounds.append(sound)

    def hurry(self, now: float) -> None:
        """On waking: a timer may fire a hair early, and the picture must not be held again."""
        if now >= self._next_picture_at:
            self._next_picture_at = -math.inf

    def prepare(self, now: float) -> None:
        """`send` must follow."""
        if not self.browsers:
            self._catch_up()
            return
        post: _Post = {}
        try:
            self._paint(post, now)
            if self._own_frames:
                self._add_own_frames(post)
        except Exception:
            # Those who play in the game can do without the page.
            log.exception("room %s: its picture could not be made", self._label)
            self._catch_up()
            self._newcomers.clear()
            for browser in self.browsers:
                browser.dismiss(Rejected(Cause.FAULT, "The relay cannot show this table."))
            return
        self._post = post

    def send(self) -> None:
        for browser, frames in self._post.items():
            browser.write(frames)
        self._post.clear()

    def _paint(self, post: _Post, now: float) -> None:
        """A picture is whole, so the one that is sent late stands for all that were held."""
        for newcomer in self._newcomers:
            if newcomer.feed is _PICTURES:
                post[newcomer] = framed(talk_frame(self._room.view))
        is_step = self._is_step or self._beat > 0
        if self._is_outdated and (is_step or now >= self._next_picture_at):
            self._add_picture(post, self.browsers, now)
            self._next_picture_at = self._next_picture_at if is_step else now + PICTURE_SECONDS
            self._catch_up()
        elif self._newcomers:
            self._add_picture(post, self._newcomers, now)
        self._newcomers.clear()

    def _add_picture(self, post: _Post, browsers: Sequence[Visitor], now: float) -> None:
        view, left, beat = self._room.view, self._room.seconds_left(now), self._beat
        whole = with_news = b""
        for browser in browsers:
            if browser.feed is _PICTURES:
                news = self._lines_sent, self._sounds, self._suspense
                with_news = with_news or framed(picture_frame(view, left, beat, self._parts, *news))
                post[browser] = post.get(browser, b"") + with_news
            else:
                whole = whole or framed(picture_frame(view, left, beat, self._parts))
                post[browser] = whole

    def _add_own_frames(self, post: _Post) -> None:
        state, kept = self._state, self._parts.own_frames
        seats = {member.id: seat for seat, member in enumerate(state.view.members)}
        for browser, last_frame in self._own_frames.items():
            if (seat := seats.get(state.accounts.get(browser.account or "", -1))) is None:
                continue
            heard = browser.commands_heard
            if seat not in kept or kept[seat][0] != heard:
                own = own_frame(state.view, state.view.members[seat], heard)
                kept[seat] = heard, msgspec.json.encode(own)
            if (frame := kept[seat][1]) != last_frame:
                self._own_frames[browser] = frame
                post[browser] = post.get(browser, b"") + framed(frame)

    def _catch_up(self) -> None:
        """Nothing is left to show."""
        self._is_outdated = self._is_step = False
        self._suspense = 0.0
        self._beat, self._sounds, self._lines_sent = 0.0, [], self._state.lines_said

"""Serves a room to its browsers: one picture for all, then a small frame for each player."""

import logging
import math
from collections.abc import Sequence

import msgspec

from game.net.protocol import Cause, Rejected
from game.relay.visitor import Feed, Role, Visitor, framed
from game.relay.watch.own import own_frame
from game.relay.watch.picture import PictureParts, picture_frame, sound_of, talk_frame
from game.relay.watch.revisions import Revisions
from game.room.events import GameStarted, Reopened
from game.room.messages import Update
from game.room.pace import suspense_share
from game.room.room import Room
from rules.events import TableEvent

log = logging.getLogger(__name__)

PICTURE_SECONDS = 0.25
"""Between pictures of bets, chat and the like, which players can cause at will."""

_STEPS = TableEvent, GameStarted, Reopened
_Post = dict[Visitor, bytes]
"""All that each is to be sent, for a write costs more than its length does."""


class PictureFeed:
    def __init__(self, room: Room, label: str) -> None:
        self.browsers: tuple[Visitor, ...] = ()
        self._room, self._label = room, label
        self._newcomers: list[Visitor] = []
        self._own_frames: dict[Visitor, tuple[object, bytes]] = {}
        """The last that each seated browser was sent, after the facts that it was made from."""
        self._post: _Post = {}
        self._revisions = Revisions()
        self._parts = PictureParts(self._revisions)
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
            self._revisions.note_anything()
        self.browsers += (browser,)
        self._newcomers.append(browser)

    def remove(self, visitor: Visitor) -> None:
        self.browsers = tuple(other for other in self.browsers if other is not visitor)
        self._newcomers = [other for other in self._newcomers if other is not visitor]
        self._own_frames.pop(visitor, None)

    def note(self, update: Update) -> None:
        if not self.browsers:
            return
        self._is_outdated = True
        self._beat = update.beat or self._beat
        if update.beat and update.events and (table := self._room.view.table):
            self._suspense = update.beat * suspense_share(update.events, table)
        for event in update.events:
            self._revisions.note(event, self._room.view)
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
        post = dict.fromkeys(self.browsers, b"")
        try:
            self._paint(post, now)
            self._add_own_frames(post)
        except Exception:
            # Those who play in the game can do without the page.
            log.exception("room %s: its picture could not be made", self._label)
            self._catch_up()
            for browser in self.browsers:
                browser.dismiss(Rejected(Cause.FAULT, "The relay cannot show this table."))
            return
        self._post = post

    def send(self) -> None:
        post, self._post = self._post, {}
        for browser, frames in post.items():
            if frames:
                browser.write(frames)

    def _paint(self, post: _Post, now: float) -> None:
        """A picture is whole, so the one that is sent late stands for all that were held."""
        newcomers, self._newcomers = self._newcomers, []
        for newcomer in newcomers:
            if newcomer.feed is Feed.PICTURES:
                post[newcomer] += framed(talk_frame(self._room.view))
        is_step = self._is_step or self._beat > 0
        if self._is_outdated and (is_step or now >= self._next_picture_at):
            self._add_picture(post, self.browsers, now)
            self._next_picture_at = self._next_picture_at if is_step else now + PICTURE_SECONDS
            self._catch_up()
        elif newcomers:
            self._add_picture(post, newcomers, now)

    def _add_picture(self, post: _Post, browsers: Sequence[Visitor], now: float) -> None:
        given = self._room.view, self._room.seconds_left(now), self._beat, self._parts
        whole = with_news = b""
        for browser in browsers:
            if browser.feed is Feed.PICTURES:
                news = self._lines_sent, self._sounds, self._suspense
                post[browser] += (with_news := with_news or framed(picture_frame(*given, *news)))
            else:
                post[browser] += (whole := whole or framed(picture_frame(*given)))

    def _add_own_frames(self, post: _Post) -> None:
        players = [browser for browser in self.browsers if browser.role is Role.PLAYER]
        if not players:
            return
        state = self._room.state
        seats = {member.id: seat for seat, member in enumerate(state.view.members)}
        for browser in players:
            if (seat := seats.get(state.accounts.get(browser.account or "", -1))) is None:
                continue
            # Seats are drawn afresh for each game, and two may be at the same revision.
            facts = seat, self._revisions.of_own_frame(seat), browser.commands_heard
            last_facts, last_frame = self._own_frames.get(browser, (None, b""))
            if facts != last_facts:
                own = own_frame(state.view, state.view.members[seat], browser.commands_heard)
                frame = msgspec.json.encode(own)
                self._own_frames[browser] = facts, frame
                if frame != last_frame:
                    post[browser] += framed(frame)

    def _catch_up(self) -> None:
        """Nothing is left to show."""
        self._is_outdated = self._is_step = False
        self._suspense = 0.0
        self._beat, self._sounds, self._lines_sent = 0.0, [], self._room.state.lines_said

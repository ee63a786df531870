"""Chooses who says which scripted line, and keeps them from saying too much."""

import math
import zlib
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from game.room.chat import speak
from game.room.events import Event
from game.room.members import DEALER, LineKind, Member
from game.room.moments import INTEREST, Moment, moments_in
from game.room.state import RoomState
from game.room.view import RoomView
from rules.chance import Chance
from rules.houses import traits_of

Script = Mapping[str, Mapping[str, Mapping[str, Sequence[str]]]]
"""Lines by speaker, then by whom they are about (own, you, other, table), then by moment.

A moment's name may be followed by traits, as in ``shuffle 6D``, for lines true only with those.
"""

LULL = 7.0
"""Seconds of quiet before another line."""
LULL_BEFORE_NEWS = 2.0
RESTING_LINES = 100
"""A line is not said again until this many others have been."""
OWN_VOICE = 4
"""How much likelier a bot is to speak of its own luck than anyone else is."""


class _Remark(NamedTuple):
    speaker: Member | None
    line: str

    @property
    def mark(self) -> int:
        """Stands for the line in a save, which must stay small."""
        return zlib.crc32(self.line.encode())


class Banter:
    def __init__(self, script: Script) -> None:
        self._script = script
        self._last_spoke = -math.inf
        self._draws: tuple[tuple[int, int], Chance] | None = None

    def react(self, state: RoomState, events: Sequence[Event], now: float) -> list[Event]:
        """At most one line about a step."""
        view = state.view
        for moment in moments_in(events, view):
            if now - self._last_spoke < _lull_before(moment):
                continue
            chance = self._chance(state)
            if not chance.happens(INTEREST[moment.name]):
                continue
            resting = set(state.recent_lines)
            remarks = list(self._remarks(view, moment))
            fresh = [one for one in remarks if one.mark not in resting]
            if moment.name == "title":  # the podium shows the last line, so there must be one
                fresh = fresh or remarks
            if fresh:
                self._last_spoke = now
                return _say(state, chance.choice(fresh), moment)
        return []

    def _chance(self, state: RoomState) -> Chance:
        """One for each round, since making one takes far longer than drawing from it."""
        assert state.view.table is not None
        game_and_round = state.view.game, state.view.table.round
        if self._draws is None or self._draws[0] != game_and_round:
            self._draws = game_and_round, state.chance(f"banter {state.view.table.round}")
        return self._draws[1]

    def _remarks(self, view: RoomView, moment: Moment) -> Iterator[_Remark]:
        subject = None if moment.seat is None else view.members[moment.seat]
        traits = traits_of(view.rules)
        for speaker in (None, *(member for member in view.members if member.is_ai)):
            about = _about(view, speaker, subject)
            voice = self._script.get(speaker.portrait if speaker else DEALER, {})
            for line in _lines_for(voice.get(about, {}), moment.name, traits):
                yield from [_Remark(speaker, line)] * (OWN_VOICE if about == "own" else 1)


def _lines_for(
    by_moment: Mapping[str, Sequence[str]], moment: str, traits: frozenset[str]
) -> Iterator[str]:
    for key, lines in by_moment.items():
        if key.startswith(moment):
            name, *needs = key.split()
            if name == moment and traits.issuperset(needs):
                yield from lines


def _lull_before(moment: Moment) -> float:
    """The title is announced whatever was just said, and other news waits only briefly."""
    if moment.name == "title":
        return 0.0
    return LULL_BEFORE_NEWS if INTEREST[moment.name] == 1 else LULL


def _about(view: RoomView, speaker: Member | None, subject: Member | None) -> str:
    if subject is None:
        return "table"
    if subject == speaker:
        return "own"
    return "you" if view.players == [subject] else "other"


def _say(state: RoomState, remark: _Remark, moment: Moment) -> list[Event]:
    state.recent_lines = [*state.recent_lines[1 - RESTING_LINES :], remark.mark]
    name = "" if moment.seat is None else state.view.members[moment.seat].name
    kind = LineKind.BANTER if remark.speaker else LineKind.COMMENTARY
    return speak(state, kind, remark.speaker, remark.line.format(name=name, total=moment.total))

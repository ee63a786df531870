"""What the database has yet to take. On a working disk, it is empty again at once."""

import sqlite3

from game.room.state import RoomState
from game.store import drills, saves, scores
from game.store.feats import Feat, write_feats
from game.store.filing import file_rounds
from game.store.found_games import Seated
from game.store.history import room_game_of
from rules.coaching.advice import Decision
from rules.coaching.scores import Exercise, Score

_SHORT = 10


class Backlog:
    def __init__(self) -> None:
        self.states: dict[str, tuple[RoomState, float]] = {}
        """The latest for each slot, and when it was reached."""
        self.rounds = 0
        self.feats: list[Feat] = []
        self._rooms: dict[str, list[tuple[Seated, float]]] = {}
        self._drills: list[tuple[Decision, int, str]] = []
        self._scores: list[tuple[Exercise, str, Score]] = []

    def __bool__(self) -> bool:
        return bool(self.states or self._rooms or self._drills or self._scores or self.feats)

    @property
    def is_short(self) -> bool:
        """Whether it is cheap enough to offer to the disk at every step."""
        return sum(map(len, self._rooms.values())) <= _SHORT

    def add_state(self, slot: str, state: RoomState, when: float) -> None:
        self.states[slot] = state, when

    def add_rounds(self, room: Seated, when: float) -> None:
        """A ledger holds many rounds, so only enough views are kept to leave no gap."""
        kept = self._rooms.setdefault(room_game_of(room.view), [])
        ledger = room.view.ledger
        self.rounds += ledger.rounds_played - kept[-1][0].view.ledger.rounds_played if kept else 1
        # An entry in the history begins at the first view, or after a deletion at the second.
        if len(kept) > 2 and kept[-2][0].view.ledger.rounds_played + 1 >= ledger.oldest_round:
            kept.pop()
        kept.append((room, when))

    def add_drill(self, decision: Decision, streak: int, chart: str) -> None:
        self._drills.append((decision, streak, chart))

    def add_score(self, exercise: Exercise, chart: str, score: Score) -> None:
        self._scores.append((exercise, chart, score))

    def write(self, connection: sqlite3.Connection) -> bool:
        """All in the caller's one transaction, so a save and its history always agree."""
        for kept in self._rooms.values():
            for room, when in kept:
                file_rounds(connection, room.view, room.seat, room.is_online, when)
        for slot, (state, when) in self.states.items():
            saves.write_save(connection, slot, state, when)
        for drill in self._drills:
            drills.add_drill(connection, *drill)
        for score in self._scores:
            scores.add_score(connection, *score)
        write_feats(connection, self.feats)
        return True

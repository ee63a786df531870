"""Keeps rooms on the disk: most changes as small steps, and the rest as a whole save."""

import sqlite3
from collections import deque
from contextlib import suppress

from game.room.events import Event, Offered, Spoke, TimedOut
from game.room.state import RoomState
from game.store import saves
from rules import events as table
from rules.cards import Card

MAX_STEPS = 100
"""After a save. They are about a round and a half."""
SWEEPS_KEPT = 60
"""By then nearly all steps are spent, so each part of the file is rewritten only once."""
CARDS_COMPARED = 8
"""Of those next in the shoe. If the save has others there, the shoe has been reordered."""

_SMALL = frozenset(
    {
        Offered,
        Spoke,
        TimedOut,
        table.BettingOpened,
        table.BetsPlaced,
        table.CardDealt,
        table.DealerDrew,
        table.HoleDealt,
        table.DealerPeeked,
        table.TurnStarted,
        table.Acted,
        table.HoleTurned,
        table.HandSettled,
        table.RoundEnded,
    }
)
"""With these, nothing private changes but the shoe, the talk and who has been waited for."""


class Journal:
    """Of one room."""

    def __init__(self, slot: str) -> None:
        self._slot = slot
        self._unwritten: list[Event] = []
        self._steps = 0
        self._cards: list[Card] | None = None
        self._waited_for: list[int] = []
        """These two are as they were last saved."""

    def note(self, events: list[Event]) -> None:
        self._unwritten += events

    def write(
        self, database: sqlite3.Connection, state: RoomState, when: float, rows: list[saves.StepRow]
    ) -> None:
        """Part of the caller's transaction, which must also write any step added to `rows`.

        If that fails, this journal is of no more use.
        """
        events, self._unwritten = self._unwritten, []
        cards = state.shoe.cards if state.shoe else []
        to_come = slice(max(len(cards) - CARDS_COMPARED, 0), len(cards))
        follows_save = (
            self._cards is not None
            and self._cards[to_come] == cards[to_come]
            and self._waited_for == state.waited_for
        )
        kinds = set(map(type, events))
        if follows_save and self._steps < MAX_STEPS and kinds <= _SMALL:
            self._steps += 1
            talk = (state.lines_said, state.recent_lines) if Spoke in kinds else None
            step = saves.Step(events, len(cards), state.hole, talk)
            rows.append(saves.step_row(self._slot, self._steps, step))
        else:
            self._steps, self._cards, self._waited_for = 0, cards.copy(), state.waited_for.copy()
            saves.write_save(database, self._slot, state, when)


class SpentSteps:
    """Deletes the steps that a later save has made needless."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self._ends: deque[int] = deque(maxlen=SWEEPS_KEPT)
        """Of the log, at each of the latest sweeps."""

    def sweep(self) -> None:
        self._ends.append(saves.last_step(self._database))
        if len(self._ends) == SWEEPS_KEPT:
            with self._database:
                saves.delete_spent_steps(self._database, self._ends[0])

    def sweep_all(self) -> None:
        """As a relay stops, so that the talk of a room that has expired does not outlast it."""
        with suppress(sqlite3.Error), self._database:
            saves.delete_spent_steps(self._database)

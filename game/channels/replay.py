"""A record, played as if it were a room. It takes no commands and saves nothing."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, Future

from game.channels.channel import Channel
from game.channels.timeline import Mark, first_mark, marks_after, play_from
from game.room.events import Event, Offered, fold
from game.room.ledger import Ledger
from game.room.members import Member
from game.room.messages import Command, Message, Snapshot, Update
from game.room.pace import Speed, beat_after
from game.room.view import RoomView
from rules import events as table_events
from rules.records import Record, RecordError
from rules.view import Phase, TableView

LONGEST_NAME = 60
NEAR_ROUNDS = 60
"""A round this close after a mark is simply played up to."""
MOST_STEPS_IN_POLL = 8
THINKING_SECONDS = 0.9
READING_SECONDS = 1.5

_UNSEEN = (table_events.RoundEnded, table_events.BettingOpened, Offered)
"""Stepping passes over these, since they move no card."""


class ReplayChannel(Channel):
    """It plays until `is_playing` is cleared. A jump arrives as a snapshot.

    A far jump takes a few polls, while `worker` finds the way; `seeking` is its round meanwhile.
    If the record turns out to break a rule, `ended` says which.
    """

    def __init__(
        self, record: Record, portraits: Sequence[str], own_seat: int | None, worker: Executor
    ) -> None:
        """Raises RecordError if the record's seats cannot make a table."""
        super().__init__()
        self.record = record
        self.is_playing = True
        self.seeking: int | None = None
        self._own_seat = own_seat
        self._worker = worker
        self._members = [
            Member(number, _name(seat.name, number), portrait, seat.ai)
            for number, (seat, portrait) in enumerate(zip(record.seats, portraits, strict=True))
        ]
        self._speed = Speed.NORMAL
        self._marks = [first_mark(record)]
        self._more_marks: Future[list[Mark]] | None = None
        self._has_all_marks = False
        self._move_sought: int | None = None
        self._wants_step = False
        self._next_step_at = -math.inf
        self._open(self._marks[0])
        self._outbox: list[Message] = [Snapshot(self._room.copy(), own_seat)]

    @property
    def speed(self) -> Speed:
        return self._speed

    def set_speed(self, speed: Speed) -> None:
        self._speed = speed

    @property
    def rounds(self) -> int:
        return len(self.record.rounds)

    @property
    def round(self) -> int:
        """The round on the table, or the one being sought."""
        return self.seeking or self._table.round

    @property
    def is_at_end(self) -> bool:
        return self._next is None and self.seeking is None

    @property
    def rounds_mapped(self) -> int:
        """How far a far jump has come."""
        return self._marks[-1].round

    def mark_before(self, number: int) -> Mark:
        """The nearest known way into a round."""
        if self._room.rules.has_title:  # the standings need to know who has ever played
            return self._marks[0]
        return self._marks[bisect_right(self._marks, number, key=lambda mark: mark.round) - 1]

    def step(self) -> None:
        """Pause, and show the next card, move or payout."""
        self.is_playing, self._wants_step = False, True

    def seek(self, number: int, move: int | None = None) -> None:
        """Jump to a round; with `move`, to the decision that follows so many of its moves."""
        if self.rounds:
            self.seeking, self._move_sought = min(max(number, 1), self.rounds), move

    def _send(self, command: Command, time: float) -> None:
        """What is past cannot be changed."""

    def _receive(self, time: float) -> list[Message]:
        messages, self._outbox = self._outbox, []
        if self.ended:
            return messages
        try:
            if self.seeking is None:
                return messages or self._play(time)
            if self._knows_way_to(self.seeking):
                messages.append(self._jump(self.seeking))
                self._next_step_at = time + THINKING_SECONDS / 2 * self._speed.tempo
        except RecordError as error:
            self.ended = f"The record breaks a rule: {error}."
        return messages

    @property
    def _table(self) -> TableView:
        assert self._room.table is not None
        return self._room.table

    def _open(self, mark: Mark) -> None:
        table, steps = play_from(self.record, mark)
        room = RoomView("replay", table.rules, members=self._members, table=table)
        room.ledger = Ledger.open(table)
        room.clear_offers()
        self._room = room.copy()
        self._steps = self._as_a_room_tells_it(table, steps)
        self._next = next(self._steps, None)

    def _as_a_room_tells_it(
        self, table: TableView, steps: Iterator[list[table_events.Event]]
    ) -> Iterator[list[Event]]:
        """Chips go down before the deal, and the last round is left on the table."""
        for events in steps:
            match events[0]:
                case table_events.BetsPlaced(bets) if any(bets):
                    yield [Offered(seat, bet, False) for seat, bet in enumerate(bets) if bet]
                case table_events.Shuffled() if table.round >= self.rounds:
                    return
                case table_events.BettingOpened(number) if number > self.rounds:
                    return
            yield list(events)

    def _take(self) -> list[Event]:
        events = self._next
        assert events is not None
        for event in events:
            fold(self._room, event)
        self._next = next(self._steps, None)
        return events

    def _play(self, time: float) -> list[Message]:
        updates: list[Message] = []
        while self._next and len(updates) < MOST_STEPS_IN_POLL:
            if not (self._wants_step or (self.is_playing and time >= self._next_step_at)):
                break
            events = self._take()
            is_passed_over = self._wants_step and isinstance(events[0], _UNSEEN)
            beat = 0.0 if is_passed_over else self._beat(events)
            self._wants_step = is_passed_over
            self._next_step_at = time + beat
            updates.append(Update(events, beat))
        if self._next is None:
            self.is_playing = self._wants_step = False
        return updates

    def _beat(self, events: list[Event]) -> float:
        """A room waits for its players to think and to read. Here nobody holds it up."""
        step = events[:1] if isinstance(events[0], Offered) else events
        beat = beat_after(step, self._table, self._speed)
        match events[0]:
            case table_events.TurnStarted():
                return THINKING_SECONDS * self._speed.tempo
            case table_events.RoundEnded():
                return max(beat, READING_SECONDS * self._speed.tempo)
        return beat

    def _knows_way_to(self, number: int) -> bool:
        if self._more_marks and self._more_marks.done():
            found, self._more_marks = self._more_marks.result(), None
            self._marks += found
            self._has_all_marks = not found
        if self._has_all_marks or number < self.rounds_mapped + NEAR_ROUNDS:
            return True
        if self._more_marks is None:
            self._more_marks = self._worker.submit(marks_after, self.record, self._marks[-1])
        return False

    def _jump(self, number: int) -> Snapshot:
        self._open(self.mark_before(number))
        while self._next and not self._has_reached(number):
            self._take()
        self.seeking, self._wants_step = None, False
        return Snapshot(self._room.copy(), self._own_seat)

    def _has_reached(self, number: int) -> bool:
        """In play, a round is joined before its deal; when paused, after it."""
        table = self._table
        if table.round < number or table.phase is Phase.BETTING:
            return False
        if self._move_sought is not None:
            return table.turn is not None and len(table.moves) >= self._move_sought
        return self.is_playing or table.phase is not Phase.DEALING


def _name(typed: str, seat: int) -> str:
    """Short enough to draw, and with no half of a surrogate pair, which cannot be encoded."""
    return typed.strip()[:LONGEST_NAME].encode(errors="replace").decode() or f"Seat {seat + 1}"

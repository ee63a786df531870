"""Ways into the middle of a record, so that a jump need not play all the rounds before it."""

from collections.abc import Iterator
from concurrent.futures import Executor, Future

from msgspec import Struct, structs

from rules.cards import split_words
from rules.events import BettingOpened, Event
from rules.records import Record, RecordError
from rules.replay import Replay
from rules.view import TableView

ROUNDS_PLAYED_AT_ONCE = 300
ROUNDS_COUNTED_AT_ONCE = 5000
ROUNDS_CHECKED_FIRST = 500
"""Of a file, before the window opens."""


class Mark(Struct, frozen=True):
    """The first round of a shoe, or of the record. With the stacks, nothing earlier matters."""

    round: int
    stacks: tuple[float, ...]
    discards: str = ""


def first_mark(record: Record) -> Mark:
    return Mark(1, tuple(seat.stack for seat in record.seats), record.discards or "")


def play_from(record: Record, mark: Mark) -> tuple[TableView, Iterator[list[Event]]]:
    """A table at the mark, and the steps that move it on. Either may raise RecordError."""
    if len(mark.stacks) != len(record.seats):
        raise RecordError(f"round {mark.round - 1}: it needs a stack for each seat")
    stacks = zip(record.seats, mark.stacks, strict=True)
    seats = [structs.replace(seat, stack=stack) for seat, stack in stacks]
    rounds = record.rounds[mark.round - 1 :]
    part = structs.replace(record, seats=seats, discards=mark.discards, rounds=rounds)
    replay = Replay(part, mark.round)
    if replay.view.rules.has_title:  # a seat that has played can take it even by sitting out
        for played in record.rounds[: mark.round - 1]:
            for seat, bet in zip(replay.view.seats, played.bets, strict=False):
                seat.has_played |= bet > 0
    return replay.view, replay.steps()


def mark_after(events: list[Event], view: TableView) -> Mark | None:
    """The mark that a step has just reached, if any."""
    if isinstance(events[0], BettingOpened) and view.shoe_left == view.rules.shoe_size:
        return Mark(view.round, tuple(seat.stack.number for seat in view.seats))
    return None


def marks_after(record: Record, mark: Mark) -> list[Mark]:
    """The next stretch of marks, in a few hundredths of a second. None are left if it is empty."""
    return _counted(record, mark) or _played(record, mark)


class Check:
    """Plays a whole record on a worker, a stretch at a time, to find any broken rule."""

    def __init__(self, record: Record, worker: Executor) -> None:
        self._reached = first_mark(record)
        self._record, self._worker = record, worker
        self._stretch: Future[list[Mark]] | None = None

    @property
    def share(self) -> float:
        return (self._reached.round - 1) / max(len(self._record.rounds), 1)

    def is_done(self) -> bool:
        """Never waits. Raises RecordError if the record breaks a rule."""
        if self._stretch:
            if not self._stretch.done():
                return False
            if not (found := self._stretch.result()):
                return True
            self._reached = found[-1]
        self._stretch = self._worker.submit(_played, self._record, self._reached)
        return False


def _counted(record: Record, mark: Mark) -> list[Mark]:
    """Where a record gives its stacks, counting the cards is enough."""
    rules, marks, dealt = record.ruleset, [], len(split_words(mark.discards))
    rounds = record.rounds[mark.round - 1 : mark.round - 1 + ROUNDS_COUNTED_AT_ONCE]
    for number, played in enumerate(rounds, mark.round):
        dealt += len(split_words(played.cards))
        if rules.calls_for_shuffle(dealt):
            if played.stacks is None:
                break
            marks.append(Mark(number + 1, played.stacks))
            dealt = 0
    return marks


def _played(record: Record, mark: Mark) -> list[Mark]:
    view, steps = play_from(record, mark)
    marks = []
    for events in steps:
        if reached := mark_after(events, view):
            marks.append(reached)
            if reached.round >= mark.round + ROUNDS_PLAYED_AT_ONCE:
                break
    return marks

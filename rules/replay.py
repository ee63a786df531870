"""Plays a record through a real table, which checks it against every rule."""

from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct

from rules.cards import Card, format_cards, parse_cards, split_words, too_many_copies
from rules.chips import Chips
from rules.events import Event, RoundEnded
from rules.hands import MOVES, Action, Outcome
from rules.legality import RefusedError, legal_actions, why_not_act, why_not_bet
from rules.records import Record, RecordError, RoundRecord
from rules.shoe import EmptyShoeError
from rules.simulation import ROUNDS_BETWEEN_REPORTS
from rules.table import Table
from rules.view import Phase, Seat, TableView

MAX_STACK = 10**12
"""Far beyond any game, and small enough that JSON readers keep the half chip."""


class HandResult(Struct, frozen=True):
    seat: int
    cards: str
    stake: int
    outcome: Outcome
    net: int | float


class RoundResult(Struct, frozen=True):
    dealer: str
    hands: list[HandResult]
    stacks: list[int | float]


class GameResult(Struct, frozen=True):
    rounds: list[RoundResult]
    over: bool
    winners: list[int]


class Replay:
    """A record played one step at a time. `view` is the table after the latest step."""

    def __init__(
        self, record: Record, first_round: int = 1, discards: Sequence[Card] | None = None
    ) -> None:
        """For part of a game, give the number of its first round and the cards seen before it."""
        self._record, self._first_round = record, first_round
        rules = record.ruleset
        seats = [
            Seat(_stack(seat.stack, number), seat.ai, is_banned=seat.banned is True)
            for number, seat in enumerate(record.seats)
        ]
        try:
            self._table = Table.open(rules, seats, key=b"")
        except RefusedError as refusal:
            raise RecordError(f"{len(seats)} seats: {refusal}") from None
        self.view.round = first_round
        try:
            typed = _cards(record.discards or "", rules.decks)
            self.view.discards = typed if discards is None else list(discards)
        except ValueError as error:
            raise RecordError(f'"discards": {error}') from None
        self.view.shoe_left -= len(self.view.discards)
        if self.view.needs_shuffle:
            raise RecordError('"discards": with so many gone, the shoe would have been shuffled')

    @property
    def view(self) -> TableView:
        return self._table.view

    def steps(self) -> Iterator[list[Event]]:
        """The events of each step in turn. Raises RecordError at the first broken rule."""
        rounds = iter(self._record.rounds)
        for number in range(self._first_round, self._first_round + len(self._record.rounds)):
            try:
                yield from self._play_round(next(rounds))  # a stored round may be unreadable
            except EmptyShoeError:
                raise RecordError(f"round {number}: cards are missing") from None
            except (RefusedError, ValueError) as error:
                raise RecordError(f"round {number}: {error}") from None

    def settled_rounds(self) -> Iterator[TableView]:
        """The view as each round ends, with its cards still on the table. Raises as `steps`."""
        for events in self.steps():
            if isinstance(events[-1], RoundEnded):
                yield self.view

    def _play_round(self, played: RoundRecord) -> Iterator[list[Event]]:
        table, view = self._table, self.view
        if view.phase is Phase.OVER:
            raise RecordError("the game is already over")
        cards = _cards(played.cards, view.rules.decks)
        table.shoe.stack(cards)
        moves = deque(_move(word) for word in split_words(played.moves))
        yield self._bet(played.bets)
        while view.phase is not Phase.SETTLED:
            yield self._act(view.turn.seat, moves) if view.turn else table.step()
            # A shoe that has run dry is refilled, with cards that are not the record's.
            if view.has_run_dry and len(view.dealt) + view.has_hole_card > len(cards):
                raise EmptyShoeError
        self._check_end_of_round(played, cards, moves)
        while table.is_dealers_move:
            yield table.step()

    def _bet(self, bets: tuple[int, ...]) -> list[Event]:
        for seat, bet in enumerate(bets[: len(self.view.seats)]):
            if reason := why_not_bet(self.view, seat, Chips.of(bet)):
                raise RecordError(f"seat {seat} cannot bet {bet}. {reason}")
        return self._table.bet([Chips.of(bet) for bet in bets])

    def _act(self, seat: int, moves: deque[Action]) -> list[Event]:
        assert self.view.turn is not None
        cards = format_cards(self.view.hand_of(self.view.turn).cards)
        if not moves:
            raise RecordError(f"a move is missing for seat {seat}, holding {cards}")
        move = moves.popleft()
        if reason := why_not_act(self.view, seat, move):
            raise RecordError(f"seat {seat} cannot {move} {cards}. {reason}")
        return self._table.act(seat, move)

    def _check_end_of_round(
        self, played: RoundRecord, cards: list[Card], moves: deque[Action]
    ) -> None:
        if moves:
            raise RecordError(f"moves are left over, starting with {moves[0]}")
        if undealt := cards[len(self.view.dealt) :]:
            raise RecordError(f"cards are left over, starting with {undealt[0]}")
        stacks = [seat.stack.number for seat in self.view.seats]
        if played.stacks is not None and list(played.stacks) != stacks:
            raise RecordError(f"the stacks come to {stacks}, not {list(played.stacks[:12])}")


def result_of(record: Record, report: Callable[[int], None] = lambda done: None) -> GameResult:
    """How every hand ended. Raises RecordError if the record breaks a rule."""
    replay = Replay(record)
    rounds: list[RoundResult] = []
    for view in replay.settled_rounds():
        rounds.append(_round_result(view))
        if len(rounds) % ROUNDS_BETWEEN_REPORTS == 0:
            report(len(rounds))
    return GameResult(rounds, replay.view.phase is Phase.OVER, replay.view.winners)


def next_move(view: TableView, played: RoundRecord) -> Action | None:
    """The move that a record makes at the open decision.

    None if it is missing or illegal, which the replay's next step refuses.
    """
    assert view.turn is not None
    word = split_words(played.moves.lower())[len(view.moves) : len(view.moves) + 1]
    return next((action for action in legal_actions(view, view.turn.seat) if action in word), None)


def _round_result(view: TableView) -> RoundResult:
    hands = [
        HandResult(seat, format_cards(hand.cards), hand.stake.whole, hand.outcome, hand.net.number)
        for seat in view.playing
        for hand in view.seats[seat].hands
        if hand.outcome
    ]
    stacks = [seat.stack.number for seat in view.seats]
    return RoundResult(format_cards(view.dealer.cards), hands, stacks)


def _stack(number: float, seat: int) -> Chips:
    if not 0 <= number <= MAX_STACK or number * 2 % 1:
        raise RecordError(f"seat {seat}: a stack is whole or half chips, from 0 to {MAX_STACK:,}")
    return Chips.from_number(number)


def _cards(text: str, decks: int) -> list[Card]:
    cards = parse_cards(text)
    for card, copies in Counter(cards).most_common(1):
        if copies > decks:
            raise RecordError(too_many_copies(card, decks))
    return cards


def _move(word: str) -> Action:
    try:
        return Action(word.lower())
    except ValueError:
        raise RecordError(f"{word[:20]!r} is not a move: write {', '.join(MOVES)}") from None

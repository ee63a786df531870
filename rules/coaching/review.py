"""Looks back over finished rounds for one seat: results, decisions and what was likely."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from heapq import nlargest

from msgspec import Struct

from rules.cards import Card
from rules.chips import Chips
from rules.coaching.advice import Decision, advise
from rules.coaching.parts import Parts
from rules.coaching.question import Question
from rules.hands import ACE, TEN, Action, Outcome
from rules.odds.position import Counts, ImpossibleError, unseen_after
from rules.odds.values import dealer_odds
from rules.records import Record, RoundRecord, SeatRecord
from rules.replay import Replay, next_move
from rules.rulesets import RULESETS, Ruleset
from rules.strategy import basic_strategy, current_cell
from rules.view import Phase, TableView


class Trial(Struct, frozen=True):
    """Something that had a known chance, and whether it came about."""

    chance: float
    happened: bool


class RoundReview(Struct, frozen=True, kw_only=True):
    round: int
    bet: Chips
    """The opening bet."""
    net: Chips
    stack: Chips
    """After the round."""
    won: int
    """This and the next two count hands."""
    pushed: int
    lost: int
    natural: Trial
    dealer_bust: Trial | None
    """None if the dealer had a natural, or no hand to beat, and so could not have bust."""
    decisions: tuple[Decision, ...]
    parts: Parts

    @property
    def mistakes(self) -> list[Decision]:
        return [decision for decision in self.decisions if decision.is_mistake]


class RoundStart(Struct, frozen=True, kw_only=True):
    """All that a round's review needs from earlier rounds. Safe to hand to another thread."""

    rules: Ruleset | str
    """Or the name of the solo table's, or a tournament's."""
    round: int
    stacks: tuple[Chips, ...]
    discards: tuple[Card, ...]

    @classmethod
    def of(cls, view: TableView) -> RoundStart:
        """While betting is open, of the round to come; otherwise, of the round on the table."""
        is_to_come = view.phase is Phase.BETTING
        return cls(
            rules=view.rules,
            round=view.round,
            stacks=tuple(s.stack if is_to_come else s.score - s.net for s in view.seats),
            discards=tuple(view.cards_seen if is_to_come else view.discards),
        )


def review_game(record: Record, seat: int) -> Iterator[RoundReview]:
    """A review of each round that the seat played. Raises RecordError at a broken rule."""
    return _reviews(Replay(record), record.rounds, seat)


def review_round(start: RoundStart, played: RoundRecord, seat: int) -> RoundReview | None:
    """As `review_game`, for one round of a game of any length. None if the seat sat it out."""
    seats = [SeatRecord("", stack=stack.number) for stack in start.stacks]
    rules = RULESETS[start.rules] if isinstance(start.rules, str) else start.rules
    replay = Replay(Record.under(rules, seats, [played]), start.round, start.discards)
    reviews = list(_reviews(replay, [played], seat))
    return reviews[0] if reviews else None


def costliest(reviews: Iterable[RoundReview], most: int) -> list[tuple[int, Decision]]:
    """The worst mistakes, worst first, each with the number of its round."""
    mistakes = ((review.round, mistake) for review in reviews for mistake in review.mistakes)
    return nlargest(most, mistakes, key=lambda found: found[1].cost)


def _reviews(replay: Replay, rounds: Sequence[RoundRecord], seat: int) -> Iterator[RoundReview]:
    view = replay.view
    first_round, reviewed = view.round, 0
    decisions: list[Decision] = []
    for _ in replay.steps():
        if view.turn is not None and view.turn.seat == seat:
            if move := next_move(view, rounds[view.round - first_round]):
                decisions.append(_judge(view, move))
        elif view.phase is Phase.SETTLED and reviewed < view.round and seat in view.playing:
            yield _review(view, seat, tuple(decisions))
            reviewed, decisions = view.round, []


def _judge(view: TableView, move: Action) -> Decision:
    if move is not basic_strategy(view):
        return advise(Question.of(view)).judge(move)
    assert view.turn is not None
    cards = tuple(view.hand_of(view.turn).cards)
    return Decision(cell=current_cell(view), cards=cards, up=view.up_card, move=move, chart=move)


def _review(view: TableView, number: int, decisions: tuple[Decision, ...]) -> RoundReview:
    seat = view.seats[number]
    outcomes = Counter(hand.outcome for hand in seat.hands)
    cost = sum(decision.cost for decision in decisions)
    at_start, before_dealer = _unseen(view)
    return RoundReview(
        round=view.round,
        bet=seat.bet,
        net=seat.net,
        stack=seat.stack,
        won=outcomes[Outcome.WIN] + outcomes[Outcome.BLACKJACK],
        pushed=outcomes[Outcome.PUSH],
        lost=outcomes[Outcome.LOSE] + outcomes[Outcome.BUST] + outcomes[Outcome.SURRENDER],
        natural=Trial(_natural_chance(at_start), seat.hands[0].is_natural),
        dealer_bust=_dealer_bust(view, before_dealer),
        decisions=decisions,
        parts=Parts.of(view.rules.name, seat.bet, seat.net, cost),
    )


def _unseen(view: TableView) -> tuple[Counts, Counts]:
    """The unseen cards before the deal, and just before the hole card was turned."""
    discards = view.discards
    try:
        unseen = list(unseen_after(view.cards_seen))
    except ImpossibleError:
        # A typed record need only fit six decks one round at a time.
        discards, unseen = [], list(unseen_after(view.dealt))
    for card in view.dealer.cards[1:]:
        unseen[card.points - 1] += 1
    return unseen_after(discards), tuple(unseen)


def _natural_chance(unseen: Counts) -> float:
    cards = sum(unseen)
    return 2 * unseen[ACE - 1] * unseen[TEN - 1] / (cards * (cards - 1))


def _dealer_bust(view: TableView, unseen: Counts) -> Trial | None:
    hands = (hand for seat in view.seats for hand in seat.hands)
    if view.dealer.is_natural or all(hand.is_bust or hand.is_natural for hand in hands):
        return None
    return Trial(dealer_odds(unseen, view.up_card.points).bust, view.dealer.is_bust)

"""Looks back over finished rounds for one seat: results, decisions and what was likely."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import nlargest

from msgspec import Struct

from rules.cards import Card
from rules.chips import Chips
from rules.coaching.advice import Decision, weigh
from rules.coaching.parts import Parts
from rules.coaching.question import Question
from rules.hands import ACE, TEN, Action, Hand, Outcome
from rules.odds.position import Counts, ImpossibleError, unseen_after
from rules.odds.values import dealer_odds
from rules.records import Record, RoundRecord, SeatRecord
from rules.replay import Replay, next_move
from rules.rulesets import RULESETS, Ruleset
from rules.strategy import basic_strategy, current_cell
from rules.view import Phase, TableView

Judge = Callable[[TableView, Action], Decision]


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
    contenders: tuple[int, ...] = ()
    """For a judge that minds the title: the seats that played earlier. `of` leaves it empty."""

    @classmethod
    def of(cls, view: TableView) -> RoundStart:
        """While betting is open, of the round to come; otherwise, of the round on the table."""
        is_to_come = view.phase is Phase.BETTING
        return cls(
            rules=view.rules,
            round=view.round,
            stacks=tuple(s.stack if is_to_come else s.score - s.net for s in view.seats),
            discards=tuple(view.cards_seen if is_to_come else view.reshuffled or view.discards),
        )


def review_game(record: Record, seat: int, judge_by: Judge | None = None) -> Iterator[RoundReview]:
    """A review of each round that the seat played. Raises RecordError at a broken rule."""
    return _reviews(Replay(record), record.rounds, seat, judge_by or judge)


def review_round(
    start: RoundStart, played: RoundRecord, seat: int, judge_by: Judge | None = None
) -> RoundReview | None:
    """As `review_game`, for one round of a game of any length. None if the seat sat it out."""
    seats = [SeatRecord("", stack=stack.number) for stack in start.stacks]
    rules = RULESETS[start.rules] if isinstance(start.rules, str) else start.rules
    replay = Replay(Record.under(rules, seats, [played]), start.round, start.discards)
    for contender in start.contenders:
        replay.view.seats[contender].has_played = True
    reviews = list(_reviews(replay, [played], seat, judge_by or judge))
    return reviews[0] if reviews else None


def costliest(reviews: Iterable[RoundReview], most: int) -> list[tuple[int, Decision]]:
    """The worst mistakes, worst first, each with the number of its round."""
    mistakes = ((review.round, mistake) for review in reviews for mistake in review.mistakes)
    return nlargest(most, mistakes, key=lambda found: found[1].cost)


def _reviews(
    replay: Replay, rounds: Sequence[RoundRecord], seat: int, judge_by: Judge
) -> Iterator[RoundReview]:
    view = replay.view
    first_round, reviewed = view.round, 0
    decisions: list[Decision] = []
    at_deal = at_dealer = view.discards
    for _ in replay.steps():
        # A house's shoe can run dry in a round, and its discards then go back into it.
        if view.phase is Phase.DEALING and not view.dealt:
            at_deal = view.discards
        if len(view.dealer.cards) == 1:
            at_dealer = view.discards
        if view.turn is not None and view.turn.seat == seat:
            if move := next_move(view, rounds[view.round - first_round]):
                decisions.append(judge_by(view, move))
        elif view.phase is Phase.SETTLED and reviewed < view.round and seat in view.playing:
            yield _review(view, seat, tuple(decisions), at_deal, at_dealer)
            reviewed, decisions = view.round, []


def judge(view: TableView, move: Action) -> Decision:
    """The verdict on a legal move at the open decision. Following the chart needs no sums."""
    if move is not basic_strategy(view):
        return weigh(Question.of(view), move)
    assert view.turn is not None
    cards = tuple(view.hand_of(view.turn).cards)
    return Decision(cell=current_cell(view), cards=cards, up=view.up_card, move=move, chart=move)


def _review(
    view: TableView,
    number: int,
    decisions: tuple[Decision, ...],
    at_deal: list[Card],
    at_dealer: list[Card],
) -> RoundReview:
    """The lists are the discards before the deal, and before the dealer's second card."""
    seat = view.seats[number]
    outcomes = Counter(hand.outcome for hand in seat.hands)
    cost = sum(decision.cost for decision in decisions)
    at_start, before_dealer = _unseen(view, at_deal, at_dealer)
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
        parts=Parts.of(view.rules, seat.bet, seat.net, cost),
    )


def _unseen(view: TableView, at_deal: list[Card], at_dealer: list[Card]) -> tuple[Counts, Counts]:
    """The unseen cards before the deal, and just before the dealer's second card was seen."""
    decks = view.rules.decks
    shown = [view.up_card, *(card for hand in _hands(view) for card in hand.cards)]
    try:
        unseen_after(view.cards_seen, decks)
        return unseen_after(at_deal, decks), unseen_after(at_dealer + shown, decks)
    except ImpossibleError:
        # A typed record need only fit its decks one round at a time.
        return unseen_after((), decks), unseen_after(shown, decks)


def _natural_chance(unseen: Counts) -> float:
    cards = sum(unseen)
    return 2 * unseen[ACE - 1] * unseen[TEN - 1] / (cards * (cards - 1))


def _dealer_bust(view: TableView, unseen: Counts) -> Trial | None:
    if view.dealer.is_natural or all(_is_settled_early(hand) for hand in _hands(view)):
        return None
    dealer = dealer_odds(unseen, view.up_card.points, view.rules)
    return Trial(dealer.bust / (1 - dealer.natural), view.dealer.is_bust)


def _hands(view: TableView) -> Iterator[Hand]:
    return (hand for seat in view.seats for hand in seat.hands)


def _is_settled_early(hand: Hand) -> bool:
    return hand.is_bust or hand.is_natural or hand.outcome is Outcome.SURRENDER

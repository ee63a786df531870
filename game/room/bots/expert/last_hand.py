"""What each action in the last round is worth to the expert, as a chance of the title.

Every hand on the table meets the same dealer total. So the rivals are forecast once for each
total, and the expert's own hands are searched against all those forecasts together.
"""

from typing import NamedTuple

from game.room.bots.expert import forecast
from game.room.bots.expert.finish import TitleChance, title_chance_against
from game.room.bots.expert.forecast import Odds, Total, draws, result
from rules.hands import ACE, BEST_TOTAL, DEALER_STANDS_ON, Action, Hand
from rules.legality import legal_actions
from rules.settlement import NATURAL_PAYS
from rules.view import Seat, TableView


def title_chances(view: TableView) -> dict[Action, float]:
    """The chance of the title after each legal action."""
    turn = view.turn
    assert turn is not None
    me, hand = view.seats[turn.seat], view.hand_of(turn)
    up = view.up_card.points
    dealer = forecast.dealer_totals(up)
    # A seat that was never dealt a hand cannot take the title, whatever its stack.
    ranked = [seat for seat in view.seats if seat.has_played and not seat.is_banned]
    rivals = [seat for seat in ranked if seat is not me]
    finishes = [
        title_chance_against([_scores(rival, up, end) for rival in rivals]) for end in dealer
    ]
    search = _Search(me.score.number, me.bet.whole, dealer, finishes)
    others = [other for other in me.hands if other is not hand and other.outcome is None]
    waiting = next((other for other in others if not other.is_finished), None)

    def stakes_won(hands: list[Hand]) -> tuple[int, ...]:
        return tuple(
            sum((1 + each.is_doubled) * result(each.total, end) for each in hands) for end in dealer
        )

    # Two hands are searched at most, which bounds the time. Any others count as standing.
    spare = me.stack.whole // me.bet.whole
    rest = _Rest(
        stakes_won([other for other in others if other is not waiting]),
        spare,
        _total(waiting) if waiting else None,
    )
    plays = {
        Action.STAND: lambda: search.stand(hand.total, 1, rest),
        Action.HIT: lambda: search.hit(_total(hand), rest),
        Action.DOUBLE: lambda: search.double(_total(hand), rest),
        Action.SPLIT: lambda: search.split(hand.cards[0].points, _Rest(stakes_won(others), spare)),
    }
    return {action: plays[action]() for action in legal_actions(view, turn.seat)}


class _Rest(NamedTuple):
    """The seat's position, apart from the hand being played."""

    won: tuple[int, ...]
    """The stakes that its finished hands win, for each dealer total."""
    spare: int
    """How many more stakes its stack could put up."""
    next_hand: Total | None = None
    next_is_one_card: bool = False


class _Search:
    """The chance of the title after a play, given the best play from there on."""

    def __init__(self, score: float, bet: int, dealer: Odds, finishes: list[TitleChance]) -> None:
        self._score, self._bet, self._dealer = score, bet, dealer
        self._finishes = finishes
        self._stands: dict[tuple[int, int, _Rest], float] = {}
        self._hits: dict[tuple[Total, _Rest], float] = {}

    def stand(self, points: int, stakes: int, rest: _Rest) -> float:
        # All totals under the dealer's least fare alike, as do all busts.
        key = (min(max(points, DEALER_STANDS_ON - 1), BEST_TOTAL + 1), stakes, rest)
        if key not in self._stands:
            ends = zip(rest.won, self._dealer, strict=True)
            won = tuple(before + stakes * result(points, end) for before, end in ends)
            self._stands[key] = self._move_on(rest._replace(won=won))
        return self._stands[key]

    def hit(self, total: Total, rest: _Rest) -> float:
        key = (total, rest)
        if key not in self._hits:
            self._hits[key] = sum(
                chance * self._hit_or_stand(after, rest) for chance, after in draws(total)
            )
        return self._hits[key]

    def double(self, total: Total, rest: _Rest) -> float:
        rest = rest._replace(spare=rest.spare - 1)
        return sum(chance * self.stand(after.points, 2, rest) for chance, after in draws(total))

    def split(self, card: int, rest: _Rest) -> float:
        half = forecast.with_card(Total(), card)
        return self._one_card(half, _Rest(rest.won, rest.spare - 1, half, next_is_one_card=True))

    def _one_card(self, half: Total, rest: _Rest) -> float:
        if half == forecast.with_card(Total(), ACE):
            return sum(chance * self.stand(after.points, 1, rest) for chance, after in draws(half))
        return sum(chance * self._two_cards(after, rest) for chance, after in draws(half))

    def _two_cards(self, total: Total, rest: _Rest) -> float:
        best = self._hit_or_stand(total, rest)
        can_double = rest.spare > 0 and total.points < BEST_TOTAL
        return max(best, self.double(total, rest)) if can_double else best

    def _hit_or_stand(self, total: Total, rest: _Rest) -> float:
        stand = self.stand(total.points, 1, rest)
        return stand if total.points >= BEST_TOTAL else max(stand, self.hit(total, rest))

    def _move_on(self, rest: _Rest) -> float:
        """Play the seat's next hand, or with none left, let the dealer finish."""
        if rest.next_hand is not None:
            play = self._one_card if rest.next_is_one_card else self._two_cards
            return play(rest.next_hand, _Rest(rest.won, rest.spare))
        ends = zip(self._dealer.values(), self._finishes, rest.won, strict=True)
        return sum(chance * finish(self._score + won * self._bet) for chance, finish, won in ends)


def _scores(rival: Seat, up: int, dealer: float) -> Odds:
    """The odds of a rival's score after this round, if it plays on by the chart."""
    scores: Odds = {rival.score.number: 1.0}
    for hand in rival.hands:
        if hand.outcome is None:
            stakes = _stakes_won(hand, up, dealer, can_match=rival.stack >= hand.stake)
            chips = {won * hand.stake.whole: chance for won, chance in stakes.items()}
            scores = forecast.add(scores, chips)
    return scores


def _stakes_won(hand: Hand, up: int, dealer: float, can_match: bool) -> Odds:
    if hand.is_natural:
        return {NATURAL_PAYS: 1.0}
    if hand.is_finished:
        return {result(hand.total, dealer): 1.0}
    card = hand.cards[0].points
    if can_match and hand.is_pair and forecast.chart_splits(card, up):
        return forecast.split(card, up, dealer, can_match)
    return forecast.played(_total(hand), up, dealer, can_match)


def _total(hand: Hand) -> Total:
    return Total(hand.total, hand.is_soft)

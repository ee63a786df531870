"""How the round on the table may end, from the cards that are showing."""

from game.room.bots.expert import forecast
from game.room.bots.expert.forecast import Odds, Total
from game.room.bots.expert.rounds import DEALER_NATURAL
from rules.hands import Hand
from rules.settlement import NATURAL_PAYS
from rules.view import Phase, TableView


def dealer_endings(view: TableView) -> Odds:
    """Once the deal and any peek are over."""
    if view.dealer.is_natural:
        return {DEALER_NATURAL: 1.0}
    if view.phase is Phase.PLAYING:
        return forecast.dealer_totals(view.up_card.points)
    return forecast.dealer_from(Total(view.dealer.total, view.dealer.is_soft))


def closing_scores(view: TableView, number: int, dealer: float) -> Odds:
    """The odds of a seat's score after this round, if it plays on by the chart."""
    seat = view.seats[number]
    scores: Odds = {seat.score.number: 1.0}
    for hand in seat.hands:
        if hand.outcome is None:
            can_match = seat.stack >= hand.stake and len(hand.cards) <= 2
            stakes = _stakes_won(hand, view.up_card.points, dealer, can_match)
            chips = {won * hand.stake.whole: chance for won, chance in stakes.items()}
            scores = forecast.add(scores, chips)
    return scores


def _stakes_won(hand: Hand, up: int, dealer: float, can_match: bool) -> Odds:
    total, card = Total(hand.total, hand.is_soft), hand.cards[0].points
    if dealer == DEALER_NATURAL:
        return {0 if hand.is_natural else -1: 1.0}
    if hand.is_natural:
        return {NATURAL_PAYS: 1.0}
    if len(hand.cards) == 1:
        return forecast.half_of_split(card, up, dealer, can_match)
    if hand.is_doubled and len(hand.cards) == 2:  # its card is still in the air
        return {won / 2: chance for won, chance in forecast.doubled(total, dealer).items()}
    if hand.is_finished:
        return {forecast.result(hand.total, dealer): 1.0}
    if can_match and hand.is_pair and forecast.chart_splits(card, up):
        return forecast.split(card, up, dealer, can_match)
    return forecast.played(total, up, dealer, can_match)

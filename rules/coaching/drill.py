"""Deals practice decisions, most often the ones that this player gets wrong."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from enum import StrEnum
from functools import lru_cache
from itertools import accumulate, product
from typing import TypeVar

from rules.cards import DECK, Card, Rank, Suit
from rules.chance import Chance
from rules.chips import Chips
from rules.coaching.totals import Tally, merged
from rules.hands import ACE, BEST_TOTAL, TEN, Action, Hand
from rules.odds.position import NATURAL_PARTNER, POINTS
from rules.rulesets import SOLO, STARTING_STACK, Ruleset
from rules.shoe import Shoe
from rules.strategy import CHART, Advice, Cell, HandKind, cell_for, chart_for
from rules.table import Table
from rules.view import Seat, TableView

T = TypeVar("T")

BET = Chips.of(100)
"""So that the cost of a mistake, in chips, is also its cost in per cent."""
THREE_CARD_SHARE = 0.25

TRIVIAL_WEIGHT = 1
ORDINARY_WEIGHT = 6
ALWAYS_WRONG_WEIGHT = 400
"""Added in proportion to the share of a cell's attempts that were mistakes."""
_STEPS_OF_CHANCE = 2**16

_UNSPLIT_PAIRS = {(HandKind.HARD, 4), (HandKind.SOFT, 12)}
"""Rows that only 2-2 and A-A reach, when there are no chips to split them."""
_TRIVIAL_ROWS = {
    *((HandKind.HARD, total) for total in (5, 6, 7, 8, 17, 18, 19, 20)),
    (HandKind.SOFT, 20),
    (HandKind.PAIR, 10),
}
_NEAR_SURRENDER = {
    Cell(kind, total, up)
    for kind, totals in ((HandKind.HARD, (14, 15, 16, 17)), (HandKind.PAIR, (7, 8)))
    for total in totals
    for up in (9, TEN, ACE)
}
"""Without these, the answer in a drill of surrender would always be to surrender."""

Ranks = tuple[Rank, ...]


class Topic(StrEnum):
    """What a drill asks about."""

    EVERYTHING = "Everything"
    HARD = "Hard totals"
    SOFT = "Soft totals"
    PAIRS = "Pairs"
    SURRENDER = "Surrender"
    MISTAKES = "My mistakes"


_KINDS = {Topic.HARD: HandKind.HARD, Topic.SOFT: HandKind.SOFT, Topic.PAIRS: HandKind.PAIR}


def cells_of(topic: Topic, tallies: Iterable[Tally], rules: Ruleset = SOLO) -> set[Cell]:
    """Empty if there are no mistakes, or no surrender, to ask about."""
    weights = cell_weights(())
    if topic is Topic.MISTAKES:
        return {tally.cell for tally in tallies if tally.mistakes and tally.cell in weights}
    if topic is Topic.SURRENDER:
        return _NEAR_SURRENDER | _surrenders(rules) if rules.has_surrender else set()
    return {cell for cell in weights if cell.kind is _KINDS.get(topic, cell.kind)}


def next_drill(
    tallies: Iterable[Tally],
    chance: Chance,
    last: Cell | None = None,
    rules: Ruleset = SOLO,
    among: Collection[Cell] | None = None,
) -> TableView:
    """A one-seat table of its own with a decision open, in another cell than the last if it can."""
    weights = cell_weights(tallies, rules)
    cells = [cell for cell in weights if weights[cell] and (among is None or cell in among)]
    others = {cell: weights[cell] for cell in cells if cell != last or len(cells) == 1}
    return deal_cell(weighted_choice(others, chance), chance, rules)


def cell_weights(tallies: Iterable[Tally], rules: Ruleset = SOLO) -> dict[Cell, float]:
    """How likely each cell is to be dealt, against the others."""
    weights = {cell: _plain_weight(cell, rules) for cell in CHART if cell.total < BEST_TOTAL}
    # They are few, and the first thing to learn about a table that has them.
    weights.update(dict.fromkeys(_surrenders(rules), 3 * ORDINARY_WEIGHT))
    for tally in merged(tallies):
        if tally.cell in weights:
            # The extra attempt makes one slip count for less than a habit.
            weights[tally.cell] += ALWAYS_WRONG_WEIGHT * tally.mistakes / (tally.attempts + 1)
    return weights


def weighted_choice(weights: Mapping[T, float], chance: Chance) -> T:
    ends = list(accumulate(weights.values()))
    point = ends[-1] * chance.below(_STEPS_OF_CHANCE) / _STEPS_OF_CHANCE
    return list(weights)[bisect_right(ends, point)]


def deal_cell(
    cell: Cell, chance: Chance, rules: Ruleset = SOLO, three_card_share: float = THREE_CARD_SHARE
) -> TableView:
    """A table, off a fresh shoe, whose open decision lies in this cell. 21 has no decision."""
    table = _deal(cell, _choose_hand(cell, chance, rules, three_card_share), chance, rules)
    while table.shoe.cards or table.view.turn is None or table.view.offers_insurance:
        if table.view.turn is None:
            table.step()
        else:
            table.act(0, Action.DECLINE if table.view.offers_insurance else Action.HIT)
    return table.view


def deal_insurance(chance: Chance, rules: Ruleset) -> TableView:
    """A table whose open decision is whether to insure. The rules must offer it."""
    ranks = chance.choice(list(product(Rank, repeat=2)))
    table = _deal(Cell(HandKind.HARD, 0, ACE), ranks, chance, rules)
    while table.view.turn is None:
        table.step()
    return table.view


def _deal(cell: Cell, ranks: Ranks, chance: Chance, rules: Ruleset) -> Table:
    """The bet is placed, and the shoe holds just the cards that lead to the decision."""
    unseen = list(DECK * rules.decks)

    def take(cards: Iterable[Card]) -> Card:
        unseen.remove(card := chance.choice(list(cards)))
        return card

    first, second, *hits = [take(card for card in unseen if card.rank is rank) for rank in ranks]
    up = take(card for card in unseen if card.points == cell.up)
    hole = take(card for card in unseen if card.points != NATURAL_PARTNER.get(cell.up))
    stack = BET if _is_unsplit_pair(cell, rules) else STARTING_STACK

    table = Table(TableView(rules, [Seat(stack)]), Shoe(key=b"", decks=rules.decks))
    table.shoe.stack([first, up, second, *[hole] * rules.has_hole_card, *hits])
    table.bet([BET])
    return table


def _surrenders(rules: Ruleset) -> set[Cell]:
    if not rules.has_surrender:
        return set()
    chart = chart_for(rules)
    return {cell for cell in CHART if Action.SURRENDER in chart[cell].actions}


def _is_unsplit_pair(cell: Cell, rules: Ruleset) -> bool:
    """Where any two tens are a pair, so is hard 20."""
    row = cell.kind, cell.total
    return row in _UNSPLIT_PAIRS or (rules.splits_by_value and row == (HandKind.HARD, 2 * TEN))


def _plain_weight(cell: Cell, rules: Ruleset) -> float:
    if _is_unsplit_pair(cell, rules):
        return 0
    return TRIVIAL_WEIGHT if (cell.kind, cell.total) in _TRIVIAL_ROWS else ORDINARY_WEIGHT


def _choose_hand(cell: Cell, chance: Chance, rules: Ruleset, three_card_share: float) -> Ranks:
    two_cards, three_cards = _hands_against(cell.up, rules)
    if cell in three_cards and chance.happens(three_card_share):
        return chance.choice(three_cards[cell])
    return chance.choice(two_cards[cell])


@lru_cache(maxsize=len(POINTS))
def _hands_against(
    up_points: int, rules: Ruleset
) -> tuple[dict[Cell, list[Ranks]], dict[Cell, list[Ranks]]]:
    """The two-card hands in each cell, and the three-card ones that the chart's hits lead to."""
    up, chart = next(card for card in DECK if card.points == up_points), chart_for(rules)

    def cell_of(ranks: Ranks, may_split: bool) -> Cell:
        hand = Hand.of(Card(rank + Suit.SPADES) for rank in ranks)
        return cell_for(hand, up, can_split=may_split and rules.is_pair(hand))

    two_cards, three_cards = defaultdict(list), defaultdict(list)
    for ranks in product(Rank, repeat=2):
        cell, unsplit = cell_of(ranks, may_split=True), cell_of(ranks, may_split=False)
        two_cards[cell].append(ranks)
        if _is_unsplit_pair(unsplit, rules):
            two_cards[unsplit].append(ranks)
        if chart[cell] is Advice.HIT:
            for third in Rank:
                three_cards[cell_of((*ranks, third), may_split=False)].append((*ranks, third))
    return dict(two_cards), dict(three_cards)

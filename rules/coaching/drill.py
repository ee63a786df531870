"""Deals practice decisions, most often the ones that this player gets wrong."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate, product

from rules.cards import DECK, Card, Rank, Suit
from rules.chance import Chance
from rules.chips import Chips
from rules.coaching.totals import Tally, merged
from rules.hands import BEST_TOTAL, Action, Hand
from rules.odds.position import NATURAL_PARTNER, POINTS
from rules.rulesets import SOLO, STARTING_STACK
from rules.shoe import Shoe
from rules.strategy import CHART, Advice, Cell, HandKind, cell_for
from rules.table import Table
from rules.view import Seat, TableView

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

Ranks = tuple[Rank, ...]


def next_drill(tallies: Iterable[Tally], chance: Chance, last: Cell | None = None) -> TableView:
    """A one-seat table of its own with a decision open, in any cell but the last one asked."""
    weights = cell_weights(tallies)
    cells = [cell for cell in weights if cell != last]
    ends = list(accumulate(weights[cell] for cell in cells))
    point = ends[-1] * chance.below(_STEPS_OF_CHANCE) / _STEPS_OF_CHANCE
    return deal_cell(cells[bisect_right(ends, point)], chance)


def cell_weights(tallies: Iterable[Tally]) -> dict[Cell, float]:
    """How likely each cell is to be dealt, against the others."""
    weights = {cell: _plain_weight(cell) for cell in CHART if cell.total < BEST_TOTAL}
    for tally in merged(tallies):
        # The extra attempt makes one slip count for less than a habit.
        weights[tally.cell] += ALWAYS_WRONG_WEIGHT * tally.mistakes / (tally.attempts + 1)
    return weights


def deal_cell(cell: Cell, chance: Chance) -> TableView:
    """A table, off a fresh shoe, whose open decision lies in this cell. 21 has no decision."""
    first, second, *hits = (_any_suit(rank, chance) for rank in _choose_hand(cell, chance))
    up = chance.choice([card for card in DECK if card.points == cell.up])
    hole = chance.choice([card for card in DECK if card.points != NATURAL_PARTNER.get(cell.up)])
    stack = BET if (cell.kind, cell.total) in _UNSPLIT_PAIRS else STARTING_STACK

    table = Table(TableView(SOLO, [Seat(stack)]), Shoe(key=b""))
    table.shoe.stack([first, up, second, hole, *hits])
    table.bet([BET])
    while table.shoe.cards or table.view.turn is None:
        if table.view.turn is None:
            table.step()
        else:
            table.act(0, Action.HIT)
    return table.view


def _plain_weight(cell: Cell) -> float:
    if (cell.kind, cell.total) in _UNSPLIT_PAIRS:
        return 0
    return TRIVIAL_WEIGHT if (cell.kind, cell.total) in _TRIVIAL_ROWS else ORDINARY_WEIGHT


def _any_suit(rank: Rank, chance: Chance) -> Card:
    return Card(rank + chance.choice(list(Suit)))


def _choose_hand(cell: Cell, chance: Chance) -> Ranks:
    two_cards, three_cards = _hands_against(cell.up)
    if cell in three_cards and chance.happens(THREE_CARD_SHARE):
        return chance.choice(three_cards[cell])
    return chance.choice(two_cards[cell])


@lru_cache(maxsize=len(POINTS))
def _hands_against(up_points: int) -> tuple[dict[Cell, list[Ranks]], dict[Cell, list[Ranks]]]:
    """The two-card hands in each cell, and the three-card ones that the chart's hits lead to."""
    up = next(card for card in DECK if card.points == up_points)

    def cell_of(ranks: Ranks, may_split: bool) -> Cell:
        hand = Hand.of(Card(rank + Suit.SPADES) for rank in ranks)
        return cell_for(hand, up, can_split=may_split and hand.is_pair)

    two_cards, three_cards = defaultdict(list), defaultdict(list)
    for ranks in product(Rank, repeat=2):
        cell, unsplit = cell_of(ranks, may_split=True), cell_of(ranks, may_split=False)
        two_cards[cell].append(ranks)
        if (unsplit.kind, unsplit.total) in _UNSPLIT_PAIRS:
            two_cards[unsplit].append(ranks)
        if CHART[cell] is Advice.HIT:
            for third in Rank:
                three_cards[cell_of((*ranks, third), may_split=False)].append((*ranks, third))
    return dict(two_cards), dict(three_cards)

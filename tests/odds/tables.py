"""Tables laid out by hand, for the tests of the odds and the coach."""

import csv

from rules.cards import Card, Rank, parse_cards
from rules.chips import Chips
from rules.hands import MOVES, Action
from rules.houses import parse_house
from rules.odds.position import Position
from rules.rulesets import RULESETS
from rules.shoe import Shoe
from rules.table import Table
from rules.view import Seat, TableView
from tests import paths

DATA = paths.DATA / "odds"


def rows(name):
    with (DATA / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def cards(ranks):
    """Spades of these ranks: the odds never look at a suit."""
    return parse_cards(" ".join(f"{rank}s" for rank in ranks.split()))


def points(ranks):
    return tuple(card.points for card in cards(ranks))


def all_but(ranks, decks=6):
    """The ranks of a whole shoe, less these."""
    rest = [str(rank) for rank in Rank] * 4 * decks
    for rank in ranks.split():
        rest.remove(rank)
    return " ".join(rest)


def deal(hand, up, then="", moves="", seen="", rules="solo", stack=1000, bet=10):
    """A real table's view after these moves, which draw the cards in `then`."""
    view = TableView(RULESETS[rules], [Seat(Chips.of(stack))], discards=cards(seen))
    table = Table(view, Shoe(b""))
    first, second = cards(hand)
    table.shoe.stack([first, *cards(up), second, Card("7c"), *cards(then)])
    return _played(table, bet, moves)


def deal_at_house(house, hand, up, unseen, then="", moves="", spare=50):
    """As `deal`, with all but `unseen` in the discards. A T is whichever ten-value card is left."""
    rules = parse_house(house)
    shoe = [Card(f"{rank}s") for rank in Rank] * 4 * rules.decks

    def take(ranks):
        return [shoe.pop([c.points for c in shoe].index(n)) for n in points(" ".join(ranks))]

    (first, second), shown, drawn, _ = map(take, (hand, up, then, unseen))
    hole = [Card("7c")] if rules.has_hole_card else []
    view = TableView(rules, [Seat(Chips.of(10 + 10 * spare))], discards=shoe)
    table = Table(view, Shoe(b""))
    table.shoe.stack([first, *shown, second, *hole, *drawn])
    return _played(table, 10, moves)


def _played(table, bet, moves):
    table.bet([Chips.of(bet)])
    for move in [*moves.split(), None]:
        while table.view.turn is None:
            table.step()
        if move:
            table.act(0, Action(move))
    return table.view


def position_of_row(row):
    rules = parse_house(row["house"]) if "house" in row else RULESETS[row["rules"]]
    hand, (up,) = points(row["hand"]), points(row["up"])
    unseen = [4 * rules.decks] * 9 + [16 * rules.decks]
    for card in (*hand, up, *points(row.get("seen", ""))):
        unseen[card - 1] -= 1
    return Position(
        hand=hand,
        up=up,
        unseen=tuple(unseen),
        actions=tuple(action for action in MOVES if row.get(action)),
        spare_stakes=99,
        splits_left=rules.max_hands - 1,
        twins=unseen[hand[0] - 1] if rules.is_house else min(unseen[hand[0] - 1], 22),
        rules=rules,
    )

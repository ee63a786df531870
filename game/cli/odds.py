"""``soft17 odds HAND UP``: what each action is worth, for these cards and this shoe."""

import argparse
import re
from collections import Counter
from typing import NamedTuple

from game.cli.console import CommandError, add_json_flag, print_json
from rules.cards import DECKS_IN_SHOE, Card, Rank, Suit, parse_card, split_words
from rules.coaching.advice import advise
from rules.coaching.question import Question
from rules.hands import DEALER_STANDS_ON, TEN, Action, Hand
from rules.odds.position import CARDS_OF_A_RANK, ImpossibleError, Position
from rules.odds.values import action_values, dealer_odds
from rules.rulesets import RULESETS, Ruleset
from rules.view import Phase, Seat, TableView, Turn

SHOWN_ORDER = (Action.STAND, Action.HIT, Action.DOUBLE, Action.SPLIT)
_TYPED_CARD = re.compile(r"(10|[2-9ATJQK])([SHDC♠♥♦♣♤♡♢♧]?)\ufe0f?[-+/]?", re.ASCII | re.I)
_TEN_RANKS = [rank for rank in Rank if rank.points == TEN]


class _Typed(NamedTuple):
    rank: Rank
    card: Card | None = None
    """If a suit was given."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("hand", nargs="+", metavar="HAND", help='your cards, such as "A 7"')
    parser.add_argument("up", metavar="UP", help="the dealer's up card")
    parser.add_argument("--rules", type=str.lower, choices=RULESETS, default="solo")
    parser.add_argument(
        "--seen",
        action="append",
        default=[],
        metavar="CARDS",
        help="other cards seen since the shuffle; T can be any ten-value card",
    )
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> None:
    hand, seen = _read(" ".join(arguments.hand)), _read(" ".join(arguments.seen))
    view = _lay_out(RULESETS[arguments.rules], hand, _read(arguments.up), seen)
    try:
        position = Position.of(view)
    except ImpossibleError as error:
        raise CommandError(str(error)) from None
    values, reason = _answer(view, position)
    best = next(iter(values))
    if arguments.json:
        print_json({**{action.value: values.get(action) for action in SHOWN_ORDER}, "best": best})
        return
    total = f"{'Soft' if position.is_soft else 'Hard'} {position.total}"
    print(f"{total} against {view.up_card.rank.label} at the {view.rules.name} table")
    for action, value in values.items():
        print(f"  {action.capitalize():<7}{value:+.6f}{'  best' if action is best else ''}")
    print(reason)
    print("Values are net chips for each chip bet, given that the dealer has no natural.")
    if not position.is_natural:
        dealer = dealer_odds(position.unseen, position.up)
        ends = [*enumerate(dealer.stands, DEALER_STANDS_ON), ("bust", dealer.bust)]
        print("Dealer  " + "  ".join(f"{end}: {chance:.1%}" for end, chance in ends))


def _answer(view: TableView, position: Position) -> tuple[dict[Action, float], str]:
    """The values, best first, and the reason."""
    if position.is_natural:
        return action_values(position), "A natural stands by itself, and pays 3 to 2."
    if Action.HIT not in position.actions:
        return action_values(position), "A hand on 21 stands by itself."
    hint = advise(Question.of(view))
    return hint.values, hint.reason


def _read(text: str) -> list[_Typed]:
    """Cards with or without suits: ``A 7``, ``a,7``, ``A7``, ``As 7h`` or ``ace seven``."""
    cards = []
    for word in split_words(text):
        if word.upper() in Rank.__members__:
            cards.append(_Typed(Rank[word.upper()]))
            continue
        if _TYPED_CARD.sub("", word):
            raise CommandError(
                f"{word[:20]!r} is not a card: write A, 2 to 10, T, J, Q or K, "
                "with a suit (shdc) if you like"
            )
        for name, suit in _TYPED_CARD.findall(word):
            rank = Rank(name.upper().replace("10", Rank.TEN))
            cards.append(_Typed(rank, parse_card(rank + suit) if suit else None))
    return cards


def _lay_out(rules: Ruleset, held: list[_Typed], up: list[_Typed], seen: list[_Typed]) -> TableView:
    """A table where the hand is the seat's only one, with chips to spare."""
    if len(held) < 2:
        raise CommandError(f'a hand has at least two cards, such as "A 7", not {len(held)}')
    if len(up) != 1:
        raise CommandError(f"the dealer shows one card, not {len(up)}")
    _check_copies(held + up + seen)
    cards = [_any_suit(typed.rank) for typed in held]
    hand = Hand.of(cards, rules.min_bet)
    if hand.is_bust:
        raise CommandError(f"the hand is bust, with {hand.total}")
    up_card, *discards = _with_tens_shared_out(up + seen, held)
    return TableView(
        rules,
        [Seat(hands=[hand])],
        phase=Phase.PLAYING,
        dealer=Hand.of([up_card]),
        turn=Turn(seat=0, hand=0, prompt=1),
        dealt=[*cards, up_card],
        discards=discards,
    )


def _check_copies(cards: list[_Typed]) -> None:
    for card, copies in Counter(typed.card for typed in cards if typed.card).items():
        if copies > DECKS_IN_SHOE:
            raise CommandError(f"six decks hold {DECKS_IN_SHOE} copies of {card}, not {copies}")
    tens, most = sum(typed.rank.points == TEN for typed in cards), CARDS_OF_A_RANK * len(_TEN_RANKS)
    if tens > most:
        raise CommandError(f"six decks hold {most} ten-value cards, not {tens}")


def _with_tens_shared_out(cards: list[_Typed], held: list[_Typed]) -> list[Card]:
    """A ten with no suit is a 10 while there are any, and then the commonest court card."""
    any_ten = _Typed(Rank.TEN)
    taken = Counter(typed.rank for typed in held)
    taken.update(typed.rank for typed in cards if typed != any_ten)
    shared = []
    for typed in cards:
        rank = typed.rank
        if typed == any_ten:
            if taken[rank] >= CARDS_OF_A_RANK:
                rank = min(_TEN_RANKS, key=taken.__getitem__)
            taken[rank] += 1
        shared.append(_any_suit(rank))
    return shared


def _any_suit(rank: Rank) -> Card:
    """The odds depend on ranks alone."""
    return Card(rank + Suit.SPADES)

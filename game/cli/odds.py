"""``soft17 odds HAND UP``: what each action is worth, for these cards and this shoe."""

import argparse
import re
from collections import Counter
from typing import NamedTuple

from game.cli.console import CommandError, add_json_flag, print_json
from game.cli.table_flags import add_table_flags, chosen_rules, table_name
from rules.cards import Card, Rank, Suit, parse_card, split_words
from rules.coaching.advice import advise
from rules.coaching.question import Question
from rules.hands import ACE, DEALER_STANDS_ON, TEN, Action, Hand
from rules.odds.position import TIE, ImpossibleError, Position, decks_hold
from rules.odds.values import action_values, dealer_odds, insurance_value
from rules.rulesets import Ruleset
from rules.settlement import pay_words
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
    add_table_flags(parser, takes_loose_words=False)
    parser.add_argument(
        "--seen",
        action="append",
        default=[],
        metavar="CARDS",
        help="other cards seen since the shuffle; T can be any ten-value card",
    )
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> None:
    rules = chosen_rules(arguments)
    hand, seen = _read(" ".join(arguments.hand)), _read(" ".join(arguments.seen))
    view = _lay_out(rules, hand, _read(arguments.up), seen)
    try:
        position = Position.of(view)
    except ImpossibleError as error:
        raise CommandError(str(error)) from None
    if arguments.json:
        print_json(_as_json(view, position))
    else:
        _show(view, position)


def _as_json(view: TableView, position: Position) -> dict[str, object]:
    values = action_values(position)
    leaders = [action for action, value in values.items() if max(values.values()) - value <= TIE]
    # The chart settles a tie, as it does for the coach. A house's is calculated only then.
    best = next(iter(_answer(view, position)[0])) if leaders[1:] else leaders[0]
    shown = (*SHOWN_ORDER, Action.SURRENDER) if view.rules.is_house else SHOWN_ORDER
    answer: dict[str, object] = {action.value: values.get(action) for action in shown}
    if view.rules.has_insurance and position.up == ACE:
        answer["insurance"] = _insurance(position)
    return {**answer, "best": best}


def _show(view: TableView, position: Position) -> None:
    rules, (values, reason) = view.rules, _answer(view, position)
    print(f"{_hand_name(position)} against {view.up_card.rank.label} at {table_name(rules)}")
    width = max(len(Action.DOUBLE), *map(len, values)) + 1
    for place, (action, value) in enumerate(values.items()):
        print(f"  {action.capitalize():<{width}}{value:+.6f}{'' if place else '  best'}")
    print(reason)
    if rules.has_hole_card:
        print("Values are net chips for each chip bet, given that the dealer has no natural.")
    else:
        print("Values are net chips for each chip bet, counting what a dealer natural takes.")
    if position.is_split_estimated:
        print("The split's value is an estimate, since the shoe may run out during it.")
    if (insurance := _insurance(position)) is not None:
        print(f"Insurance, asked first, is worth {insurance:+.6f} for each chip of the bet.")
    if not position.is_natural:
        dealer = dealer_odds(position.unseen, position.up, rules, position.discards)
        ends = [*enumerate(dealer.stands, DEALER_STANDS_ON), ("bust", dealer.bust)]
        ends += [("natural", dealer.natural)] if dealer.natural else []
        print("Dealer  " + "  ".join(f"{end}: {chance:.1%}" for end, chance in ends))


def _hand_name(position: Position) -> str:
    """As the chart reads it."""
    if Action.SPLIT in position.actions:
        return f"Pair of {'ace' if position.hand[0] == ACE else position.hand[0]}s"
    return f"{'Soft' if position.is_soft else 'Hard'} {position.total}"


def _insurance(position: Position) -> float | None:
    """None where it is not on offer, as once the hand has drawn."""
    if not position.rules.has_insurance or position.up != ACE or len(position.hand) > 2:
        return None
    return insurance_value(position.second_card_from)


def _answer(view: TableView, position: Position) -> tuple[dict[Action, float], str]:
    """The values, best first, and the reason."""
    if position.is_natural:
        reason = f"A natural stands by itself, and pays {pay_words(view.rules)}."
        return action_values(position), reason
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
    _check_copies(held + up + seen, rules.decks)
    cards = [_any_suit(typed.rank) for typed in held]
    hand = Hand.of(cards, rules.min_bet)
    if hand.is_bust:
        raise CommandError(f"the hand is bust, with {hand.total}")
    up_card, *discards = _with_tens_shared_out(up + seen, held, rules.decks)
    return TableView(
        rules,
        [Seat(hands=[hand])],
        phase=Phase.PLAYING,
        dealer=Hand.of([up_card]),
        turn=Turn(seat=0, hand=0, prompt=1),
        dealt=[*cards, up_card],
        discards=discards,
    )


def _check_copies(cards: list[_Typed], decks: int) -> None:
    for card, copies in Counter(typed.card for typed in cards if typed.card).items():
        if copies > decks:
            held = "1 copy" if decks == 1 else f"{decks} copies"
            raise CommandError(f"{decks_hold(decks)} {held} of {card}, not {copies}")
    tens = sum(typed.rank.points == TEN for typed in cards)
    if tens > (most := decks * len(Suit) * len(_TEN_RANKS)):
        raise CommandError(f"{decks_hold(decks)} {most} ten-value cards, not {tens}")


def _with_tens_shared_out(cards: list[_Typed], held: list[_Typed], decks: int) -> list[Card]:
    """A ten with no suit is a 10 while there are any, and then the commonest court card."""
    any_ten = _Typed(Rank.TEN)
    taken = Counter(typed.rank for typed in held)
    taken.update(typed.rank for typed in cards if typed != any_ten)
    shared = []
    for typed in cards:
        rank = typed.rank
        if typed == any_ten:
            if taken[rank] >= decks * len(Suit):
                rank = min(_TEN_RANKS, key=taken.__getitem__)
            taken[rank] += 1
        shared.append(_any_suit(rank))
    return shared


def _any_suit(rank: Rank) -> Card:
    """The odds depend on ranks alone."""
    return Card(rank + Suit.SPADES)

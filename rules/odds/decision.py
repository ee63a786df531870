"""The values of one decision, by whichever method its hand and its shoe call for."""

from contextlib import suppress

from rules.hands import ACE, Action
from rules.odds.last_cards import LastCards
from rules.odds.play import START, solve
from rules.odds.position import Position, can_run_out
from rules.odds.split import ShortShoeError, solve_half, split_value

_STAKES_TO_DOUBLE_BOTH = 3


def playing_values(position: Position) -> dict[Action, float]:
    """Of standing, hitting and doubling, legal or not, and of a legal split."""
    hand, up, unseen, rules = position.hand, position.up, position.unseen, position.rules
    may_split = Action.SPLIT in position.actions
    last_cards = LastCards(up, position.discards, rules)
    half = None
    if position.discards and can_run_out(unseen, up, sum(hand)):
        nets = last_cards.nets(hand, unseen)
    elif may_split and hand[0] != ACE:
        # The pair is one of the hands that its half can become.
        half = solve_half(position)
        nets = half.nets(half.futures.after[START, hand[0] - 1])
    else:
        nets = solve(hand, up, unseen, rules).nets(START)

    if may_split:
        with suppress(ShortShoeError):
            nets[Action.SPLIT] = split_value(position, half)
        if Action.SPLIT not in nets:
            doubles = rules.doubles_after_split and position.spare_stakes >= _STAKES_TO_DOUBLE_BOTH
            nets[Action.SPLIT] = 2 * last_cards.split_hand_net(hand[0], unseen, doubles)
    played = last_cards.played_chance(unseen)
    return {action: net / played for action, net in nets.items()}

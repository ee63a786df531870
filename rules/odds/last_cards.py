"""The end of a house's shoe, where the cards may run out and the discards finish the round.

The last cards come first, in any order, and only then the discards. So few are left that they
are followed one by one. Nets are times the chance that a peek finds no natural, as in `play`.
"""

from functools import cache

import numpy as np

from rules.hands import ACE, BEST_TOTAL, Action
from rules.odds.dealer import BUST, FINAL_TOTALS, final_chances, paybacks_against
from rules.odds.draws import Floats
from rules.odds.play import START, Play, futures_of, shoes_left, work_back
from rules.odds.position import NATURAL_PARTNER, POINTS, Counts, best_total, changed, natural_chance
from rules.rulesets import Ruleset

_Nets = dict[Action, float]


class LastCards:
    """It remembers what it has worked out, so make one for each decision."""

    def __init__(self, up: int, discards: Counts, rules: Ruleset) -> None:
        self._up, self._discards, self._rules = up, discards, rules
        self._nets = cache(self._work_out_nets)
        self._dealer = cache(self._work_out_dealer)
        self._from_discards = cache(self._solve_from_discards)

    def nets(self, hand: tuple[int, ...], unseen: Counts) -> _Nets:
        """Of standing, hitting and doubling. They are exact if no other hand draws."""
        return dict(self._nets(sum(hand), ACE in hand, unseen))

    def split_hand_net(self, card: int, unseen: Counts, may_double: bool) -> float:
        """Of one split hand, as if it had the last cards to itself and was not split again."""
        net = 0.0
        if self._has_run_out(unseen):
            play = self._from_discards(card, card == ACE, unseen)
            seconds = [
                (second, chance, play.nets(play.futures.after[START, second - 1]))
                for second, chance, _ in _draws(self._discards)
            ]
        else:
            seconds = [
                (second, chance, self.nets((card, second), rest))
                for second, chance, rest in _draws(unseen)
            ]
        for second, chance, nets in seconds:
            total = best_total(card + second, ACE in (card, second))
            choices = [Action.STAND]
            if card != ACE and total < BEST_TOTAL:
                choices.append(Action.HIT)
                if may_double and self._rules.may_double_on(total):
                    choices.append(Action.DOUBLE)
            net += chance * max(nets[action] for action in choices)
        return net

    def final_chances(self, unseen: Counts) -> Floats:
        """Of each of the dealer's `FINAL_TOTALS`, and no natural."""
        return self._dealer((), unseen)

    def played_chance(self, unseen: Counts) -> float:
        return 1 - natural_chance(unseen, self._up) if self._rules.has_hole_card else 1.0

    def _has_run_out(self, unseen: Counts) -> bool:
        return sum(unseen) == self._rules.has_hole_card

    def _work_out_nets(self, hard_total: int, has_ace: bool, unseen: Counts) -> _Nets:
        staked, total = self.played_chance(unseen), best_total(hard_total, has_ace)
        if total > BEST_TOTAL or not staked:
            return {Action.STAND: -staked, Action.HIT: -staked, Action.DOUBLE: -2 * staked}
        if self._has_run_out(unseen):
            return self._from_discards(hard_total, has_ace, unseen).nets(START)
        payback = paybacks_against(self.final_chances(unseen)[None], np.array([total]))[0]
        hit, one_card = -staked, -staked
        if total < BEST_TOTAL:
            hit = one_card = 0.0
            for points, chance, rest in _draws(unseen):
                nets = self._nets(hard_total + points, has_ace or points == ACE, rest)
                hit += chance * max(nets[Action.STAND], nets[Action.HIT])
                one_card += chance * nets[Action.STAND]
        return {Action.STAND: float(payback) - staked, Action.HIT: hit, Action.DOUBLE: 2 * one_card}

    def _solve_from_discards(self, hard_total: int, has_ace: bool, unseen: Counts) -> Play:
        """Nothing is unseen but the hole card, if there is one."""
        futures = futures_of(hard_total, has_ace)
        shoes = shoes_left(futures, self._discards)
        hole = tuple(points for points, _, _ in _draws(unseen))
        paybacks = paybacks_against(
            final_chances(shoes, self._up, self._rules, hole), futures.totals
        )
        return work_back(futures, shoes, paybacks, np.ones(len(shoes)))

    def _work_out_dealer(self, held: tuple[int, ...], unseen: Counts) -> Floats:
        hard_total = self._up + sum(held)
        total = best_total(hard_total, ACE in (self._up, *held))
        if not self._rules.dealer_draws(total, total != hard_total):
            return np.equal(FINAL_TOTALS, min(total, BUST)).astype(float)
        if not any(unseen):
            return final_chances(np.array([self._discards]), self._up, self._rules, held).ravel()
        chances = np.zeros(len(FINAL_TOTALS))
        for points, chance, rest in _draws(unseen):
            if held or points != NATURAL_PARTNER.get(self._up):
                chances += chance * self._dealer(tuple(sorted((*held, points))), rest)
        return chances


def _draws(cards: Counts) -> list[tuple[int, float, Counts]]:
    """Each value that can come next, its chance, and the cards then left."""
    size = sum(cards)
    return [
        (points, count / size, changed(cards, points, -1))
        for points, count in zip(POINTS, cards, strict=True)
        if count
    ]

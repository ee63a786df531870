"""The end of a house's shoe, where the cards may run out and the discards finish the round.

The last cards come first, in any order, and only then the discards. So few are left that they
are followed one by one. Nets are times the chance that a peek finds no natural, as in `play`.
"""

from functools import cache

import numpy as np

from rules.hands import ACE, BEST_TOTAL, Action
from rules.odds.dealer import final_chances, paybacks_against
from rules.odds.draws import Floats
from rules.odds.play import START, Play, futures_of, shoes_left, work_back
from rules.odds.position import POINTS, Counts, best_total, can_run_out, changed, natural_chance
from rules.rulesets import Ruleset

_Nets = dict[Action, float]


class LastCards:
    """It remembers what it has worked out, so make one for each decision."""

    def __init__(self, up: int, discards: Counts, rules: Ruleset) -> None:
        self._up, self._discards, self._rules = up, discards, rules
        self._nets = cache(self._work_out_nets)
        self._dealer: dict[Counts, Floats] = {}
        self._from_discards = cache(self._solve_from_discards)

    def nets(self, hand: tuple[int, ...], unseen: Counts) -> _Nets:
        """Of standing, hitting and doubling. They are exact if no other hand draws."""
        self._prepare_dealer(sum(hand), ACE in hand, unseen)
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
            self._prepare_dealer(card, card == ACE, unseen)
            seconds = [
                (second, chance, self._nets(card + second, ACE in (card, second), rest))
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
        if unseen not in self._dealer:
            self._weigh_dealer([unseen])
        return self._dealer[unseen]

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

    def _prepare_dealer(self, hard_total: int, has_ace: bool, unseen: Counts) -> None:
        """For all that a hand can leave, which is much quicker than for one shoe at a time."""
        shoes = np.array(unseen) - futures_of(hard_total, has_ace).drawn
        self._weigh_dealer([tuple(shoe) for shoe in shoes[shoes.min(axis=1) >= 0].tolist()])

    def _weigh_dealer(self, shoes: list[Counts]) -> None:
        weighed = final_chances(np.array(shoes), self._up, self._rules)
        for shoe, chances in zip(shoes, weighed, strict=True):
            if can_run_out(shoe, self._up):
                # A dealer who has not finished with the last cards holds every one of them.
                no_natural = 1 - natural_chance(shoe, self._up) if any(shoe) else 1
                unfinished = max(no_natural - chances.sum(), 0)
                chances += unfinished * self._finish_from_discards(shoe)
            self._dealer[shoe] = chances

    def _finish_from_discards(self, shoe: Counts) -> Floats:
        held = tuple(points for points in POINTS for _ in range(shoe[points - 1]))
        return final_chances(np.array([self._discards]), self._up, self._rules, held).ravel()


def _draws(cards: Counts) -> list[tuple[int, float, Counts]]:
    """Each value that can come next, its chance, and the cards then left."""
    size = sum(cards)
    return [
        (points, count / size, changed(cards, points, -1))
        for points, count in zip(POINTS, cards, strict=True)
        if count
    ]

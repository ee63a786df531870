"""The chance of the title for any final score, once the dealer's last total is given."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence

from game.room.bots.expert.forecast import Odds

TitleChance = Callable[[float], float]


def title_chance_against(rivals: Sequence[Odds]) -> TitleChance:
    """The chance that a score beats every rival, from the odds of each one's final score.

    Those odds must all be for one dealer total, since only then are they independent.
    A tie counts as half a title.
    """
    landings = sorted(
        (score, rival, chance)
        for rival, odds in enumerate(rivals)
        for score, chance in odds.items()
    )
    scores = [score for score, _, _ in landings]
    # Climbing through the landings, note the chance that every rival has been passed.
    passed = [0.0] * len(rivals)
    all_passed = [math.prod(passed)]
    for _, rival, chance in landings:
        passed[rival] += chance
        all_passed.append(math.prod(passed))

    def title_chance(score: float) -> float:
        outright = all_passed[bisect_left(scores, score)]
        with_ties = all_passed[bisect_right(scores, score)]
        return (outright + with_ties) / 2

    return title_chance

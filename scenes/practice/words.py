"""How the trainer writes its tables, times and fractions."""

import math

from game.captions import decision_words, table_title
from game.words import signed
from rules.coaching.index_drill import CountPlay
from rules.coaching.scores import Score
from rules.rulesets import Ruleset

_FRACTIONS = {0.0: "", 0.25: "¼", 0.5: "½", 0.75: "¾"}


def table_name(rules: Ruleset) -> str:
    return table_title(rules) if rules.is_house else "This room’s rules"


def clock_words(seconds: float) -> str:
    """``1:05``. Any part of a second counts as one."""
    minutes, rest = divmod(math.ceil(seconds), 60)
    return f"{minutes}:{rest:02}"


def seconds_words(seconds: float) -> str:
    return f"{seconds:.1f} s"


def out_of(score: Score) -> str:
    return f"{score.right:,} of {score.asked:,}"


def figure_words(number: float) -> str:
    """``3½``, or ``3.4`` for what is not a number of quarters."""
    whole, part = divmod(number, 1)
    return f"{int(whole) or ''}{_FRACTIONS[part]}" or "0" if part in _FRACTIONS else f"{number:g}"


def decks_words(decks: float) -> str:
    return f"{figure_words(decks)} deck{'s' * (decks > 1)}"


def play_name(play: CountPlay) -> str:
    cell = play.index.cell
    return decision_words(cell) if cell else "Insurance"


def play_rule(play: CountPlay) -> str:
    """``Stand at +1 or more.``, and a line on what to do below that."""
    index = play.index
    above = f"{index.at_or_above} at {signed(index.true_count)} or more"
    opening = f"If you cannot surrender, {above}" if play.needs_three_cards else above.capitalize()
    return f"{opening}.\nBelow that, {index.below}."

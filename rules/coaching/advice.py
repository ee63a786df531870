"""The coach's hint for a decision, and its verdict on the move that was made."""

from msgspec import Struct

from rules.cards import Card
from rules.coaching.question import Question
from rules.coaching.reasons import reason_to_leave_chart, reasons_for, runner_up
from rules.coaching.rules_of_thumb import NEVER_INSURE, rule_for
from rules.hands import Action
from rules.odds.position import TIE
from rules.odds.values import action_values
from rules.strategy import Cell, chart_for


class Decision(Struct, frozen=True, kw_only=True):
    """A move that was made, and what the coach makes of it."""

    cell: Cell
    cards: tuple[Card, ...]
    up: Card
    move: Action
    chart: Action
    best: Action | None = None
    """None where a review saw the chart followed, and had no need to work it out."""
    cost: float = 0.0
    """For a mistake, the chips by which the move falls short of the best on average."""

    @property
    def is_mistake(self) -> bool:
        return self.cost > 0

    @property
    def is_insurance(self) -> bool:
        """If so, `cell` is only where the hand lay: the decision is on no chart."""
        return self.chart is Action.DECLINE


class Hint(Struct, frozen=True, kw_only=True):
    question: Question
    values: dict[Action, float]
    """Net chips for each chip staked, for the legal actions, best first."""
    best: Action
    reason: str
    """One sentence. If the cards seen overturn the chart, it says so."""
    rule: str = ""
    """One sentence to remember, from the table's own chart."""
    reasons: dict[Action, str] = {}
    """For each other action, one sentence on why the best beats it."""

    @property
    def overturns_chart(self) -> bool:
        return self.best is not self.question.chart

    def judge(self, move: Action) -> Decision:
        """The verdict on a legal move. Only one that is neither best nor the chart's costs."""
        return _verdict(self.question, self.values, self.best, move)


def advise(question: Question) -> Hint:
    """Work out a decision. This can take many frames, so call it from a worker thread."""
    values = action_values(question.position)
    best = _best(question, values)
    reasons = reasons_for(best, question.position, values)
    if best is question.chart or question.is_insurance:
        reason = reasons[runner_up(best, values)]
    else:
        reason = reason_to_leave_chart(question.chart, best, values[best] - values[question.chart])
    chart = chart_for(question.position.rules)
    ranked = sorted(values, key=lambda action: (action is not best, -values[action]))
    return Hint(
        question=question,
        values={action: values[action] for action in ranked},
        best=best,
        reason=reason,
        rule=NEVER_INSURE if question.is_insurance else rule_for(question.cell, values, chart),
        reasons=reasons,
    )


def weigh(question: Question, move: Action) -> Decision:
    """As `advise(question).judge(move)`, without the time that the hint's words take."""
    values = action_values(question.position)
    return _verdict(question, values, _best(question, values), move)


def _best(question: Question, values: dict[Action, float]) -> Action:
    """The chart's move wins a tie."""
    best = max(values, key=values.__getitem__)
    return best if values[best] - values[question.chart] > TIE else question.chart


def _verdict(
    question: Question, values: dict[Action, float], best: Action, move: Action
) -> Decision:
    shortfall = values[best] - values[move]
    is_mistake = move is not question.chart and shortfall > TIE
    return Decision(
        cell=question.cell,
        cards=question.cards,
        up=question.up,
        move=move,
        chart=question.chart,
        best=best,
        cost=shortfall * question.stake.number if is_mistake else 0.0,
    )

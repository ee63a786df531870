"""The drill on the felt: a hand, the table's moves, and the coach's verdict."""

from collections.abc import Collection

from game.captions import decision_words
from rules.hands import Action
from rules.rulesets import SOLO, Ruleset
from rules.strategy import Cell
from scenes.coach.corner import Corner
from scenes.practice.drill import Drill
from scenes.practice.felt import Banner, HandScreen
from scenes.practice.score import paint_note, paint_score
from scenes.services import Services
from sounds.cues import Cue
from sprites.badges import PillKind
from sprites.canvas import Canvas


class Practice(HandScreen):
    def __init__(
        self,
        services: Services,
        key: bytes | None = None,
        *,
        rules: Ruleset = SOLO,
        among: Collection[Cell] | None = None,
        title: str = "Practice",
    ) -> None:
        """A `key` makes the deals repeatable."""
        super().__init__(services, rules)
        self._title = title
        self.drill = Drill(services.store, services.worker, key, rules, among)
        self.deal(self.drill.table)

    @property
    def panels_state(self) -> object:
        return self._corner.state

    def build(self) -> None:
        super().build()
        self._corner = Corner(self)
        if self.drill.verdict:
            self.add(self._corner.switch)

    def answer(self, action: Action) -> None:
        self.drill.answer(action)

    def go_on(self) -> None:
        self.drill.deal_next()
        self.deal(self.drill.table)

    def help(self) -> None:
        cell = self.drill.question.cell if self.drill.verdict else None
        self.services.navigator.help(cell, self.rules, "Strategy")

    def update(self, now: float) -> None:
        super().update(now)
        if self.drill.update():
            self.play(Cue.WIN if self.drill.streak else Cue.LOSS)
            self.pause("Next hand")

    def banner(self) -> Banner | None:
        if self.drill.verdict is None:
            return None
        hint, decision = self.drill.verdict
        if decision.is_mistake:
            return f"Better to {hint.best} than to {decision.move}", PillKind.LOSS
        if decision.move is hint.best:
            return f"Right: {decision.move}", PillKind.WIN
        return f"Right by the chart, though to {hint.best} is a shade better", PillKind.WIN

    def paint_panels(self, canvas: Canvas) -> None:
        drill = self.drill
        paint_score(canvas, drill, self._title)
        if drill.verdict:
            hint, decision = drill.verdict
            mistake = decision if decision.is_mistake else None
            self._corner.paint(canvas, hint, mistake, mistake)
        else:
            note = (
                "You have got this one wrong before, so it comes up more often."
                if drill.is_weak_spot
                else "Every hand is from a fresh shoe, and your own chips are never at stake."
            )
            paint_note(canvas, "Your move", decision_words(drill.question.cell), note)

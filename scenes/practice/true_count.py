"""Judge the decks left from the discard tray, and then give the true count."""

from collections.abc import Sequence

from game.words import counted, signed
from rules.cards import DECK
from rules.coaching.count_drills import Tray
from rules.coaching.scores import Exercise
from rules.rulesets import Ruleset
from scenes.practice.quiz import STAGE, Quiz, accuracy_figures
from scenes.practice.score import Figure
from scenes.practice.scorecard import Scorecard, chance_for
from scenes.practice.words import decks_words, figure_words
from scenes.services import Services
from sounds.cues import Cue
from sprites.badges import PillKind, pill
from sprites.canvas import Canvas
from sprites.discards import discard_holder
from sprites.spoken import spoken_as

_TRAY_SIZE = 4.4
_STEPS = {0.5: "half deck", 0.25: "quarter, such as 0.75"}


class TrueCount(Quiz):
    title = "True count"

    def __init__(self, services: Services, rules: Ruleset, key: bytes | None = None) -> None:
        super().__init__(services)
        self._rules = rules
        self._chance = chance_for(Exercise.TRUE_COUNT, key)
        self._card = Scorecard(services.store, Exercise.TRUE_COUNT, rules)
        self.go_on()

    def go_on(self) -> None:
        self.tray = tray = Tray.deal(self._rules, self._chance)
        self._estimate: float | None = None
        self.play(Cue.CARD)
        self.ask(
            "How many decks are left?",
            f"The shoe began with {counted(tray.decks, 'deck')}, and the tray holds all that has "
            f"been dealt. What is left, to the nearest {_STEPS[tray.step]}?",
        )

    def check(self, number: float) -> None:
        if self._estimate is None:
            self._check_decks(number)
        else:
            self._check_count(number)

    def figures(self) -> Sequence[Figure]:
        return accuracy_figures(self._card)

    def paint_stage(self, canvas: Canvas) -> None:
        look, tray = canvas.look, self.tray
        holder = discard_holder(look, tray.discards, tray.decks, _TRAY_SIZE)
        with spoken_as(canvas, f"The tray holds {counted(tray.discards, 'card')}"):
            canvas.put(holder, STAGE.centerx, STAGE.y + 36, "midtop")
        if self._estimate is None:
            words = pill(look, "The discard tray: each long mark is one deck", size=25)
        else:
            words = pill(look, f"Running count {signed(tray.running)}", PillKind.ACTIVE, 34)
        canvas.put(words, STAGE.centerx, STAGE.bottom - 58)

    @property
    def _divisor(self) -> float:
        """A poor estimate is put right, so that it does not spoil the division too."""
        estimate = self._estimate or 0
        return estimate if self.tray.is_fair_estimate(estimate) else self.tray.nearest

    def _check_decks(self, decks: float) -> None:
        self._estimate = decks
        is_fair = self.tray.is_fair_estimate(decks)
        self._card.mark(is_fair)
        self.play(Cue.CHIP if is_fair else Cue.PUSH)
        opening = "Well judged:" if is_fair else "Not quite: it is nearer"
        self.ask(
            "What is the true count?",
            f"{opening} {decks_words(self._divisor)}.\nDivide the running count of "
            f"{signed(self.tray.running)} by that, and round down: +2.7 is +2, and −1.3 is −2.",
        )

    def _check_count(self, answer: float) -> None:
        tray, decks = self.tray, self._divisor
        is_right = tray.is_fair_true_count(answer, decks)
        exact, true = tray.running / decks, tray.true_count(decks)
        result = signed(true)
        if exact != true:
            result = f"{signed(exact, 2).rstrip('0')}, which rounds down to {result}"
        lines = [f"{signed(tray.running)} ÷ {figure_words(decks)} is {result}."]
        if is_right and answer != true:
            lines.append("Yours is as close, and counts.")
        left = tray.decks * len(DECK) - tray.discards
        lines.append(f"{left} cards were left, or {tray.decks_left:.2f} decks.")
        self._card.mark(is_right)
        self.judge(is_right, "\n".join(lines), "Next tray")

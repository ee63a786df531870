"""The timed test: hand after hand with no verdict, and then a report."""

from collections.abc import Collection

from game.captions import decision_words
from game.words import NO_FIGURE
from rules.coaching.advice import Decision, Hint
from rules.coaching.scores import Exercise, Score
from rules.hands import Action
from rules.rulesets import Ruleset
from rules.strategy import Cell
from scenes.practice.drill import Exam
from scenes.practice.felt import Banner, HandScreen
from scenes.practice.report import Report
from scenes.practice.score import Figure, paint_note, paint_scoreboard
from scenes.practice.scorecard import Scorecard
from scenes.practice.screen import Practice
from scenes.practice.stopwatch import Stopwatch
from scenes.practice.words import clock_words, out_of
from scenes.services import Services
from sounds.cues import Cue
from sprites.badges import PillKind
from sprites.canvas import Canvas

TEST_HANDS = 30
TEST_SECONDS = 120
_URGENT_SECONDS = 10


class TimedTest(HandScreen):
    """One that is left unfinished has no score, though its answers count as drills do."""

    def __init__(self, services: Services, rules: Ruleset, key: bytes | None = None) -> None:
        super().__init__(services, rules)
        self.drill = Exam(services.store, services.worker, key, rules)
        self._card = Scorecard(services.store, Exercise.TEST, rules)
        self._watch = Stopwatch(self)
        self._verdicts: list[tuple[Hint, Decision]] = []
        self.pause("Start")

    @property
    def seconds_left(self) -> float:
        return max(TEST_SECONDS - self._watch.seconds, 0)

    def answer(self, action: Action) -> None:
        self.drill.answer(action)

    def go_on(self) -> None:
        self.deal(self.drill.table)

    def update(self, now: float) -> None:
        super().update(now)
        drill, before = self.drill, self.seconds_left
        if drill.update() and drill.verdict:
            self._verdicts.append(drill.verdict)
            if drill.asked < TEST_HANDS:
                drill.deal_next()
                self.deal(drill.table)
        # The wait for the odds of an answer is not the player's time.
        self._watch.update(self.table is not None and drill.move is None)
        if clock_words(self.seconds_left) != clock_words(before):
            self.invalidate()
        if self.seconds_left <= _URGENT_SECONDS < before:
            self.play(Cue.WARNING)
        is_over = drill.asked == TEST_HANDS or not (self.seconds_left or drill.move)
        if is_over and not self.covered:
            self._finish()

    def banner(self) -> Banner | None:
        if self.table is None:
            return f"{TEST_HANDS} hands in {clock_words(TEST_SECONDS)}", PillKind.ACTIVE
        return None

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        best, left = self._card.best, self.seconds_left
        colour = canvas.look.theme.loss if left <= _URGENT_SECONDS else None
        number = f"{self.drill.asked + 1}" if self.table else NO_FIGURE
        figures = (
            Figure("Time left", clock_words(left), f"of {clock_words(TEST_SECONDS)}", colour),
            Figure("Hand", number, f"of {TEST_HANDS}"),
        )
        foot = f"Best: {out_of(best)} in {clock_words(best.seconds or 0)}" if best else ""
        paint_scoreboard(canvas, "Timed test", figures, foot or "Your first at this table")

    def paint_panels(self, canvas: Canvas) -> None:
        if self.table is None:
            text = "Play each hand by the chart. Any that you do not reach count as wrong."
            paint_note(canvas, "The test", "Ready?", text)
        else:
            position = decision_words(self.drill.question.cell)
            paint_note(canvas, "Your move", position, "The verdicts come at the end.")

    def _finish(self) -> None:
        services, rules = self.services, self.rules
        stack = services.app.stack
        score = Score(TEST_HANDS, self.drill.right, TEST_SECONDS - self.seconds_left)
        is_record = self._card.add(score)

        def drill(cells: Collection[Cell]) -> None:
            stack.push(Practice(services, rules=rules, among=cells, title="Hands to study"))

        self.play(Cue.FANFARE if score.right == score.asked else Cue.WIN if is_record else Cue.PUSH)
        stack.replace(
            Report(
                services,
                score,
                best=self._card.best,
                is_record=is_record,
                verdicts=self._verdicts,
                on_drill=drill,
                on_again=lambda: stack.push(TimedTest(services, rules)),
            )
        )

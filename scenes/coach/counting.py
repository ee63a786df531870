"""The Hi-Lo count at the solo table, and a quiz on it between rounds."""

from functools import partial

from pygame import FRect

from game.room.events import Event
from game.words import signed
from rules.chance import Chance
from rules.coaching.counting import Count
from rules.events import BettingOpened
from scenes.dialogs import BUTTON_HEIGHT, CANCEL, GAP, Dialog
from scenes.screen import Screen
from scenes.table.stage import Part, Stage
from scenes.widgets.button import Button
from scenes.widgets.grid import grid
from scenes.widgets.layer import Layer
from sounds.cues import Cue
from sprites.badges import pill
from sprites.canvas import Canvas

QUIZ_EVERY = 3
"""Rounds."""
QUIZ_DELAY = 1.5
"""Seconds to count the last cards, before the quiz covers them."""
_ANSWERS = 7
_PLACE = 1570, 32
"""In the header, since a guest's split hands can reach any part of the felt near the shoe."""


class Counting(Part):
    """While a quiz is due or open, the count is hidden."""

    is_read_aloud = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._layer = Layer(self._paint)
        self._quiz_at: float | None = None
        self._is_hidden = False

    def notice(self, event: Event) -> None:
        if isinstance(event, BettingOpened) and self._ends_with_quiz(event.round - 1):
            self._quiz_at = self.stage.time + QUIZ_DELAY

    def update(self) -> None:
        stage = self.stage
        if self._quiz_at is None or stage.screen.covered:
            return
        # Dealing does not dodge the question: it brings it forward.
        if stage.time >= self._quiz_at or not stage.can_bet:
            self._ask()

    def _ask(self) -> None:
        stage, self._quiz_at = self.stage, None
        if stage.table.cards_seen:
            chance = Chance(stage.view.id.encode(), f"quiz {stage.table.round}")
            stage.screen.open(CountQuiz(stage.screen, Count.of(stage.table), chance))

    def paint(self, canvas: Canvas) -> None:
        stage = self.stage
        if stage.screen.preferences.show_count:
            is_quiz_round = self._ends_with_quiz(stage.table.round) and not stage.can_bet
            is_asked = isinstance(stage.screen.services.app.stack.top, CountQuiz)
            self._is_hidden = is_quiz_round or is_asked or self._quiz_at is not None
            self._layer.paint(canvas, (stage.director.revision, self._is_hidden))

    def spoken_news(self) -> list[str]:
        """At each prompt, and not after every card."""
        return super().spoken_news() if self.stage.own_turn or self.stage.can_bet else []

    def _ends_with_quiz(self, round_number: int) -> bool:
        return self.stage.screen.preferences.count_quiz and round_number % QUIZ_EVERY == 0

    def _paint(self, canvas: Canvas) -> None:
        count = Count.of(self.stage.table)
        words = f"Running {signed(count.running)} · true {signed(count.true, 1)}"
        badge = pill(canvas.look, "Keep the count" if self._is_hidden else words, size=19)
        canvas.put(badge, *_PLACE, "midright")


class CountQuiz(Dialog):
    width = 1000

    def __init__(self, table: Screen, count: Count, chance: Chance) -> None:
        text = "Twos to sixes count +1. Tens, court cards and aces count −1."
        super().__init__(table.services, "What is the running count?", text)
        self._table, self._count = table, count
        self._lowest = count.running - chance.below(_ANSWERS)

    def body_height(self) -> float:
        return 2 * BUTTON_HEIGHT + 2 * GAP

    def build_body(self, body: FRect) -> None:
        answers, rest = grid(body, 2, 1, 2 * GAP)
        for guess, cell in enumerate(grid(answers, _ANSWERS, _ANSWERS, GAP), self._lowest):
            self.add(Button(cell, signed(guess), partial(self._answer, guess), sound=None))
        self._skip = self.add(Button(rest.scale_by(0.34, 1), "Skip", self.back, shortcut=CANCEL))

    def default_focus(self) -> Button:
        """So that an Enter meant for Deal is not taken as an answer."""
        return self._skip

    def _answer(self, guess: int) -> None:
        count = self._count
        is_right = guess == count.running
        self.play(Cue.WIN if is_right else Cue.PUSH)
        self.dismiss()
        verdict = "Right" if is_right else "Not quite"
        self._table.toast(
            f"{verdict}: the running count is {signed(count.running)}. With "
            f"{count.decks_unseen:.1f} decks unseen, the true count is {signed(count.true, 1)}."
        )

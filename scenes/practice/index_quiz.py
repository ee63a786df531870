"""A play that the count changes: enter its index."""

from collections.abc import Sequence

from game.words import signed
from rules.coaching.index_drill import CountPlay, PlayPicker
from rules.coaching.scores import Exercise
from rules.rulesets import Ruleset
from scenes.practice.quiz import STAGE, Quiz, accuracy_figures
from scenes.practice.score import Figure
from scenes.practice.scorecard import Scorecard, chance_for
from scenes.practice.words import play_name, play_rule
from scenes.services import Services
from sounds.cues import Cue
from sprites.badges import PillKind, pill
from sprites.canvas import Canvas
from sprites.cards import showpiece
from sprites.text import LABEL

_CARD_WIDTH = 230
_CARD_STEP = 130


class IndexQuiz(Quiz):
    title = "Name the index"

    def __init__(
        self,
        services: Services,
        rules: Ruleset,
        plays: Sequence[CountPlay],
        key: bytes | None = None,
    ) -> None:
        super().__init__(services)
        self._rules = rules
        self._chance = chance_for(Exercise.INDEX_NUMBERS, key)
        self._picker = PlayPicker(plays, self._chance)
        self._card = Scorecard(services.store, Exercise.INDEX_NUMBERS, rules)
        self.go_on()

    def go_on(self) -> None:
        self.asked = play = self._picker.pick()
        self._table = play.deal(self._rules, self._chance)
        self.play(Cue.CARD)
        question = (
            f"From which true count do you {play.index.at_or_above}, and not {play.index.below}?"
        )
        note = "\nThis hand cannot surrender." * play.needs_three_cards
        self.ask("What is the index?", f"{play_name(play)}.\n{question}{note}")

    def check(self, number: float) -> None:
        play = self.asked
        miss = abs(number - play.index.true_count)
        self._picker.mark(play, not miss)
        self._card.mark(not miss)
        text = f"The index is {signed(play.index.true_count)}.\n{play_rule(play)}"
        if 0 < miss <= 1:
            text += (
                "\nYou were close: being one out costs very little, and books differ by as much."
            )
        self.judge(not miss, text, "Next play")

    def figures(self) -> Sequence[Figure]:
        return accuracy_figures(self._card)

    def paint_stage(self, canvas: Canvas) -> None:
        look, y = canvas.look, STAGE.centery - 20
        for name, cards, middle in (
            ("Your hand", self._table.seats[0].hands[0].cards, STAGE.centerx - 200),
            ("Dealer", [self._table.up_card], STAGE.centerx + 300),
        ):
            canvas.text(name, middle, y - 214, LABEL.sized(24), look.theme.metal_light, "center")
            for place, card in enumerate(cards):
                x = middle + (place - (len(cards) - 1) / 2) * _CARD_STEP
                canvas.put(showpiece(look, card, _CARD_WIDTH), x, y)
        badge = pill(look, play_name(self.asked), PillKind.ACTIVE, 32)
        canvas.put(badge, STAGE.centerx, STAGE.bottom - 100)

"""A hand and a true count: make the play."""

from collections.abc import Sequence

from game.words import counted, percent, signed
from rules.coaching.index_drill import CountPlay, PlayPicker
from rules.coaching.scores import Exercise
from rules.hands import Action
from rules.rulesets import Ruleset
from scenes.practice.felt import Banner, HandScreen
from scenes.practice.score import Figure, paint_note, paint_scoreboard
from scenes.practice.scorecard import Scorecard, chance_for
from scenes.practice.words import out_of, play_name, play_rule
from scenes.services import Services
from sounds.cues import Cue
from sprites.badges import PillKind
from sprites.canvas import Canvas


class IndexPlays(HandScreen):
    title = "Count plays"

    def __init__(
        self,
        services: Services,
        rules: Ruleset,
        plays: Sequence[CountPlay],
        key: bytes | None = None,
    ) -> None:
        super().__init__(services, rules)
        self._chance = chance_for(Exercise.INDEX_PLAYS, key)
        self._picker = PlayPicker(plays, self._chance)
        self._card = Scorecard(services.store, Exercise.INDEX_PLAYS, rules)
        self.go_on()

    def go_on(self) -> None:
        self.asked = self._picker.pick()
        self.true_count = self._chance.choice(self.asked.counts)
        self._move: Action | None = None
        self.deal(self.asked.deal(self.rules, self._chance))

    def answer(self, action: Action) -> None:
        self._move = action
        is_right = action is self.asked.play_at(self.true_count)
        self._picker.mark(self.asked, is_right)
        self._card.mark(is_right)
        self.play(Cue.WIN if is_right else Cue.LOSS)
        self.pause("Next hand")

    def banner(self) -> Banner:
        count, best = signed(self.true_count), self.asked.play_at(self.true_count)
        if self._move is None:
            return f"The true count is {count}", PillKind.NATURAL
        if self._move is best:
            return f"Right: at {count}, {best}", PillKind.WIN
        return f"At {count}, better to {best} than to {self._move}", PillKind.LOSS

    def paint_panels(self, canvas: Canvas) -> None:
        sitting, ever = self._card.sitting, self._card.ever
        figures = (
            Figure("True count", signed(self.true_count), "for this hand"),
            Figure("Accuracy", percent(sitting.accuracy), f"{out_of(sitting)} now"),
        )
        foot = f"All time: {percent(ever.accuracy)} of {counted(ever.asked, 'hand')}"
        foot = foot if ever.asked else "Plays that you miss come back."
        paint_scoreboard(canvas, self.title, figures, foot)
        if self._move is None:
            text = "The count already includes the cards on the table."
            paint_note(canvas, "Your move", play_name(self.asked), text)
        else:
            paint_note(canvas, "Remember", play_name(self.asked), play_rule(self.asked), True)

"""Count down a deck against the clock."""

from collections.abc import Sequence

from game.words import NO_FIGURE, signed
from rules.cards import Card, parse_cards
from rules.coaching.count_drills import HELD_BACK, Countdown
from rules.coaching.counting import hi_lo
from rules.coaching.scores import COUNTDOWNS, Exercise, Score
from rules.rulesets import SOLO
from scenes.practice.hi_lo import GROUPS
from scenes.practice.quiz import GO_ON, STAGE, Quiz
from scenes.practice.score import Figure
from scenes.practice.scorecard import Scorecard, chance_for
from scenes.practice.stopwatch import Stopwatch
from scenes.practice.words import out_of, seconds_words
from scenes.services import Services
from scenes.widgets.button import SpriteButton
from scenes.widgets.choice import Choice
from sounds.cues import Cue
from sprites.badges import PillKind, pill
from sprites.canvas import Canvas
from sprites.cards import CardSize, card_sprite, showpiece
from sprites.sprite import Sprite

_MANNERS = {1: "One by one", 2: "In pairs"}
_GOAL_SECONDS = 30
_VALUES_Y = 468
_CARD_WIDTH = 300
_CARD_Y = STAGE.centery - 30
_CAPTION_Y = STAGE.bottom - 62


class CountDown(Quiz):
    title = "Count down a deck"

    def __init__(self, services: Services, key: bytes | None = None) -> None:
        super().__init__(services)
        self._chance = chance_for(Exercise.COUNTDOWN, key)
        cards = (Scorecard(services.store, one, SOLO) for one in COUNTDOWNS)
        self._cards = dict(zip(_MANNERS, cards, strict=True))
        self._at_once = 1
        self._shuffle()

    @property
    def is_turning(self) -> bool:
        return 0 < self._turned <= len(self.deck.shown)

    @property
    def showing(self) -> Sequence[Card]:
        return self.deck.shown[max(self._turned - self._at_once, 0) : self._turned]

    def build(self) -> None:
        if not self._turned:
            place = GO_ON.move(0, -GO_ON.h - 20)
            self.add(Choice(place, "Cards", _MANNERS, self._at_once, self._choose, gap=12))
        if not self._turned or self.is_turning:
            self.add(_Felt(STAGE, "The deck", None, self._turn, sound=None))
        super().build()
        if self.is_turning and self._button:
            self._button.on_click = self._turn  # with no lock: speed is the point

    def update(self, now: float) -> None:
        super().update(now)
        before = seconds_words(self._watch.seconds)
        self._watch.update(self.is_turning)
        if seconds_words(self._watch.seconds) != before:
            self.invalidate()
        # A card takes longer to draw than a frame lasts, so the next is made ready beforehand.
        wanted = min(self._turned + self._at_once, len(self.deck.shown))
        if self._ready < wanted and not (self.changed or self.covered):
            self._sprite(self._ready)
            self._ready += 1

    def go_on(self) -> None:
        if self._turned:
            self._shuffle()
        else:
            self._turn()

    def check(self, number: float) -> None:
        count, seconds = self.deck.count, self._watch.seconds
        is_right = number == count
        is_record = self._card.add(Score(1, is_right, seconds))
        timing = f"You took {seconds_words(seconds)}{', your best yet' * is_record}."
        pace = f"A practised counter takes under {_GOAL_SECONDS} seconds."
        self.judge(
            is_right,
            f"The count is {signed(count)}. {timing}\n"
            f"A whole deck counts to 0, and the {HELD_BACK} cards held back count to "
            f"{signed(-count)}.\n"
            + (pace if is_right else "Only a right count can be your best time."),
            "Another deck",
        )

    def figures(self) -> Sequence[Figure]:
        best, ever = self._card.best, self._card.ever
        best_time = seconds_words(best.seconds or 0) if best else NO_FIGURE
        return (
            Figure("Time", seconds_words(self._watch.seconds), "from the first card"),
            Figure("Best time", best_time, _MANNERS[self._at_once].lower()),
            Figure("Decks right", out_of(ever), "all time"),
        )

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if not self._turned or self.is_turning:
            _paint_values(canvas)

    def paint_stage(self, canvas: Canvas) -> None:
        look, total = canvas.look, len(self.deck.shown)
        if self.is_turning:
            for place in range(self._at_once):
                x = STAGE.centerx + (place - (self._at_once - 1) / 2) * (_CARD_WIDTH + 30)
                canvas.put(self._sprite(self._turned - self._at_once + place), x, _CARD_Y)
            caption = f"{self._turned} of {total}"
        elif self._turned:
            self._paint_held_back(canvas, is_face_up=self.entry is None)
            caption = f"The {HELD_BACK} cards held back"
        else:
            for tilt in (4, -3, 0):
                canvas.put(showpiece(look, None, _CARD_WIDTH, tilt), STAGE.centerx, _CARD_Y)
            caption = f"{total} cards to count"
        canvas.put(pill(look, caption, size=25), STAGE.centerx, _CAPTION_Y)

    @property
    def _card(self) -> Scorecard:
        return self._cards[self._at_once]

    def _choose(self, at_once: int) -> None:
        self._at_once = at_once
        self.focus(None)

    def _shuffle(self) -> None:
        self.deck = Countdown.deal(self._chance)
        self._turned = self._ready = 0
        self._watch = Stopwatch(self)
        self.play(Cue.SHUFFLE)
        self.tell(
            "Keep the count",
            f"Start at 0, and turn the cards as fast as you can count them. The last {HELD_BACK} "
            "are held back, so the answer is not always 0.",
            "Start",
        )

    def _turn(self) -> None:
        self._turned += self._at_once
        self._watch.update(self.is_turning)
        self.play(Cue.FLIP)
        self.invalidate()
        if self._turned == self._at_once:
            self.tell(
                "Keep the count",
                "Add each card to your count, and turn the next. A press on the felt turns it too.",
                "Turn",
            )
        elif not self.is_turning:
            self.ask("What is the count?", "The clock has stopped. Enter your running count.")

    def _sprite(self, number: int) -> Sprite:
        """The lean changes at each turn, so that a like card is seen to be a new one."""
        tilt = 2 if number // self._at_once % 2 else -2
        return showpiece(self.look, self.deck.shown[number], _CARD_WIDTH, tilt)

    def _paint_held_back(self, canvas: Canvas, is_face_up: bool) -> None:
        for place, card in enumerate(self.deck.held_back):
            x = STAGE.centerx + (place - (HELD_BACK - 1) / 2) * 236
            canvas.put(showpiece(canvas.look, card if is_face_up else None, 204), x, _CARD_Y - 20)
            if is_face_up:
                value = pill(canvas.look, signed(hi_lo(card)), PillKind.ACTIVE, 32)
                canvas.put(value, x, _CARD_Y + 170)


def _paint_values(canvas: Canvas) -> None:
    look = canvas.look
    for row, cards in enumerate(map(parse_cards, GROUPS.values())):
        y = _VALUES_Y + row * 108
        canvas.put(pill(look, signed(hi_lo(cards[0])), PillKind.ACTIVE, 32), GO_ON.x + 60, y)
        for place, card in enumerate(cards):
            canvas.put(card_sprite(look, card, CardSize.XS), GO_ON.x + 180 + 80 * place, y)


class _Felt(SpriteButton):
    """A target for a pointer alone. It does not glow, which would be a distraction."""

    @property
    def is_tab_stop(self) -> bool:
        return False

    def paint(self, canvas: Canvas, focused: bool) -> None:
        """The screen paints it."""

"""The costliest decisions of a game that has ended or been left."""

from concurrent.futures import Future
from functools import partial

from pygame import FRect

from game.captions import decision_words
from game.store.reviews import Mistake
from game.words import cost_words, counted, percent
from rules.records import RecordError
from scenes.empty_page import paint_empty
from scenes.navigator import Place
from scenes.page import CONTENT, SECTION_MARGIN, Page, paint_section
from scenes.results import title_review
from scenes.results.title_review import Story, Stretch
from scenes.services import Services
from scenes.stored_games import replay_game
from scenes.widgets.button import Button
from scenes.widgets.choice import Choice
from scenes.widgets.layer import Layer
from sprites.canvas import Canvas
from sprites.cards import CardSize, card_sprite
from sprites.chrome import rule
from sprites.text import BODY, FIGURE, LABEL, NAME

MOST_SHOWN = 5

_TABS = FRect(CONTENT.x + 264, 28, 420, 68)
_TITLE, _HANDS = "The title", "The hands"
_FIRST_ROW = 78
_ROW_HEIGHT = 148
_CARD = CardSize.S
_HAND_WIDTH = 270
_HAND_X, _UP_X, _WORDS_X = 240, 484, 568
_FIGURE_X = (1020, 1210, 1420)


class Review(Page):
    title = "Review"

    def __init__(self, services: Services, room_game: str) -> None:
        super().__init__(services)
        self.mistakes: list[Mistake] = []
        self._room_game = room_game
        self._counts: tuple[int, int, float] | None = None
        self._still = Layer(self._paint_still)
        self.story: Story | None = None
        self._work = self._start_on_the_title()
        self._has_title = self._work is not None
        self._tab = _TITLE if self._has_title else _HANDS
        self._read_when_ready()

    def build(self) -> None:
        if self._has_title:
            tabs = {tab: tab for tab in (_TITLE, _HANDS)}
            self.add(Choice(_TABS, "Review", tabs, self._tab, self._turn_to))
        if self.services.navigator.offers(Place.HISTORY):
            for row, (place, game, number) in enumerate(self._replays()):
                replay = partial(replay_game, self, game, number)
                button = Button(place, "Replay", replay, icon="play", name=f"Replay {row + 1}")
                self.add(button).about = f"round {number}"
        super().build()

    def update(self, now: float) -> None:
        super().update(now)
        if self._counts is None:
            self._read_when_ready()
        if self._work and self._work.done():
            work, self._work = self._work, None
            try:
                self.story = work.result()
            except RecordError as error:
                self._has_title, self._tab = False, _HANDS
                self.toast(f"This game is damaged, and has no odds of the title: {error}.")
            self.rebuild()

    def close(self) -> None:
        super().close()
        if self._work:
            self._work.cancel()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self._still.paint(canvas, (self._counts, self._tab, self.story is None))

    def _start_on_the_title(self) -> Future[Story] | None:
        store, stretches = self.services.store, []
        for game, first_round in store.entries_of(self._room_game):
            entry = store.entry(game)
            if entry and entry.ruleset.has_title and (record := store.record(game)):
                stretches.append(Stretch(entry, record, first_round))
        return self.services.worker.submit(title_review.work_out, stretches) if stretches else None

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
        self.rebuild()

    def _replays(self) -> list[tuple[FRect, int, int]]:
        """Each row's button, game and round."""
        if self._tab == _TITLE:
            shown = self.story.costly[: title_review.MOST_SHOWN] if self.story else []
            return [
                (title_review.replay_place(row), costly.game, costly.round)
                for row, costly in enumerate(shown)
            ]
        left = CONTENT.right - SECTION_MARGIN - 240
        return [
            (FRect(left, _row_y(row) - 34, 240, 68), mistake.game, mistake.round)
            for row, mistake in enumerate(self.mistakes)
        ]

    def _read_when_ready(self) -> None:
        store, game = self.services.store, self._room_game
        if store.keep_up() or store.is_reviewed(game):
            self._counts = store.decisions_in(game)
            self.mistakes = store.costliest_mistakes(game, MOST_SHOWN)
            self.rebuild()

    def _paint_still(self, canvas: Canvas) -> None:
        if self._tab == _HANDS:
            self._paint_hands(canvas)
        elif self.story:
            title_review.paint_story(canvas, self.story)
        else:
            paint_empty(canvas, "One moment", "Working out the odds of the title, round by round.")

    def _paint_hands(self, canvas: Canvas) -> None:
        if self._counts is None:
            paint_empty(canvas, "One moment", "The coach is going over your moves.")
            return
        moves, mistakes, cost = self._counts
        if not moves:
            paint_empty(canvas, "Nothing to review", "No move of yours is on record for this game.")
        elif not mistakes and self._has_title:
            praise = (
                f"None of your {counted(moves, 'move')} gave chips away for nothing. "
                f"Your bets and the last round are judged under {_TITLE}."
            )
            paint_empty(canvas, "No chips wasted", praise)
        elif not mistakes:
            praise = f"You made {counted(moves, 'move')}, and the coach would change none."
            paint_empty(canvas, "Not one mistake", praise)
        else:
            summary = (
                f"{percent(1 - mistakes / moves)} of {counted(moves, 'move')} right · "
                f"{counted(mistakes, 'mistake')} cost {cost_words(cost)} chips in all"
            )
            self._paint_list(canvas, summary)

    def _paint_list(self, canvas: Canvas, summary: str) -> None:
        look, theme = canvas.look, canvas.look.theme
        box = FRect(*CONTENT.topleft, CONTENT.w, _FIRST_ROW * 2 + len(self.mistakes) * _ROW_HEIGHT)
        paint_section(canvas, box, "Your costliest decisions")
        right = box.right - SECTION_MARGIN
        canvas.text(summary, right, box.y + 44, BODY.sized(21), None, "midright", 1100)
        for row, mistake in enumerate(self.mistakes):
            line = rule(look, box.w - 2 * SECTION_MARGIN)
            canvas.put(line, box.centerx, _row_y(row) + _ROW_HEIGHT / 2, alpha=120)
            _paint_mistake(canvas, mistake, _row_y(row))
        note = (
            "A cost is what the move loses against the best one on average, however the hand ended."
        )
        canvas.text(note, box.centerx, box.bottom - 42, BODY.sized(20), theme.muted, "center")


def _row_y(row: int) -> float:
    return CONTENT.y + _FIRST_ROW + (row + 0.5) * _ROW_HEIGHT


def _paint_mistake(canvas: Canvas, mistake: Mistake, y: float) -> None:
    look, theme, decision = canvas.look, canvas.look.theme, mistake.decision
    step = min(_CARD.width * 0.66, (_HAND_WIDTH - _CARD.width) / (len(decision.cards) - 1))
    left = _HAND_X - (_CARD.width + step * (len(decision.cards) - 1)) / 2
    for number, card in enumerate(decision.cards):
        canvas.put(card_sprite(look, card, _CARD), left + number * step, y, "midleft")
    canvas.text("v", _UP_X - _CARD.width / 2 - 30, y, NAME.sized(26), theme.muted, "center")
    canvas.put(card_sprite(look, decision.up, _CARD), _UP_X, y)
    position = decision_words(decision.cell, decision.is_insurance)
    canvas.text(f"Round {mistake.round_at_table:,}", _WORDS_X, y - 24, LABEL.sized(18), theme.metal)
    canvas.text(position, _WORDS_X, y + 18, NAME.sized(32), max_width=350)
    figures = (
        ("You chose", decision.move.title(), theme.text),
        ("Best", (decision.best or decision.chart).title(), theme.good),
        ("Cost in chips", cost_words(decision.cost), theme.loss),
    )
    for x, (label, figure, colour) in zip(_FIGURE_X, figures, strict=True):
        canvas.text(label, x, y - 24, LABEL.sized(18), theme.metal, "center", 220)
        canvas.text(figure, x, y + 18, FIGURE.sized(34), colour, "center", 190)

"""The costliest decisions of a game that has ended or been left."""

from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.captions import decision_words
from game.store.reviews import Mistake
from game.words import cost_words, counted, percent
from rules.records import RecordError
from scenes.empty_page import busy_place, paint_empty
from scenes.navigator import Place
from scenes.page import CONTENT, SECTION_MARGIN, TALL_CONTENT, Page, paint_section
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

_TITLE, _HANDS = "The title", "The hands"
_NOTE_ROOM = 78
_CARD = CardSize.S
_HAND_WIDTH = 270
_HAND_X, _UP_X, _WORDS_X = 176, 420, 504
_LINE_HEIGHT = 148


@dataclass(frozen=True, slots=True)
class _Layout:
    tabs: FRect
    body: FRect
    summary: FRect
    """It is set to the right of this."""
    first_row: float
    row_height: float
    """More than a line's, where the figures go under the cards."""
    figure_x: tuple[float, float, float]

    def row(self, number: int) -> FRect:
        return self.body.move_to(y=self.first_row + number * self.row_height, h=self.row_height)


_WIDE = _Layout(
    tabs=FRect(CONTENT.x + 264, 28, 420, 68),
    body=CONTENT,
    summary=FRect(724, CONTENT.y + 44, 1100, 0),
    first_row=CONTENT.y + 78,
    row_height=_LINE_HEIGHT,
    figure_x=(1020, 1210, 1420),
)
_TALL = _Layout(
    tabs=TALL_CONTENT.move_to(h=80),
    body=TALL_CONTENT.move_to(h=TALL_CONTENT.h - 100, bottom=TALL_CONTENT.bottom),
    summary=FRect(428, 336, 1064, 0),
    first_row=366,
    row_height=2 * _LINE_HEIGHT,
    figure_x=(620, 960, 1300),
)


class Review(Page):
    title = "Review"
    has_tall_layout = True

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
        self._layout = _TALL if self.is_tall else _WIDE
        if self._has_title:
            tabs = {tab: tab for tab in (_TITLE, _HANDS)}
            self.add(Choice(self._layout.tabs, "Review", tabs, self._tab, self._turn_to))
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
        if (self._counts if self._tab == _HANDS else self.story) is None:
            self.busy_sign.paint(canvas, *busy_place(self._layout.body))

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
        layout = self._layout
        if self._tab == _TITLE:
            shown = self.story.costly[: title_review.MOST_SHOWN] if self.story else []
            return [
                (title_review.replay_place(row, layout.body), costly.game, costly.round)
                for row, costly in enumerate(shown)
            ]
        left = layout.body.right - SECTION_MARGIN - 240
        return [
            (
                FRect(left, layout.row(row).y + _LINE_HEIGHT / 2 - 34, 240, 68),
                mistake.game,
                mistake.round,
            )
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
            title_review.paint_story(canvas, self.story, self._layout.body)
        else:
            self._paint_empty(
                canvas, "One moment", "Working out the odds of the title, round by round."
            )

    def _paint_hands(self, canvas: Canvas) -> None:
        if self._counts is None:
            self._paint_empty(canvas, "One moment", "The coach is going over your moves.")
            return
        moves, mistakes, cost = self._counts
        if not moves:
            self._paint_empty(
                canvas, "Nothing to review", "No move of yours is on record for this game."
            )
        elif not mistakes and self._has_title:
            praise = (
                f"None of your {counted(moves, 'move')} gave chips away for nothing. "
                f"Your bets and the last round are judged under {_TITLE}."
            )
            self._paint_empty(canvas, "No chips wasted", praise)
        elif not mistakes:
            praise = f"You made {counted(moves, 'move')}, and the coach would change none."
            self._paint_empty(canvas, "Not one mistake", praise)
        else:
            summary = (
                f"{percent(1 - mistakes / moves)} of {counted(moves, 'move')} right · "
                f"{counted(mistakes, 'mistake')} cost {cost_words(cost)} chips in all"
            )
            self._paint_list(canvas, summary)

    def _paint_empty(self, canvas: Canvas, headline: str, text: str) -> None:
        paint_empty(canvas, headline, text, self._layout.body)

    def _paint_list(self, canvas: Canvas, summary: str) -> None:
        look, theme, layout = canvas.look, canvas.look.theme, self._layout
        box = layout.body.move_to(h=layout.row(len(self.mistakes)).y + _NOTE_ROOM - layout.body.y)
        paint_section(canvas, box, "Your costliest decisions")
        place = layout.summary
        canvas.text(summary, *place.midright, BODY.sized(21), None, "midright", place.w)
        for row, mistake in enumerate(self.mistakes):
            line = rule(look, box.w - 2 * SECTION_MARGIN)
            canvas.put(line, *layout.row(row).midbottom, alpha=120)
            _paint_mistake(canvas, mistake, layout.row(row), layout.figure_x)
        note = (
            "A cost is what the move loses against the best one on average, however the hand ended."
        )
        room, y = box.w - 2 * SECTION_MARGIN, box.bottom - 42
        canvas.text(note, box.centerx, y, BODY.sized(20), theme.muted, "center", room)


def _paint_mistake(
    canvas: Canvas, mistake: Mistake, row: FRect, figure_x: tuple[float, ...]
) -> None:
    look, theme, decision = canvas.look, canvas.look.theme, mistake.decision
    up_x, words_x, y = row.x + _UP_X, row.x + _WORDS_X, row.y + _LINE_HEIGHT / 2
    step = min(_CARD.width * 0.66, (_HAND_WIDTH - _CARD.width) / (len(decision.cards) - 1))
    left = row.x + _HAND_X - (_CARD.width + step * (len(decision.cards) - 1)) / 2
    for number, card in enumerate(decision.cards):
        canvas.put(card_sprite(look, card, _CARD), left + number * step, y, "midleft")
    canvas.text("v", up_x - _CARD.width / 2 - 30, y, NAME.sized(26), theme.muted, "center")
    canvas.put(card_sprite(look, decision.up, _CARD), up_x, y)
    position = decision_words(decision.cell, decision.is_insurance)
    canvas.text(f"Round {mistake.round_at_table:,}", words_x, y - 24, LABEL.sized(18), theme.metal)
    canvas.text(position, words_x, y + 18, NAME.sized(32), max_width=350)
    figures = (
        ("You chose", decision.move.title(), theme.text),
        ("Best", (decision.best or decision.chart).title(), theme.good),
        ("Cost in chips", cost_words(decision.cost), theme.loss),
    )
    y = row.bottom - _LINE_HEIGHT / 2
    for x, (label, figure, colour) in zip(figure_x, figures, strict=True):
        canvas.text(label, x, y - 24, LABEL.sized(18), theme.metal, "center", 220)
        canvas.text(figure, x, y + 18, FIGURE.sized(34), colour, "center", 190)

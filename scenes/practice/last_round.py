"""Last-round puzzles: one bet or one play, marked by what it does to the odds of the title."""

from __future__ import annotations

import secrets
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.captions import spoken_keys, spoken_puzzle
from game.room.bots.characters import CHARACTERS
from game.shell.inputs import Pad
from game.speech.pronounce import as_sentences
from game.title_words import chance_words, choice_words, reason_for
from rules.chance import KEY_BYTES
from rules.coaching.scores import Exercise
from rules.hands import Action, Hand
from rules.rulesets import TOURNAMENT
from scenes.page import CONTENT, SECTION_HEADER, SECTION_MARGIN, Page, paint_section
from scenes.practice.quiz import GO_ON, STAGE, accuracy_figures
from scenes.practice.score import Figure, paint_figures
from scenes.practice.scorecard import Scorecard
from scenes.services import Services
from scenes.speech.controls import keys_of
from scenes.table.action_bar import PromptLock
from scenes.table.captions import total_words
from scenes.widgets.button import Button
from scenes.widgets.grid import grid
from scenes.widgets.layer import Layer
from scenes.widgets.skin import felt_swatch
from scenes.widgets.widget import Shortcut, Widget
from sounds.cues import Cue
from sprites.badges import PillKind, pill, tag
from sprites.canvas import Canvas
from sprites.cards import CardSize, card_sprite
from sprites.chrome import bar, panel
from sprites.portraits import portrait
from sprites.text import BODY, FIGURE, LABEL, NAME, line_height
from sprites.themes import mix

if TYPE_CHECKING:
    from game.room.title.puzzles import Choice, Puzzle

_SCORES = FRect(STAGE.x, STAGE.bottom + 20, STAGE.w, CONTENT.bottom - STAGE.bottom - 20)
_PANEL = FRect(STAGE.right + 24, CONTENT.y, CONTENT.right - STAGE.right - 24, CONTENT.h)
_INNER = _PANEL.inflate(-2 * SECTION_MARGIN, -2 * SECTION_MARGIN)
_CHOICES = FRect(0, 0, _INNER.w, 420).move_to(bottomleft=_INNER.bottomleft)
_ODDS_PITCH = 66
_ROW_PITCH = 136
_CARD = CardSize.S
_CHIPS_X, _BET_X, _CARDS_X, _CARDS_WIDTH = STAGE.x + 400, STAGE.x + 540, STAGE.x + 640, 270
_TEXT = BODY.sized(27)
_KEYS = {Action.HIT: "h", Action.STAND: "s", Action.DOUBLE: "d", Action.SPLIT: "p"}


class LastRound(Page):
    title = "The last round"
    clicks_move_focus = False

    def __init__(self, services: Services, key: bytes | None = None) -> None:
        """A `key` makes the puzzles repeatable."""
        super().__init__(services)
        self.puzzle: Puzzle | None = None
        self.answer: Choice | None = None
        self._key = key or secrets.token_bytes(KEY_BYTES)
        self._card = Scorecard(services.store, Exercise.LAST_ROUND, TOURNAMENT)
        self._streak = 0
        self._is_wanted = True
        self._next = services.worker.submit(_make, self._key, 0)
        self._lock = PromptLock(lambda: self.now)
        self._still = Layer(self._paint_still)

    def build(self) -> None:
        if self.answer is not None:
            enter = Shortcut("enter", Pad.A)
            self.add(Button(GO_ON, "Next puzzle", self._go_on, primary=True, shortcut=enter))
        elif self.puzzle:
            cells = grid(_CHOICES, 4, 1, 14)[-len(self.puzzle.odds) :]
            for number, (cell, choice) in enumerate(zip(cells, self.puzzle.odds, strict=True), 1):
                key = Shortcut(_KEYS[choice] if isinstance(choice, Action) else str(number))
                choose = partial(self._choose, choice)
                self.add(Button(cell, choice_words(choice), choose, shortcut=key, sound=None))
        super().build()

    def default_focus(self) -> Widget | None:
        """Never a choice: an Enter meant for the next puzzle must not answer it."""
        return None if self.answer is None else super().default_focus()

    def update(self, now: float) -> None:
        super().update(now)
        if self._is_wanted and self._next.done():
            self.puzzle, self.answer, self._is_wanted = self._next.result(), None, False
            self._next = self.services.worker.submit(_make, self._key, self._card.sitting.asked + 1)
            self.play(Cue.CARD)
            self._prompt()

    def spoken_news(self) -> list[str]:
        """The table and the question, or else the verdict. The scores are read on request."""
        puzzle, answer = self.puzzle, self.answer
        if puzzle is None:
            return []
        if answer is not None:
            return list(_verdict(puzzle, answer))
        # As one line, since a part that the last puzzle shared would not count as news.
        keys = spoken_keys(keys_of(self.form.shown))
        table = spoken_puzzle(puzzle.view, _names(puzzle), puzzle.bets)
        return [as_sentences(*table, _question(puzzle)[1], keys)]

    def spoken_intro(self) -> list[str] | None:
        return self.spoken_news() or None

    def close(self) -> None:
        super().close()
        self._next.cancel()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self._still.paint(canvas, (self.puzzle is None, self._card.sitting.asked, self.answer))
        if self.puzzle is None:
            self.busy_sign.paint(canvas, *_PANEL.center)

    def _choose(self, choice: Choice) -> None:
        if self.puzzle and self._lock.is_open:
            is_right = choice == self.puzzle.best
            self.answer, self._streak = choice, (self._streak + 1) * is_right
            self._card.mark(is_right)
            self.play(Cue.WIN if is_right else Cue.LOSS)
            self._prompt()

    def _go_on(self) -> None:
        self._is_wanted |= self._lock.is_open

    def _prompt(self) -> None:
        self._lock.show(object())
        self.focus(None)
        self.rebuild()

    def _paint_still(self, canvas: Canvas) -> None:
        look, puzzle = canvas.look, self.puzzle
        canvas.put(felt_swatch(look, *STAGE.size), *STAGE.center)
        canvas.put(panel(look, *_SCORES.size), *_SCORES.center)
        figures = [Figure("Streak", f"{self._streak:,}", "in a row"), *accuracy_figures(self._card)]
        paint_figures(canvas, _SCORES.inflate(-2 * SECTION_MARGIN, 0), figures)
        if puzzle is None:
            paint_section(canvas, _PANEL, "One moment")
            return
        _paint_table(canvas, puzzle, self.preferences.avatar)
        top = _PANEL.y + SECTION_HEADER
        if self.answer is None:
            heading, text, floor = *_question(puzzle), _CHOICES.y
        else:
            heading, text, floor = *_verdict(puzzle, self.answer), GO_ON.y
        paint_section(canvas, _PANEL, heading)
        if self.answer is not None:
            top = _paint_odds(canvas, puzzle, self.answer, top)
        lines = int((floor - top) / line_height(look, _TEXT))
        canvas.paragraph(text, _INNER.x, top, _INNER.w, _TEXT, max_lines=lines)


def _make(key: bytes, number: int) -> Puzzle:
    from game.room.title.puzzles import make_puzzle

    return make_puzzle(key, number)


def _names(puzzle: Puzzle) -> list[str]:
    return [*(CHARACTERS[rival].name for rival in puzzle.rivals), "You"]


def _question(puzzle: Puzzle) -> tuple[str, str]:
    aim = "gives you the best chance of the title? Only first place counts."
    if puzzle.view.turn:
        return "Your move", f"The others have played their last hands. Which move {aim}"
    return "Your bet", f"One round is left, and the others have bet. Which of these bets {aim}"


def _verdict(puzzle: Puzzle, answer: Choice) -> tuple[str, str]:
    heading = "Right" if answer == puzzle.best else "Not quite"
    return heading, reason_for(puzzle.against(answer), puzzle.seat, _names(puzzle))


def _paint_table(canvas: Canvas, puzzle: Puzzle, avatar: str) -> None:
    look, theme, view = canvas.look, canvas.look.theme, puzzle.view
    rows = len(view.seats) + bool(view.turn)
    y = STAGE.centery - (rows - 1) * _ROW_PITCH / 2
    if view.turn:
        canvas.text("Dealer shows", _CARDS_X - 24, y, NAME.sized(30), anchor="midright")
        canvas.put(card_sprite(look, view.up_card, _CARD), _CARDS_X, y, "midleft")
        y += _ROW_PITCH
    faces = [*puzzle.rivals, avatar]
    for number, (seat, name) in enumerate(zip(view.seats, _names(puzzle), strict=True)):
        is_own = number == puzzle.seat
        width = STAGE.w - 48 if view.turn else _CARDS_X - STAGE.x
        shift = 0 if view.turn else (STAGE.w - 48 - width) / 2
        canvas.put(panel(look, width, _ROW_PITCH - 8, False, is_own), STAGE.centerx, y)
        canvas.put(portrait(look, faces[number], 84), STAGE.x + 84 + shift, y)
        end = canvas.text(name, STAGE.x + 140 + shift, y, NAME.sized(28), max_width=140).right
        if not is_own:
            canvas.put(tag(look, "AI"), end + 8, y, "midleft")
        for x, label, figure in (
            (_CHIPS_X, "Chips", str(seat.score)),
            (_BET_X, *_stake_words(puzzle, number)),
        ):
            canvas.text(label, x + shift, y - 26, LABEL.sized(18), theme.metal, "center", 130)
            canvas.text(figure, x + shift, y + 16, FIGURE.sized(38), None, "center", 130)
        if seat.hands:
            _paint_hand(canvas, seat.hands[0], y, is_own)
        y += _ROW_PITCH


def _stake_words(puzzle: Puzzle, seat: int) -> tuple[str, str]:
    for hand in puzzle.view.seats[seat].hands:
        return "Lost" if hand.is_bust else "Doubled" if hand.is_doubled else "Bet", str(hand.stake)
    return "Bet", "?" if seat == puzzle.seat else str(puzzle.bets[seat])


def _paint_hand(canvas: Canvas, hand: Hand, y: float, is_own: bool) -> None:
    look, step = canvas.look, min(56, (_CARDS_WIDTH - _CARD.width) / (len(hand.cards) - 1))
    for number, card in enumerate(hand.cards):
        canvas.put(card_sprite(look, card, _CARD), _CARDS_X + number * step, y, "midleft")
    kind = PillKind.ACTIVE if is_own else PillKind.LOSS if hand.is_bust else PillKind.PLAIN
    badge = pill(look, total_words(hand), kind, 24, max_width=160)
    canvas.put(badge, STAGE.right - 44, y, "midright")


def _paint_odds(canvas: Canvas, puzzle: Puzzle, answer: Choice, top: float) -> float:
    """Gives where the next thing may start."""
    look, theme = canvas.look, canvas.look.theme
    canvas.text("Your chance of the title", _INNER.x, top + 12, LABEL.sized(18), theme.metal)
    for row, (choice, chance) in enumerate(puzzle.odds.items()):
        y, is_best = top + 58 + row * _ODDS_PITCH, choice == puzzle.best
        colour = theme.good if is_best else theme.loss if choice == answer else theme.muted
        notes = ["best"] * is_best + ["your choice"] * (choice == answer)
        end = canvas.text(choice_words(choice), _INNER.x, y, NAME.sized(28)).right
        canvas.text(", ".join(notes), end + 14, y + 2, BODY.sized(21), colour)
        canvas.text(chance_words(chance), _INNER.right, y, FIGURE.sized(30), colour, "midright")
        track = mix(theme.panel_top, theme.muted, 0.2)
        for length, shade in ((_INNER.w, track), (round(_INNER.w * chance), colour)):
            canvas.put(bar(look, length, 8, shade, 4), _INNER.x, y + 27, "midleft")
    return top + 54 + len(puzzle.odds) * _ODDS_PITCH

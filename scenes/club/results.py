"""The results of a circuit match or a daily deal, which lead on and offer no rematch."""

from datetime import date
from functools import partial

from pygame import FRect

from game.channels.channel import Channel
from game.club.circuit import MATCHES, Match
from game.club.occasions import date_words
from game.club.progress import Finish
from game.shell.inputs import Pad
from scenes.club.backs import BackPicker
from scenes.club.daily import copy_result
from scenes.club.finale import paint_finale
from scenes.club.match import MatchCard
from scenes.navigator import Place
from scenes.results.rematch import paint_news
from scenes.results.screen import Results
from scenes.services import Services
from scenes.widgets.button import Callback
from scenes.widgets.layer import Layer
from scenes.widgets.widget import Shortcut
from sprites.canvas import Canvas
from sprites.card_backs import CARD_BACKS
from sprites.cards import back_sample

Choice = tuple[str, Callback, Shortcut]

_VERDICT = FRect(896, 40, 964, 104)
_FINALE = FRect(912, 150, 932, 604)
"""Over the chart."""
_PRIZE_WIDTH = 58


class _ClubResults(Results):
    def __init__(self, services: Services, channel: Channel) -> None:
        super().__init__(services, channel)
        assert self.seat is not None
        self.finish = Finish.of(self.view, self.seat)
        self.progress = services.store.achievements.progress
        self.way_back: Choice = "The club", self.back, Shortcut("l", Pad.B)

    def verdict(self) -> str:
        raise NotImplementedError

    def spoken_intro(self) -> list[str] | None:
        intro = super().spoken_intro()
        return intro and [*intro, *self.verdict().splitlines()]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.is_revealed:
            paint_news(canvas, self.verdict(), _VERDICT)

    def back(self) -> None:
        self.services.navigator.go(Place.CLUB)


class MatchResults(_ClubResults):
    def __init__(self, services: Services, channel: Channel, match: Match) -> None:
        super().__init__(services, channel)
        self._match = match
        wins = [one.room for one in self.progress.matches.get(match.id, ()) if one.wins(match)]
        is_first_win = wins == [self.finish.room]
        self._prize = match.reward if is_first_win else ""
        finale = Layer(self._paint_finale, self.put_off, may_start_late=True)
        self._finale = finale if is_first_win and match is MATCHES[-1] else None

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.is_revealed and self._prize:
            prize = back_sample(self.look, self._prize, _PRIZE_WIDTH)
            canvas.put(prize, _VERDICT.right - 28, _VERDICT.centery, "midright")
        if self.is_revealed and self._finale:
            self._finale.paint(canvas, None)

    def verdict(self) -> str:
        match, name = self._match, self._match.rival.name
        if not self.finish.wins(match):
            ahead, behind = self.progress.record_against(match.rival.character)
            if match.rival.character in self.finish.behind:
                news = f"{name} holds {match.name}."
            elif match.rival.character in self.finish.ahead_of:
                news = f"Ahead of {name}, but only the title wins here."
            else:
                news = f"Level, so {name} holds on."
            return f"{news}\nYour record against {name} is {ahead} – {behind}."
        if self._prize:
            note = f"You win a card back: {CARD_BACKS[self._prize].name}."
        else:
            note = f"{self.progress.matches_won} of {len(MATCHES)} matches won."
        where = ", and the club is yours" if match is MATCHES[-1] else f" in {match.name}"
        return f"You beat {name}{where}!\n{note}"

    def choices(self) -> list[Choice]:
        match, services, main = self._match, self.services, Shortcut("r", Pad.Y)
        choices = [self.way_back]
        if not self.is_revealed:  # the others would tell the outcome
            return choices
        if self._prize:
            choices.insert(0, ("Card backs", self._pick_back, Shortcut("c", Pad.X)))
        if not self.finish.wins(match):
            choices.insert(0, ("Try again", partial(services.navigator.play_match, match), main))
        elif match is not MATCHES[-1]:
            choices.insert(0, ("Next match", self._show_next, main))
        return choices

    def _paint_finale(self, canvas: Canvas) -> None:
        paint_finale(canvas, _FINALE, self.view.members[self.seat or 0].portrait, self.progress)

    def _show_next(self) -> None:
        self.open(MatchCard(self.services, MATCHES[self._match.number]))

    def _pick_back(self) -> None:
        self.open(BackPicker(self.services))


class DailyResults(_ClubResults):
    def __init__(self, services: Services, channel: Channel, day: date) -> None:
        super().__init__(services, channel)
        self._day = day
        self._first = self.progress.dailies.get(day, self.finish)

    def verdict(self) -> str:
        result = f"{self._first.place} with {self._first.chips} chips"
        if self._first.room != self.finish.room:
            return f"That one was for fun.\nYour first attempt stands: {result}."
        return f"The daily deal of {date_words(self._day)}\n{result}"

    def choices(self) -> list[Choice]:
        copy = partial(copy_result, self, self._day, self._first)
        return [("Copy result", copy, Shortcut("c", Pad.Y)), self.way_back]

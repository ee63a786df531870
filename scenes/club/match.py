"""A circuit match before it is played: its twist, its table and its prize."""

from functools import partial

from pygame import FRect

from game.club.circuit import MATCHES, Match
from game.club.occasions import CIRCUIT_SLOT, occasion_of
from game.words import counted
from rules.chips import Chips
from rules.formats import Clocks
from scenes.dialogs import BUTTON_HEIGHT, CANCEL, GAP, Confirm, Dialog
from scenes.services import Services
from scenes.widgets.button import Button
from scenes.widgets.choice import Choice
from scenes.widgets.grid import grid
from sprites.badges import tag
from sprites.canvas import Canvas
from sprites.card_backs import CARD_BACKS
from sprites.cards import back_sample
from sprites.chrome import panel
from sprites.portraits import portrait
from sprites.text import BODY, NAME

_SEAT = (168, 250)
_GOAL_HEIGHT = 132
_CLOCKS_SIZE = (640, 60)
_CLOCKS_ROOM = _CLOCKS_SIZE[1] + 2 * GAP
_CLOCKS = {
    clocks: f"{clocks.seconds[0]} s to bet" if clocks.seconds[0] else "No clocks"
    for clocks in Clocks
}


class MatchCard(Dialog):
    width = 1180

    def __init__(self, services: Services, match: Match) -> None:
        super().__init__(services, f"{match.number}. {match.name}", match.twist)
        self._match = match
        self._progress = services.store.achievements.progress
        saved = services.store.game_under_way(CIRCUIT_SLOT)
        self._under_way = occasion_of(saved.id) if saved else None

    def body_height(self) -> float:
        return _SEAT[1] + _GOAL_HEIGHT + _CLOCKS_ROOM + BUTTON_HEIGHT

    def build_body(self, body: FRect) -> None:
        self._body, match = body, self._match
        is_resuming = self._under_way == match
        count = 2 + is_resuming
        row = FRect(body.centerx - 160 * count, body.bottom - BUTTON_HEIGHT, 320 * count, 72)
        cells = grid(row, count, count, GAP)
        place = FRect((0, 0), _CLOCKS_SIZE).move_to(midtop=(row.centerx, row.y - _CLOCKS_ROOM))
        self.add(Choice(place, "Clocks", _CLOCKS, self.preferences.clocks, self._set_clocks))
        self.add(Button(cells[0], "Close", self.dismiss, shortcut=CANCEL))
        if is_resuming:
            resume = partial(self.services.navigator.resume, CIRCUIT_SLOT)
            self.add(Button(cells[1], "Start again", self._play))
            self.add(Button(cells[2], "Continue", resume, primary=True))
        else:
            is_open = self._progress.is_open(match)
            reason = None if is_open else f"Win {MATCHES[match.number - 2].name} first."
            self.add(Button(cells[1], "Play", self._play, primary=True, disabled_reason=reason))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self._paint_seats(canvas)
        match, theme, x = self._match, self.look.theme, self._body.centerx
        y = self._body.y + _SEAT[1] + 40
        goal = f"{match.goal} in {counted(match.rounds, 'round')}"
        canvas.text(goal, x, y, NAME.sized(30), theme.metal_light, "center")
        note = canvas.text(self._note(), x, y + 44, BODY.sized(22), theme.muted, "center")
        if match.reward and not self._progress.has_won(match):
            canvas.put(back_sample(self.look, match.reward, 30), note.right + 28, y + 44)

    def _note(self) -> str:
        match, progress = self._match, self._progress
        if not progress.is_open(match):
            return f"It opens once you have won {MATCHES[match.number - 2].name}."
        if match.reward and not progress.has_won(match):
            return f"The prize is a card back: {CARD_BACKS[match.reward].name}"
        if progress.has_won(match) and not progress.has_title(match):
            return "You have won it. Finish first as well, for a crown."
        ahead, behind = progress.record_against(match.rival.character)
        return f"Your record against {match.rival.name} is {ahead} – {behind}."

    def _paint_seats(self, canvas: Canvas) -> None:
        look, match, theme = self.look, self._match, self.look.theme
        seats = [(self.preferences.avatar, "You", "", match.stack)]
        seats += [(one.character, one.name, one.level, one.stack) for one in match.opponents]
        row = FRect(0, self._body.y, len(seats) * (_SEAT[0] + 12) - 12, _SEAT[1])
        row.centerx = self._body.centerx
        cells = grid(row, len(seats), len(seats), 12)
        for cell, (face, name, level, stack) in zip(cells, seats, strict=True):
            x, room, is_rival = cell.centerx, cell.w - 16, face == match.rival.character
            canvas.put(panel(look, *cell.size, ornate=False, lit=is_rival), *cell.center)
            canvas.put(portrait(look, face, 116), x, cell.y + 74)
            if level:
                canvas.put(tag(look, f"{level} AI"), x, cell.y + 136)
            canvas.text(name, x, cell.y + 178, NAME.sized(26), None, "center", room)
            chips = f"{Chips.of(stack)} chips"
            canvas.text(chips, x, cell.y + 216, BODY.sized(21), theme.metal, "center", room)

    def _set_clocks(self, clocks: Clocks) -> None:
        self.services.change(clocks=clocks)

    def _play(self) -> None:
        start = partial(self.services.navigator.play_match, self._match)
        if isinstance(self._under_way, Match):
            text = f"{self._under_way.name} is under way. It will be dropped, and will not count."
            self.open(Confirm(self.services, "Start afresh?", text, "Start", start, risky=True))
        else:
            start()

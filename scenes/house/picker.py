"""Choose a house: a preset or each rule singly, with the edge that comes of it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from pygame import FRect

from game.captions import seats_note
from game.room.openings import HOUSE_SLOT
from game.shell.inputs import Pad
from game.store.preferences import Preferences
from rules.houses import HOUSE_RULES, HouseError, HouseRule, house_words, parse_house
from rules.presets import PRESETS, Preset, preset_of
from rules.rulesets import Ruleset
from scenes.house.edge_panel import paint_edge
from scenes.house.edges import Edges
from scenes.house.terms import TERMS, options_for, words_with
from scenes.page import CONTENT, Page
from scenes.pickers import NewSolo, guest_choice
from scenes.services import Services
from scenes.widgets import skin
from scenes.widgets.button import Button
from scenes.widgets.choice import Choice
from scenes.widgets.grid import grid
from scenes.widgets.widget import Shortcut, Widget
from sprites.canvas import Canvas
from sprites.chrome import panel
from sprites.text import BODY, LABEL, NAME

_PRESETS = FRect(CONTENT.x, CONTENT.y, 356, CONTENT.h)
_RULES = FRect(440, CONTENT.y, 956, CONTENT.h)
_EDGE = FRect(1416, CONTENT.y, 440, 456)
_GUESTS = FRect(_EDGE.x, 640, _EDGE.w, 64)
_CHART = FRect(_EDGE.x, 812, _EDGE.w, 72)
_GO = FRect(_EDGE.x, CONTENT.bottom - 112, _EDGE.w, 112)
_LABEL_WIDTH = 228
_OPTION_HEIGHT = 64
_PRESET_INSET = 24


def remembered_house(preferences: Preferences) -> Ruleset:
    """The last that was chosen, or the first preset."""
    with suppress(HouseError):
        if preferences.house:
            return parse_house(preferences.house)
    return PRESETS[0].rules


class HousePicker(Page):
    """Given `on_choice`, it seats nobody: it closes, and hands over the rules."""

    title = "House table"

    def __init__(
        self,
        services: Services,
        on_choice: Callable[[Ruleset], object] | None = None,
        rules: Ruleset | None = None,
    ) -> None:
        """It starts on `rules` if they are a house's, and otherwise on the last choice."""
        super().__init__(services)
        self._on_choice = on_choice
        first = rules if rules and rules.is_house else remembered_house(services.preferences)
        self._edges = Edges(services.worker, first)
        self._saved = None if on_choice else services.store.game_under_way(HOUSE_SLOT)

    @property
    def rules(self) -> Ruleset:
        return self._edges.rules

    def build(self) -> None:
        for preset, cell in zip(PRESETS, grid(_PRESETS, len(PRESETS), 1, 14), strict=True):
            is_chosen = preset is preset_of(self.rules)
            self.add(_PresetCard(cell, preset, is_chosen, partial(self._take_preset, preset)))
        for rule, row in zip(HOUSE_RULES, _rows(), strict=True):
            self._add_rule(rule, row)
        if self._on_choice is None:
            self.add(guest_choice(_GUESTS, self.rules, self._guests, self._invite))
        see, print_ = grid(_CHART, 2, 2, 14)
        self.add(Button(see, "Chart", self._see_chart, shortcut=Shortcut("c", Pad.X)))
        self.add(Button(print_, "Print", self._print, shortcut=Shortcut("p", Pad.RB)))
        label = "Choose" if self._on_choice else "Continue" if self._goes_on else "Sit down"
        go = Shortcut(None, Pad.Y)
        self._go = self.add(Button(_GO, label, self._choose, primary=True, shortcut=go, key="go"))
        super().build()

    def default_focus(self) -> Widget:
        return self._go

    def update(self, now: float) -> None:
        super().update(now)
        if not self.covered and self._edges.update():
            self.invalidate()

    def help(self) -> None:
        self.services.navigator.help(rules=self.rules)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        look, theme = self.look, self.look.theme
        canvas.put(panel(look, *_RULES.size), *_RULES.center)
        for rule, row in zip(HOUSE_RULES, _rows(), strict=True):
            label = TERMS[rule.field].label
            canvas.text(label, row.x, row.centery, NAME.sized(23), max_width=_LABEL_WIDTH - 10)
        paint_edge(canvas, _EDGE, self._edges, self.busy_sign)
        if self._on_choice is None:
            canvas.text("AI guests", _GUESTS.x + 2, _GUESTS.y - 26, LABEL.sized(18), theme.metal)
            note = seats_note(self.rules) or self._saved_note()
            top = _GUESTS.bottom + 16
            canvas.paragraph(note, _GUESTS.x + 2, top, _GUESTS.w, BODY.sized(19), theme.muted)

    @property
    def _guests(self) -> int:
        return min(self.preferences.guests, self.rules.max_seats - 1)

    @property
    def _goes_on(self) -> bool:
        """Whether this is the very table at which a game is under way."""
        saved = self._saved
        return bool(saved and (saved.rules, len(saved.members) - 1) == (self.rules, self._guests))

    def _saved_note(self) -> str:
        if self._goes_on:
            return "Your game at this table is under way."
        return "A house game is saved beside your solo game."

    def _add_rule(self, rule: HouseRule, row: FRect) -> None:
        place = FRect(row.x + _LABEL_WIDTH, 0, row.w - _LABEL_WIDTH, _OPTION_HEIGHT)
        place.centery = row.centery
        options, name = options_for(rule, self.rules), TERMS[rule.field].label
        choice = Choice(place, name, options, rule.word_in(self.rules), partial(self._set, rule))
        for word, option in zip(options, self.add(choice).parts, strict=True):
            try:
                parse_house(words_with(self.rules, rule, word))
            except HouseError as error:
                option.disabled_reason = f"{error}."

    def _set(self, rule: HouseRule, word: str) -> None:
        change = f"{TERMS[rule.field].label}: {word}"
        self._move_to(parse_house(words_with(self.rules, rule, word)), change)

    def _take_preset(self, preset: Preset) -> None:
        if preset.rules != self.rules:
            self._move_to(preset.rules, preset.name)
        self.focus(None)  # so that Enter or A now sits down

    def _move_to(self, rules: Ruleset, change: str) -> None:
        self._edges.move_to(rules, change)
        self.services.change(house=house_words(rules))
        self.rebuild()

    def _invite(self, guests: int) -> None:
        self.services.change(guests=guests)
        self.rebuild()

    def _see_chart(self) -> None:
        self.services.navigator.help(rules=self.rules, topic="Strategy")

    def _print(self) -> None:
        from scenes.house.printing import Printing

        self.open(Printing(self.services, self.rules))

    def _choose(self) -> None:
        navigator = self.services.navigator
        self.services.change(house=house_words(self.rules))
        if self._on_choice:
            self.dismiss()
            self._on_choice(self.rules)
        elif self._goes_on:
            navigator.resume(HOUSE_SLOT)
        elif self._saved:
            self.open(NewSolo(self.services, offer_resume=True, house=self.rules))
        else:
            navigator.new_house(self.rules, self._guests)


class _PresetCard(Button):
    def __init__(
        self, rect: FRect, preset: Preset, is_chosen: bool, on_click: Callable[[], None]
    ) -> None:
        super().__init__(rect, preset.name, on_click, key=preset.name)
        self._preset, self._is_chosen = preset, is_chosen

    def paint(self, canvas: Canvas, focused: bool) -> None:
        look, theme, rect = canvas.look, canvas.look.theme, self.rect
        face = skin.segment(look, *rect.size, self._is_chosen, self.hovered or self.held)
        canvas.put(face, *rect.center)
        for words, rise, style, colour in (
            (self._preset.name, -36, NAME.sized(28), theme.text),
            (self._preset.about, 2, BODY.sized(20), theme.muted),
            (self._preset.words, 38, NAME.sized(20), theme.metal),
        ):
            ink, room = theme.ink if self._is_chosen else colour, rect.w - 2 * _PRESET_INSET
            canvas.text(
                words, rect.x + _PRESET_INSET, rect.centery + rise, style, ink, max_width=room
            )


def _rows() -> list[FRect]:
    return grid(_RULES.inflate(-60, -36), len(HOUSE_RULES), 1, 0)

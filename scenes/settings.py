"""Every preference, applied as soon as it is touched."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pygame import FRect

from game.room.pace import Speed
from game.shell.inputs import Dropped, Input
from game.store.preferences import Coaching, TextSize
from rules.cards import parse_cards
from rules.rulesets import STARTING_STACK
from scenes.coach.first_game import lessons_left, set_teaching
from scenes.data import moving
from scenes.page import CONTENT, SECTION_HEADER, SECTION_MARGIN, TALL_CONTENT, Page, paint_section
from scenes.pickers import NewSolo, avatar_choice, house_in_play
from scenes.speech_settings import SpeechSettings
from scenes.widgets.button import Button
from scenes.widgets.choice import Choice
from scenes.widgets.grid import grid
from scenes.widgets.skin import felt_swatch
from scenes.widgets.slider import Slider
from scenes.widgets.toggle import Toggle
from scenes.widgets.widget import Widget
from sprites.canvas import Canvas
from sprites.cards import CardSize, card_sprite
from sprites.chips import chip_stack
from sprites.portraits import portrait
from sprites.text import LABEL
from sprites.themes import THEMES


@dataclass(frozen=True, slots=True)
class Setting:
    """A field of Preferences: a switch, a choice among `options`, or else a slider."""

    field: str
    label: str
    options: Mapping[object, str] | None = None


@dataclass(frozen=True, slots=True)
class Section:
    heading: str
    box: FRect
    settings: tuple[Setting, ...]


_VOLUME = Setting("volume", "Volume")
_MUTE = Setting("muted", "Mute")
_FULLSCREEN = Setting("fullscreen", "Full screen")
_LESSONS = Setting("lessons_left", "Teach me as I play")
_COACHING: dict[object, str] = {
    Coaching.OFF: "Off",
    Coaching.AFTER_MISTAKE: "On mistakes",
    Coaching.ALWAYS: "Always",
}
_SECTIONS = (
    Section(
        "Screen",
        FRect(728, CONTENT.y, 552, 396),
        (
            Setting("text_size", "Text size", {size: size.capitalize() for size in TextSize}),
            _FULLSCREEN,
            Setting("reduced_motion", "Reduced motion"),
        ),
    ),
    Section("Sound", FRect(728, 544, 552, 358), (_VOLUME, _MUTE)),
    Section(
        "At the table",
        FRect(1304, CONTENT.y, 552, 396),
        (
            Setting("speed", "Speed", {speed: speed.capitalize() for speed in Speed}),
            Setting("show_banter", "AI banter"),
            Setting("show_commentary", "Dealer commentary"),
        ),
    ),
    Section(
        "Solo coach",
        FRect(1304, 544, 552, 476),
        (
            Setting("coaching", "Show the odds", _COACHING),
            Setting("show_count", "Hi-Lo count"),
            Setting("count_quiz", "Count quiz between rounds"),
            _LESSONS,
        ),
    ),
)


@dataclass(frozen=True, slots=True)
class _Layout:
    look: FRect
    preview: FRect
    themes: FRect
    avatars: FRect
    shift: tuple[float, float] = (0, 0)
    """Of the other sections."""


_WIDE = _Layout(
    look=FRect(CONTENT.x, CONTENT.y, 640, CONTENT.h),
    preview=FRect(96, 218, 576, 252),
    themes=FRect(96, 524, 576, 152),
    avatars=FRect(96, 726, 576, 270),
)
_TALL = _Layout(
    look=TALL_CONTENT.move_to(h=1020),
    preview=FRect(428, 218, 1064, 268),
    themes=FRect(428, 548, 1064, 168),
    avatars=FRect(428, 776, 1064, 340),
    shift=(TALL_CONTENT.right - CONTENT.right, TALL_CONTENT.bottom - CONTENT.bottom),
)
_RESTART = FRect(728, 926, 552, 94)
_ROW_HEIGHT = 72
_ROW_GAP = 12
_CAPTION_HEIGHT = 42
_CAPTION_STYLE = LABEL.sized(18)
_PER_CENT = 100


class Settings(Page):
    title = "Settings"
    has_tall_layout = True

    def build(self) -> None:
        self._layout = layout = _TALL if self.is_tall else _WIDE
        self._captions = [("Theme", layout.themes), ("Avatar", layout.avatars)]
        self._switches: dict[str, Toggle] = {}
        names = {theme.id: theme.name for theme in THEMES.values()}
        change = partial(self._change, "theme")
        self._themes = self.add(
            Choice(layout.themes, "Theme", names, self.look.theme.id, change, columns=2, gap=16)
        )
        self.add(avatar_choice(self, layout.avatars))
        for section in _SECTIONS:
            self._add_rows(section)
        restart = _RESTART.move(layout.shift)
        if self._has_data:
            left, right = grid(restart.inflate(0, -16), 2, 2, _ROW_GAP)
            self.add(Button(left, "Restart", self._restart, icon="undo"))
            self.add(Button(right, "Backup", partial(moving.open_menu, self.services), icon="copy"))
        else:
            table = "house" if house_in_play(self.services) else "solo"
            detail = f"A new {table} game with {STARTING_STACK} chips"
            self.add(Button(restart, "Restart", self._restart, detail=detail, icon="undo"))
        super().build()

    def handle(self, event: Input) -> None:
        if not (isinstance(event, Dropped) and self._has_data):
            super().handle(event)
        elif reason := moving.why_not_restore(self.services):
            self.toast(reason)
        else:
            moving.restore(self.services, Path(event.path))

    def default_focus(self) -> Widget:
        return self._themes.selected

    def update(self, now: float) -> None:
        super().update(now)
        # F11 changes this one behind the screen's back.
        self._switches[_FULLSCREEN.field].value = self.services.app.window.fullscreen

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        paint_section(canvas, self._layout.look, "Look")
        for section in _SECTIONS:
            paint_section(canvas, section.box.move(self._layout.shift), section.heading)
        for caption, control in self._captions:
            y = control.y - _CAPTION_HEIGHT / 2 - 2
            canvas.text(caption, control.x + 2, y, _CAPTION_STYLE, self.look.theme.muted)
            if caption == _VOLUME.label:
                level = "Muted" if self.preferences.muted else f"{self.preferences.volume:.0%}"
                canvas.text(level, control.right, y, _CAPTION_STYLE, anchor="midright")
        self._paint_preview(canvas)

    @property
    def _has_data(self) -> bool:
        """A kiosk keeps nothing."""
        store = self.services.store
        return store.home is not None or store.is_copy

    def _add_rows(self, section: Section) -> None:
        box = section.box.move(self._layout.shift)
        row = FRect(box.x, box.y + SECTION_HEADER, box.w, _ROW_HEIGHT)
        row.inflate_ip(-2 * SECTION_MARGIN, 0)
        for setting in section.settings:
            value = getattr(self.preferences, setting.field)
            change = partial(self._change, setting.field)
            if setting is _LESSONS:
                teach = partial(set_teaching, self.services)
                self.add(Toggle(row, setting.label, bool(lessons_left(self.services)), teach))
            elif setting is _MUTE:
                mute, speech = row.move_to(w=row.w * 0.58), row.move_to(w=row.w * 0.42 - _ROW_GAP)
                self.add(Toggle(mute, setting.label, value, change))
                self.add(Button(speech.move_to(right=row.right), "Speech", self._set_speech))
            elif isinstance(value, bool):
                switch = self.add(Toggle(row, setting.label, value, change))
                self._switches[setting.field] = switch
                if setting is _FULLSCREEN and self.services.app.window.mode_locked:
                    switch.disabled_reason = "This screen is set up to stay as it is."
            else:
                row.y += _CAPTION_HEIGHT
                self._captions.append((setting.label, row.copy()))
                if setting.options:
                    self.add(Choice(row, setting.label, setting.options, value, change))
                else:
                    self.add(Slider(row, setting.label, round(value * _PER_CENT), self._set_volume))
            row.y += _ROW_HEIGHT + _ROW_GAP

    def _paint_preview(self, canvas: Canvas) -> None:
        look, box = self.look, self._layout.preview
        canvas.put(felt_swatch(look, *box.size), *box.center)
        box = _WIDE.preview.move_to(center=box.center)
        canvas.put(portrait(look, self.preferences.avatar, 124), box.x + 92, box.y + 86)
        canvas.put(chip_stack(look, (100,) * 3, 62), box.x + 60, box.bottom - 22, "midbottom")
        canvas.put(chip_stack(look, (25,) * 2, 62), box.x + 126, box.bottom - 22, "midbottom")
        for index, card in enumerate([None, *parse_cards("As 7d 9c Qh")]):
            turn = index - 2
            sprite = card_sprite(look, card, CardSize.L, tilt=-4 * turn)
            canvas.put(sprite, box.x + 368 + 54 * turn, box.centery - 6 + 3 * turn**2)

    def _change(self, field: str, value: object) -> None:
        self.services.change(**{field: value})

    def _set_volume(self, per_cent: int) -> None:
        self.services.change(volume=per_cent / _PER_CENT)

    def _set_speech(self) -> None:
        self.open(SpeechSettings(self.services))

    def _restart(self) -> None:
        self.open(NewSolo(self.services))

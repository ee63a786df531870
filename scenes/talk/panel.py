"""The panel of talk, with its controls. It goes from the waiting room to the results."""

from collections.abc import Callable

from pygame import FRect

from game.channels.channel import Channel
from game.room.chat import MAX_CHAT_LENGTH
from game.room.members import Line, LineKind
from game.room.messages import Say
from game.room.view import RoomView
from game.shell.inputs import Device, Pad
from game.words import counted
from scenes.fields.text_entry import TextEntry
from scenes.screen import Screen
from scenes.talk.dialogs import MuteDialog, phrase_menu
from scenes.talk.draft import Draft, SharedTalk
from scenes.talk.lines import (
    SPEAKER_PORTRAIT,
    SPEAKER_STYLE,
    is_from_another_player,
    is_shown,
    most_wanted_first,
    paint_speaker,
    speaker_colour,
)
from scenes.talk.transcript import Transcript
from scenes.widgets.button import Button
from scenes.widgets.grid import grid
from scenes.widgets.layer import Layer, PutOff
from scenes.widgets.widget import Shortcut
from sprites import system_fonts
from sprites.canvas import Canvas
from sprites.chrome import panel, rule
from sprites.icons import icon
from sprites.portraits import portrait
from sprites.text import BODY, CAPTION, LABEL, line_height, text_width, wrap

STILL_TYPING = "You are still in the chat. Press Esc to leave it."
WAY_OUT = "Typing. Esc leaves the chat."
REPORT_ADVICE = "If the relay has an operator, they get the message and the chat around it."

_MARGIN = 18
_HEADER = 72
_CONTROL_HEIGHT = 52
_ROW_PITCH = 84  # a fingertip, in the smallest window
_ICON_WIDTH = 74
_TOOLS_WIDTH = 290
_ROOMY = 560  # from this width, Mute and Report fit in the header
_GAP = 10
_INDENT = 44
_WAY_OUT_RISE = 21  # clear of the focus ring


class TalkPanel:
    """`view` gives the room as far as the screen has shown it. Call `refresh` on new talk."""

    def __init__(
        self,
        screen: Screen,
        channel: Channel,
        box: FRect,
        view: Callable[[], RoomView],
        put_off: PutOff | None = None,
    ) -> None:
        self._screen, self._channel, self._box, self._view = screen, channel, box, view
        self._draft = channel.draft if isinstance(channel, SharedTalk) else Draft()
        self._layer = Layer(self._paint, put_off)
        self._lines_back = 0
        self._entry: TextEntry | None = None
        self._report: Button | None = None
        if channel.link:
            system_fonts.read_ahead()

    def build(self) -> None:
        inner = self._box.inflate(-2 * _MARGIN, -2 * _MARGIN)
        header = FRect(inner.x, self._box.y + 12, inner.w, _CONTROL_HEIGHT)
        foot = FRect(inner.x, inner.bottom - _CONTROL_HEIGHT, inner.w, _CONTROL_HEIGHT)
        floor = inner.bottom
        if self._channel.link and self._channel.you is not None:
            self._build_entry(foot)
            floor, foot = foot.y - _GAP, foot.move(0, -_ROW_PITCH)
        self._heading, corner = _split(header, _ICON_WIDTH)
        if self._box.w >= _ROOMY:
            self._heading, tools = _split(self._heading, _TOOLS_WIDTH)
        else:
            floor, tools = foot.y - _GAP, foot
        self._build_tools(tools)
        self._screen.add(Button(corner, "", self._read_all, icon="chevron_up", name="Read all"))
        top = self._box.y + _HEADER + _GAP
        self._area = FRect(inner.x, top, inner.w, floor - top)
        self.refresh()

    def refresh(self) -> None:
        if self._report:
            silence = "No other player has said anything."
            self._report.disabled_reason = None if self._reportable() else silence
        if self._entry and self._draft.settle(self._latest_view, self._channel.you):
            self._entry.text = self._draft.text

    def scroll(self, steps: int) -> None:
        self._lines_back = max(0, min(self._lines_back - steps, len(self._lines()) - 1))
        self._screen.invalidate()

    def paint(self, canvas: Canvas) -> None:
        view = self._view()
        latest = view.lines[-1].id if view.lines else 0
        muted = frozenset(self._channel.muted)
        self._layer.paint(
            canvas, (latest, view.spectators, muted, self._screen.preferences, self._lines_back)
        )
        entry = self._entry
        # Only the narrow panel has a gap for it, and that is the one beside a running clock.
        if entry and entry is self._screen.form.chosen and self._has_keys and self._box.w < _ROOMY:
            x, y = entry.rect.x + 4, entry.rect.y - _WAY_OUT_RISE
            canvas.text(WAY_OUT, x, y, CAPTION.sized(16), canvas.look.theme.metal_light)

    @property
    def _has_keys(self) -> bool:
        return self._screen.device not in (Device.PAD, Device.TOUCH)

    @property
    def _latest_view(self) -> RoomView:
        return self._channel.view or self._view()

    def _build_entry(self, row: FRect) -> None:
        screen, draft = self._screen, self._draft
        field, corner = _split(row, _ICON_WIDTH)
        self._entry = screen.add(
            TextEntry(
                field,
                "Chat",
                self._submit,
                text=draft.text,
                placeholder="Message (T)",
                max_length=MAX_CHAT_LENGTH,
                on_change=draft.edit,
                shortcut=Shortcut("t"),
            )
        )
        screen.add(Button(corner, "", self._phrases, icon="plus", name="Quick phrases"))
        if draft.had_focus:
            # Or the next letters would be this screen's shortcuts.
            draft.had_focus = False
            screen.focus(self._entry)
            if self._has_keys:
                screen.toast(STILL_TYPING)

    def _build_tools(self, row: FRect) -> None:
        screen, is_online = self._screen, bool(self._channel.link)
        cells = grid(row, 2, 2, _GAP) if is_online else [row]
        label = "Mute" if is_online else "Mute or hide"
        screen.add(Button(cells[0], label, self._mute, shortcut=Shortcut(pad=Pad.LT)))
        if is_online:
            self._report = screen.add(Button(cells[1], "Report", self._open_report))

    def _lines(self) -> list[Line]:
        preferences = self._screen.preferences
        return [line for line in self._view().lines if is_shown(line, self._channel, preferences)]

    def _reportable(self) -> list[Line]:
        """Muting someone does not put their messages beyond report."""
        you = self._channel.you
        return [line for line in self._view().lines if is_from_another_player(line, you)]

    def _paint(self, canvas: Canvas) -> None:
        look, box, area = canvas.look, self._box, self._area
        canvas.put(panel(look, *box.size), *box.center)
        self._paint_heading(canvas)
        canvas.put(rule(look, area.w), box.centerx, box.y + _HEADER)
        if lines := self._lines():
            self._paint_lines(canvas, lines[: max(1, len(lines) - self._lines_back)])
        elif words := self._why_empty():
            canvas.paragraph(words, area.x, area.y + _GAP, area.w, BODY, look.theme.muted, "center")

    def _why_empty(self) -> str:
        if lines := self._view().lines:
            return f"{counted(len(lines), 'line')} hidden. Use Mute to show what you have hidden."
        if not self._channel.link:
            return ""
        return "Say hello." if self._entry else "Only seated players can chat."

    def _paint_heading(self, canvas: Canvas) -> None:
        look, theme, place = canvas.look, canvas.look.theme, self._heading
        title = "Earlier" if self._lines_back else "Chat" if self._channel.link else "Table talk"
        end = canvas.text(title, place.x + 2, place.centery, LABEL, theme.metal).right
        if watching := self._view().spectators:
            eye = canvas.put(icon(look, "eye", 24, theme.metal), end + 12, place.centery, "midleft")
            words, left = f"{watching} watching", eye.right + 6
            if text_width(look, words, CAPTION) > place.right - left:
                words = str(watching)
            canvas.text(words, left, place.centery, CAPTION)

    def _paint_lines(self, canvas: Canvas, lines: list[Line]) -> None:
        """As many as fit. A person's may be cut short, and is whole in the transcript."""
        look, area = canvas.look, self._area
        x, width = area.x + _INDENT, area.w - _INDENT
        pitch, head = line_height(look, BODY), line_height(look, SPEAKER_STYLE) + 2
        fitting: list[tuple[Line, int]] = []
        room = area.h
        for line in reversed(lines) if self._lines_back else most_wanted_first(lines):
            needed = len(wrap(look, line.text, BODY, width))
            rows = min(needed, int((room - head) / pitch))
            if rows < 1 or (rows < needed and fitting and line.kind is not LineKind.CHAT):
                break
            fitting.append((line, rows))
            room -= head + rows * pitch + _GAP
        y = area.y
        for line, rows in sorted(fitting, key=lambda pair: pair[0].id):
            canvas.put(portrait(look, line.portrait, SPEAKER_PORTRAIT), area.x + 18, y + 20)
            paint_speaker(canvas, line, x, y + head / 2, width, speaker_colour(line, look.theme))
            y = canvas.paragraph(line.text, x, y + head, width, BODY, max_lines=rows).bottom + _GAP

    def _submit(self, text: str) -> None:
        if text.strip():
            self._draft.send(self._latest_view)
            self._say(text)
        # At the table the next H must be a hit. Elsewhere a second Enter must not be Start.
        if not self._screen.clicks_move_focus:
            self._screen.focus(None)

    def _say(self, text: str) -> None:
        self._lines_back = 0
        self._channel.send(Say(text), self._screen.now)

    def _phrases(self) -> None:
        self._screen.open(phrase_menu(self._screen.services, self._say))

    def _mute(self) -> None:
        self._screen.open(MuteDialog(self._screen.services, self._channel, self._view()))

    def _read_all(self) -> None:
        lines = self._lines()
        self._open_transcript(lines, "Table talk", "" if lines else "There is nothing to read yet.")

    def _open_report(self) -> None:
        self._open_transcript(self._reportable(), "Report a message", REPORT_ADVICE)

    def _open_transcript(self, lines: list[Line], title: str, text: str) -> None:
        self._screen.open(Transcript(self._screen.services, self._channel, lines, title, text))


def _split(row: FRect, width: float) -> tuple[FRect, FRect]:
    """What is left of a row, and this much of its right end."""
    rest = FRect(row.x, row.y, row.w - width - _GAP, row.h)
    return rest, FRect(row.right - width, row.y, width, row.h)

"""The panel of talk, with its controls. It goes from the waiting room to the results."""

from collections.abc import Callable

from pygame import FRect

from game.channels.channel import Channel
from game.room.chat import MAX_CHAT_LENGTH
from game.room.members import Line, LineKind
from game.room.messages import Say
from game.room.view import RoomView
from game.shell.inputs import Pad
from scenes.screen import Screen
from scenes.talk.dialogs import MuteDialog, phrase_menu, report_menu, reportable
from scenes.talk.lines import SPEAKER_STYLE, is_shown, paint_speaker
from scenes.widgets.button import Button
from scenes.widgets.choice import grid
from scenes.widgets.layer import Layer
from scenes.widgets.text_entry import TextEntry
from scenes.widgets.widget import Shortcut
from sprites.canvas import Canvas
from sprites.chrome import panel, rule
from sprites.icons import icon
from sprites.portraits import portrait
from sprites.text import BODY, CAPTION, LABEL, line_height, wrap

_MARGIN = 18
_HEADER = 56
_CONTROL_HEIGHT = 48
_GAP = 10
_INDENT = 44


class TalkPanel:
    """`view` gives the room as far as the screen has shown it."""

    def __init__(
        self, screen: Screen, channel: Channel, box: FRect, view: Callable[[], RoomView]
    ) -> None:
        self._screen, self._channel, self._box, self._view = screen, channel, box, view
        self._layer = Layer(self._paint)
        self._lines_back = 0
        self._report: Button | None = None

    def build(self) -> None:
        screen, channel = self._screen, self._channel
        inner = self._box.inflate(-2 * _MARGIN, -2 * _MARGIN)
        row = FRect(inner.x, inner.bottom - _CONTROL_HEIGHT, inner.w, _CONTROL_HEIGHT)
        if channel.link and channel.you is not None:
            field = FRect(row.x, row.y, row.w - 64, row.h)
            self._entry = screen.add(
                TextEntry(
                    field,
                    "Chat",
                    self._submit,
                    placeholder="Message (T)",
                    max_length=MAX_CHAT_LENGTH,
                    shortcut=Shortcut("t"),
                )
            )
            place = FRect(row.right - 58, row.y, 58, row.h)
            screen.add(Button(place, "", self._phrases, icon="plus", name="Quick phrases"))
            row = row.move(0, -_CONTROL_HEIGHT - _GAP)
        cells = grid(row, 2, 2, _GAP) if channel.link else [row]
        label = "Mute" if channel.link else "Mute or hide"
        screen.add(Button(cells[0], label, self._mute, shortcut=Shortcut(pad=Pad.LT)))
        if channel.link:
            self._report = screen.add(Button(cells[1], "Report", self._open_report))
        top = self._box.y + _HEADER + _GAP
        self._area = FRect(inner.x, top, inner.w, row.y - _GAP - top)
        self.refresh()

    def refresh(self) -> None:
        if self._report:
            has_any = reportable(self._view(), self._channel.you)
            self._report.disabled_reason = None if has_any else "No other player has said anything."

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

    def _lines(self) -> list[Line]:
        preferences = self._screen.preferences
        return [line for line in self._view().lines if is_shown(line, self._channel, preferences)]

    def _paint(self, canvas: Canvas) -> None:
        look, theme, box, area = canvas.look, canvas.look.theme, self._box, self._area
        canvas.put(panel(look, *box.size), *box.center)
        title = "Earlier" if self._lines_back else "Chat" if self._channel.link else "Table talk"
        canvas.text(title, area.x + 2, box.y + 34, LABEL, theme.metal)
        if watching := self._view().spectators:
            words = canvas.text(
                f"{watching} watching", area.right, box.y + 34, CAPTION, None, "midright"
            )
            canvas.put(icon(look, "eye", 24, theme.metal), words.left - 8, box.y + 34, "midright")
        canvas.put(rule(look, area.w), box.centerx, box.y + _HEADER)

        pitch, head = line_height(look, BODY), line_height(look, SPEAKER_STYLE) + 2
        most_rows = int((area.h - head) / pitch)
        lines = self._lines()
        fitting: list[tuple[Line, float]] = []
        room = area.h + _GAP
        for line in reversed(lines[: len(lines) - self._lines_back]):
            rows = min(len(wrap(look, line.text, BODY, area.w - _INDENT)), most_rows)
            height = head + rows * pitch + _GAP
            if (room := room - height) < 0:
                break
            fitting.append((line, height))
        y = area.y
        for line, height in reversed(fitting):
            colour = {LineKind.BANTER: theme.ai, LineKind.COMMENTARY: theme.metal_light}.get(
                line.kind, theme.text
            )
            x, width = area.x + _INDENT, area.w - _INDENT
            canvas.put(portrait(look, line.portrait, 36), area.x + 18, y + 20)
            paint_speaker(canvas, line, x, y + head / 2, width, colour)
            canvas.paragraph(line.text, x, y + head, width, BODY, max_lines=most_rows)
            y += height

    def _submit(self, text: str) -> None:
        if text.strip():
            self._say(text)
        self._entry.text = ""
        # Back to the table, so that the next H is a hit and not a letter.
        self._screen.focus(None)

    def _say(self, text: str) -> None:
        self._lines_back = 0
        self._channel.send(Say(text), self._screen.now)

    def _phrases(self) -> None:
        self._screen.open(phrase_menu(self._screen.services, self._say))

    def _mute(self) -> None:
        self._screen.open(MuteDialog(self._screen.services, self._channel, self._view()))

    def _open_report(self) -> None:
        self._screen.open(report_menu(self._screen, self._channel, self._view()))

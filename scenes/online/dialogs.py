"""The dialogs on the way into a room."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.channels.remote import MAX_TYPED_LENGTH
from scenes.dialogs import BUTTON_HEIGHT, CANCEL, GAP, Dialog, MenuItem
from scenes.fields.text_entry import TextEntry
from scenes.services import Services
from scenes.widgets.button import Button
from scenes.widgets.grid import grid
from scenes.widgets.widget import Widget
from sounds.cues import Cue

_FIELD_GAP = 28


class Connecting(Dialog):
    def __init__(self, services: Services, text: str) -> None:
        super().__init__(services, "Connecting", text)

    @property
    def is_busy(self) -> bool:
        return True

    def build_body(self, body: FRect) -> None:
        self.add(Button(body.scale_by(0.44, 1), "Cancel", self.dismiss, shortcut=CANCEL))


class Question(Dialog):
    """Asks for one line of text. `other` is a third way out, beside Cancel and `submit`."""

    width = 1000

    def __init__(
        self,
        services: Services,
        title: str,
        text: str,
        *,
        field: str,
        submit: str,
        on_answer: Callable[[str], None],
        answer: str = "",
        other: MenuItem | None = None,
    ) -> None:
        super().__init__(services, title, text)
        self._field, self._submit, self._other = field, submit, other
        self._answer, self._on_answer = answer, on_answer

    def body_height(self) -> float:
        return 2 * BUTTON_HEIGHT + _FIELD_GAP

    def build_body(self, body: FRect) -> None:
        top, row = grid(body, 2, 1, _FIELD_GAP)
        self._entry = self.add(
            TextEntry(
                top,
                self._field,
                self._take,
                text=self._answer,
                placeholder=self._field,
                max_length=MAX_TYPED_LENGTH,
            )
        )
        count = 3 if self._other else 2
        cells = grid(row, count, count, GAP)
        self.add(Button(cells[0], "Cancel", self.dismiss, shortcut=CANCEL))
        if other := self._other:
            self.add(Button(cells[1], other.label, partial(self.finish, other.action)))
        self.add(
            Button(cells[-1], self._submit, lambda: self._take(self._entry.text), primary=True)
        )

    def default_focus(self) -> Widget:
        return self._entry

    def _take(self, typed: str) -> None:
        if answer := typed.strip():
            self.finish(partial(self._on_answer, answer))
        else:
            self.play(Cue.REFUSED)
            self.toast(f"Type the {self._field.lower()} first.")
            self.focus(self._entry)

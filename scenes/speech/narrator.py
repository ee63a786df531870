"""Makes a screen speak: on arrival, as its focus and its text change, and when asked."""

from __future__ import annotations

import math
import re
from typing import TYPE_CHECKING

import pygame

from game.shell.inputs import MOVES, Input, Pointer, PointerPhase, Press
from game.speech.keys import IS_OFF, KEYS, Ask
from game.speech.pronounce import as_sentences, spelled
from scenes.speech.controls import describe
from scenes.speech.reading import lines_in
from scenes.speech.typing_echo import Field, echo
from scenes.widgets.widget import Widget
from sounds.cues import Cue
from sprites.canvas import Item

if TYPE_CHECKING:
    from scenes.screen import Screen

TOPIC = "screen"
SETTLING_SECONDS = 0.1
"""Text that arrives piece by piece is said together."""
ANSWER_SECONDS = 1.0
"""A figure that changes this soon after a key is that key's doing, and not a clock's."""

_ASKS = {ask.value: ask for ask in Ask}
_NUMBERS = re.compile(r"\d[\d.,:]*")


class Narrator:
    """It reads only what has been drawn, and does nothing at all while speech is off."""

    def __init__(self, screen: Screen) -> None:
        self._screen, self._speech = screen, screen.services.speech
        self._drawn: list[Item] | None = None
        self._has_arrived = self._has_been_read = False
        self.lines: list[str] = []
        """The screen's text, without its controls."""
        self._news: list[str] = []
        self._known: list[str] = []
        self._settles_at: float | None = None
        self._pressed_at = -math.inf
        """When the player last did something, until any text that it changed has been said."""
        self._has_moved = self._has_entered = False
        self._focus: Widget | None = None
        self._focus_words = self._focus_name = ""
        self._field = Field()
        self._line = -1
        self._to_spell = ""

    def arrive(self) -> None:
        self._has_arrived, self._line = False, -1
        self._drawn = self._settles_at = None

    def see(self, items: list[Item]) -> None:
        self._drawn = items

    def take(self, event: Input) -> bool:
        """Any key or click stops the voice. Say whether it was a key for speech alone."""
        if isinstance(event, Pointer) and event.phase in (PointerPhase.DOWN, PointerPhase.UP):
            self._speech.hush()
            self._pressed_at = self._screen.now
        if not isinstance(event, Press):
            return False
        self._speech.hush()
        ask = _ASKS.get(event.key or "")
        if ask is Ask.SWITCH:
            self._screen.services.change(speech=not self._speech.is_on)
            if not self._speech.is_on:
                self._screen.toast(IS_OFF)
        elif ask and self._speech.is_on:
            self._say(self._answer(ask, bool(event.mods & pygame.KMOD_SHIFT)))
        else:
            self._pressed_at, self._has_moved = self._screen.now, event.intent in MOVES
            self._has_entered = event.key == "enter"
            return False
        return True

    def update(self) -> None:
        """For the top screen alone."""
        screen = self._screen
        screen.services.follow_screen_reader()
        if not self._speech.is_on:
            self._has_been_read = False
            self.arrive()
            return
        if self._has_moved and self._has_arrived:
            # At once, without waiting for a picture. With nowhere to go, it is said again.
            self._say(self._follow_focus() or self._focus_words)
        self._has_moved = False
        if self._drawn is not None:
            self.lines, self._drawn = lines_in(self._drawn), None
            before, self._news = self._news, screen.spoken_news()
            if _shapes(self._news) != _shapes(before):
                self._settles_at = screen.now + SETTLING_SECONDS
            elif self._settles_at is None:
                self._settles_at = screen.now
        if self._settles_at is not None:
            if not self._has_arrived:
                self._introduce()
            elif screen.now >= self._settles_at:
                self._tell_changes()
        if fault := self._speech.update():
            screen.play(Cue.REFUSED)
            screen.toast(f"There is no speech: {fault}. F2 turns it off, and on to try again.")

    def _introduce(self) -> None:
        """A screen that the player comes back to is not read out again."""
        screen = self._screen
        intro = [] if self._has_been_read else screen.spoken_intro()
        if intro is None:
            return
        self._has_arrived = self._has_been_read = True
        self._known, self._settles_at, self._pressed_at = self._news, None, -math.inf
        self._speech.drop(TOPIC)
        self._follow_focus()
        self._say(screen.spoken_title, *intro, self._focus_words)
        screen.after_intro()

    def _tell_changes(self) -> None:
        screen, known = self._screen, self._known
        fresh = [line for line in self._news if line not in known]
        if screen.now - self._pressed_at >= ANSWER_SECONDS:
            shapes = _shapes(known)
            fresh = [line for line in fresh if _NUMBERS.sub("#", line) not in shapes]
        focus = self._follow_focus()
        if fresh:
            self._line, self._pressed_at = -1, -math.inf
        self._known, self._settles_at = self._news, None
        # What the player moved to comes first. Where the screen moved them comes last.
        self._say(*([focus, *fresh] if screen.form.chosen else [*fresh, focus]))

    def _follow_focus(self) -> str:
        """What has changed about the focus since this was last asked."""
        form, was, was_field = self._screen.form, self._focus, self._field
        was_name, was_words = self._focus_name, self._focus_words
        self._focus = widget = self._screen.spoken_focus()
        self._field = Field.of(widget)
        if widget is None:
            self._focus_name = self._focus_words = ""
            # Letters are shortcuts again, which a typist has to know.
            return f"Out of {was_name}" if was and was.takes_text and was in form.widgets else ""
        self._focus_name, self._focus_words = widget.spoken_name, describe(widget, form.shown)
        is_rebuilt = was is not None and was not in form.widgets and widget.succeeds(was)
        if not (widget is was or is_rebuilt) or widget.spoken_name != was_name:
            self._to_spell = self._field.text or self._to_spell
            return self._focus_words
        if widget.takes_text:
            self._to_spell = self._field.text if self._field != was_field else self._to_spell
            is_sent = self._has_entered and not self._field.text
            return "" if is_sent else echo(was_field, self._field)
        is_changed = self._focus_words.partition(". ")[0] != was_words.partition(". ")[0]
        return widget.spoken_value if is_changed else ""

    def _answer(self, ask: Ask, is_shifted: bool) -> str:
        screen = self._screen
        if ask is Ask.WHERE:
            self._follow_focus()
            intro = screen.spoken_intro() or []
            return as_sentences(
                screen.spoken_title, *intro, *screen.spoken_task(), self._focus_words, KEYS
            )
        if ask is Ask.LINE:
            return self._next_line(-1 if is_shifted else 1)
        if ask is Ask.SPELLING:
            return spelled(self._to_spell) or "Read a line with F4 first."
        return as_sentences(*screen.spoken_answer(ask)) or "You are not at a table."

    def _next_line(self, step: int) -> str:
        lines = self._screen.spoken_lines()
        if not lines:
            return "There is no text here. Tab goes through the controls."
        place = self._line + step
        if self._line < 0 and step < 0:
            place = len(lines) - 1
        if not 0 <= place < len(lines):
            self._line = -1
            return "End of the text." if step > 0 else "Start of the text."
        self._line, self._to_spell = place, lines[place]
        return lines[place]

    def _say(self, *parts: str) -> None:
        self._speech.say(as_sentences(*parts), topic=TOPIC)


def _shapes(lines: list[str]) -> list[str]:
    """Without their figures, so that a running clock counts as no change."""
    return [_NUMBERS.sub("#", line) for line in lines]

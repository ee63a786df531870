"""Speaks the table, from the cards that have landed.

An offline table waits for what is said. Any other goes on, so there the listener's own play cuts
in ahead of everything else, and other seats are spoken of only if the voice is free.
"""

from collections.abc import Callable, Hashable

from game import captions
from game.captions import Concern, Remark
from game.room.events import Event, Offered, Spoke
from game.room.members import Line, LineKind
from game.speech.pronounce import as_sentences
from game.speech.queue import Kind
from game.store.preferences import SpokenSeats
from rules.events import BetsPlaced, BettingOpened
from scenes.speech.controls import keys_of
from scenes.table.action_bar import ActionBar
from scenes.table.plates import URGENT_SECONDS
from scenes.table.stage import Part, Stage
from scenes.talk.lines import is_shown
from scenes.talk.panel import STILL_TYPING

OWN = "own play"
"""The topic of the listener's cards, results and prompts, which never cut each other short."""


class TableVoice(Part):
    def __init__(self, stage: Stage, parts: Callable[[], list[Part]]) -> None:
        super().__init__(stage)
        self._parts = parts
        self._speech = stage.screen.services.speech
        self._has_begun = self._is_hurrying = self._has_new_bet = False
        self._prompt: Hashable = None
        self._warned_of: Hashable = None
        self._keys_told: set[str] = set()
        self._panels: dict[Part, list[str]] = {}

    @property
    def is_waited_for(self) -> bool:
        """Whether the table waits for speech. It does not once the player is out of the game."""
        stage = self.stage
        return stage.channel.can_pause and not stage.view.can_skip(stage.channel.you)

    @property
    def _is_played(self) -> bool:
        """In a replay the viewer has a seat, but is asked nothing."""
        return any(isinstance(part, ActionBar) for part in self._parts())

    def begin(self) -> None:
        """The screen has been named, or has come back: say what it is waiting for."""
        self._has_begun, self._prompt = True, self._open_prompt()
        self._speech.say(as_sentences(*self.task()), topic=OWN)
        self._tell(keys_of(self.stage.screen.form.shown))

    def hurry(self) -> None:
        """Pass over the other seats, as far as the listener's next prompt."""
        self._is_hurrying = True

    def task(self) -> list[str]:
        """What the table is waiting for, to somebody who has heard none of it."""
        stage = self.stage
        if not self._is_played:
            return [captions.spoken_position(stage.table)]
        if stage.own_turn:
            return [captions.spoken_decision(stage.table, names_cards=True)]
        if stage.seat is not None and stage.can_bet:
            return [captions.spoken_betting(stage.view, stage.seat)]
        if stage.view.can_skip(stage.channel.you):
            return [captions.OUT_OF_CHIPS]
        status = captions.status_before_podium(stage.view, stage.channel.you)
        return [captions.round_words(stage.table), *status]

    def lines(self) -> list[str]:
        """The whole table, to be read line by line. The latest talk is at the end."""
        stage, view, you = self.stage, self.stage.view, self.stage.channel.you
        heard = (line for line in view.lines if self._is_heard(line))
        return [
            *captions.spoken_seats(view, you),
            captions.spoken_dealer(view),
            *(line for part in self._parts() for line in part.spoken_news()),
            *captions.spoken_standings(view, you),
            *map(str.capitalize, captions.lettering(view.rules)),
            captions.shoe_words(stage.table),
            *map(captions.spoken_line, heard),
        ]

    def restart(self) -> None:
        if self._has_begun:
            self._speech.interrupt("")
            self.begin()

    def notice(self, event: Event) -> None:
        stage = self.stage
        if not self._speech.is_on:
            return
        if isinstance(event, BetsPlaced) and stage.channel.can_hurry and stage.view.members[1:]:
            self._tell([("Space", captions.HURRYING)])
        if isinstance(event, Spoke):
            if event.line.kind is not LineKind.CHAT and self._is_heard(event.line):
                self._remark(Remark(captions.spoken_line(event.line), Concern.OTHERS))
        elif isinstance(event, Offered) and event.seat == stage.seat:
            # A bet that is left down for a new round is part of that round's prompt.
            if self._prompt == self._open_prompt():
                self._say_own(captions.spoken_offer(stage.view, event.seat))
                self._has_new_bet = True
        elif remark := captions.remark_on(event, stage.view, stage.seat):
            if isinstance(event, BettingOpened) and not self.is_waited_for:
                self._speech.interrupt(remark.text, OWN)  # so that a spectator never falls behind
            else:
                self._remark(remark)

    def update(self) -> None:
        if not self._speech.is_on:
            self._has_begun = False
        if not self._has_begun:
            return
        if self._prompt != (prompt := self._open_prompt()):
            self._prompt = prompt
            if prompt is not None:
                self._ask()
        if self._has_new_bet and (confirm := self.stage.screen.form.focused):
            self._tell(keys_of([confirm]))  # Sit out may have become Ready
        self._has_new_bet = False
        self._warn_of_clock()
        if not self.stage.screen.covered:
            for part in self._parts():
                self._read_news(part)

    def _open_prompt(self) -> Hashable:
        stage = self.stage
        if stage.view.can_skip(stage.channel.you):
            return "out of chips"
        return stage.own_turn or (stage.table.round if stage.can_bet else None)

    def _ask(self) -> None:
        stage, self._is_hurrying = self.stage, False
        text = as_sentences(*self.task())
        if stage.own_turn and self._is_played:
            text = captions.spoken_decision(stage.table)  # its cards were named as they landed
        is_typing = (chosen := stage.screen.form.chosen) and chosen.takes_text
        self._say_own(as_sentences(text, STILL_TYPING if is_typing else ""))
        self._tell(keys_of(self.stage.screen.form.shown))

    def _tell(self, keys: list[tuple[str, str]]) -> None:
        """Each is told once, when it first comes to be of use."""
        if keys := [(key, name) for key, name in keys if name not in self._keys_told]:
            self._keys_told.update(name for _, name in keys)
            self._speech.say(captions.spoken_keys(keys))

    def _remark(self, remark: Remark) -> None:
        if remark.concern is Concern.OWN:
            self._say_own(remark.text)
        elif remark.concern is Concern.TABLE:
            self._speech.say(remark.text)
        elif not self._is_hurrying:
            wordings = {SpokenSeats.TOTALS: remark.gist, SpokenSeats.EVERYTHING: remark.text}
            text = wordings.get(self.stage.screen.preferences.spoken_seats, "")
            self._speech.say(text, Kind.NEWS if self.is_waited_for else Kind.PASSING)

    def _say_own(self, text: str) -> None:
        if self.is_waited_for:
            self._speech.say(text, topic=OWN)
        else:
            self._speech.interrupt(text, OWN)

    def _warn_of_clock(self) -> None:
        stage, left = self.stage, self.stage.seconds_left
        if left is None or left > URGENT_SECONDS or self._warned_of == self._prompt:
            return
        if stage.own_turn or stage.seat in stage.view.seats_to_bet(is_ai=False):
            self._warned_of = self._prompt
            self._speech.interrupt(captions.spoken_clock(max(round(left), 1)))

    def _read_news(self, part: Part) -> None:
        lines = part.spoken_news()
        if lines != self._panels.get(part, []):
            self._panels[part] = lines
            self._speech.say(as_sentences(*lines), Kind.NEWS if self.is_waited_for else Kind.NOTICE)

    def _is_heard(self, line: Line) -> bool:
        return is_shown(line, self.stage.channel, self.stage.screen.preferences)

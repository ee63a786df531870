"""The player's settings, kept in a small JSON file."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, structs

from game.room.bots.policy import Level
from game.room.openings import MAX_GUESTS
from game.room.pace import Speed
from game.room.seating import is_avatar
from game.store.files import (
    UnreadableError,
    aside_path,
    cause_of,
    check_not_newer,
    read_versioned_json,
    set_aside,
    write_whole,
)
from rules.formats import ROUND_CHOICES, Clocks

PREFERENCES_NAME = "preferences.json"
PREFERENCES_FORMAT = 1
_LONGEST_QUOTED = 30
_OTHERS = "Your other settings are unchanged."
_PAIR = re.compile(r'"(\w+)"\s*:\s*("[^"\n]*"|[^\s"{},]+(?:,\d+)?)')


class TextSize(StrEnum):
    NORMAL = "normal"
    LARGE = "large"
    LARGEST = "largest"

    @property
    def scale(self) -> float:
        return {"normal": 1.0, "large": 1.15, "largest": 1.3}[self]


class Coaching(StrEnum):
    OFF = "off"
    AFTER_MISTAKE = "after_mistake"
    ALWAYS = "always"


class SpeechPace(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    FASTEST = "fastest"

    @property
    def words_a_minute(self) -> int:
        return {"slow": 140, "normal": 175, "fast": 260, "fastest": 380}[self]


class SpokenSeats(StrEnum):
    """How much a listener is told of the other seats."""

    NOTHING = "nothing"
    TOTALS = "totals"
    EVERYTHING = "everything"


class Preferences(Struct, frozen=True, kw_only=True):
    format: int = PREFERENCES_FORMAT
    theme: str = "emerald"
    avatar: str = "newsboy"
    volume: Annotated[float, Meta(ge=0, le=1)] = 0.7
    muted: bool = False
    speed: Speed = Speed.NORMAL
    reduced_motion: bool = False
    text_size: TextSize = TextSize.NORMAL
    fullscreen: bool = False
    show_banter: bool = True
    show_commentary: bool = True
    coaching: Coaching = Coaching.AFTER_MISTAKE
    show_count: bool = False
    """The Hi-Lo count at the solo table."""
    count_quiz: bool = False
    """Ask for the running count between rounds."""
    speech: bool | None = None
    """None until the player chooses: it is then on while a screen reader is running."""
    speech_pace: SpeechPace = SpeechPace.NORMAL
    spoken_seats: SpokenSeats = SpokenSeats.TOTALS
    guests: Annotated[int, Meta(ge=0, le=MAX_GUESTS)] = 2
    """This and the rest remember the last choice on a screen, and are not in Settings."""
    level: Level = Level.NORMAL
    rounds: int = ROUND_CHOICES[-1]
    clocks: Clocks = Clocks.USUAL
    card_back: str = ""
    """Empty for the theme's own."""
    relay: str = ""
    house: str = ""
    practice_house: str = ""
    """Empty for this room's own rules."""
    show_figures: bool = False
    """The coach's figures, in place of its words."""
    lessons_left: tuple[str, ...] | None = None
    """Of the first game. None until a newcomer first sits down."""

    def __post_init__(self) -> None:
        if not is_avatar(self.avatar):
            raise ValueError("that avatar is not a player's")
        if self.rounds not in ROUND_CHOICES:
            raise ValueError("no tournament has that length")


class PreferenceStore:
    """`current` is what applies now. With no path, changes last until the game is closed."""

    def __init__(
        self,
        path: Path | None,
        warn: Callable[[str], None],
        can_write: bool = True,
        write: Callable[[str, bytes], None] | None = None,
    ) -> None:
        """`write` takes the file's name and contents, in place of writing them at once."""
        self._source = path
        self._can_write = can_write
        self._warn = warn
        self._write = write
        self._overrides: dict[str, object] = {}
        self.reload()

    def reload(self) -> None:
        self._path = self._source if self._can_write else None
        self._kept = Preferences()
        if self._source:
            self._load(self._source)
        self.override()

    def override(self, **values: object) -> None:
        """Apply values for this run only, as a command-line flag does."""
        self._overrides.update(values)
        self.current = structs.replace(self._kept, **self._overrides)

    def change(self, **values: object) -> None:
        """Apply values at once, and keep them."""
        for name in values:
            self._overrides.pop(name, None)
        before, self._kept = self._kept, structs.replace(self._kept, **values)
        self.override()
        if self._path is None or self._kept == before:
            return
        try:
            if self._write:
                self._write(self._path.name, _encode(self._kept))
            else:
                write_whole(self._path, _encode(self._kept))
        except OSError as error:
            self._warn(f"Your settings could not be saved: {cause_of(error)}.")

    def reject(self, name: str) -> None:
        """Reset a kept value that only the screens can tell is bad, and say so."""
        self._warn(f"{_fault(name, getattr(self._kept, name))} {_OTHERS}")
        self.change(**{name: getattr(Preferences(), name)})

    def _load(self, path: Path) -> None:
        try:
            self._kept, faults = _read(path)
        except (FileNotFoundError, NotADirectoryError):
            return
        except (UnreadableError, OSError) as error:
            fault = f"cannot be read ({cause_of(error)})" if isinstance(error, OSError) else error
            self._warn(f"The settings file {fault}. {self._keep_aside()} The usual settings apply.")
            return
        if faults:
            self._warn(f"{' '.join(faults)} {_OTHERS}{self._put_right()}")

    def _keep_aside(self) -> str:
        try:
            if self._path:
                return f"It is kept as {set_aside(self._path).name}."
        except OSError:
            self._path = None
        return "It is left as it is."

    def _put_right(self) -> str:
        """So that the message comes only once. If the disk fails, it comes again."""
        with suppress(OSError):
            if self._path:
                aside = aside_path(self._path)
                write_whole(aside, self._path.read_bytes())
                write_whole(self._path, _encode(self._kept))
                return f" The file as it was is kept as {aside.name}."
        return ""


def _encode(preferences: Preferences) -> bytes:
    return msgspec.json.format(msgspec.json.encode(preferences)) + b"\n"


def _read(path: Path) -> tuple[Preferences, list[str]]:
    """The settings that are sound, and a sentence on each that is not."""
    sound, faults = {}, []
    try:
        document = read_versioned_json(path, PREFERENCES_FORMAT)
    except ValueError as error:
        if not (document := _pairs_in(path.read_bytes())):
            raise UnreadableError(f"is damaged ({error})") from error
        check_not_newer(document.get("format"), PREFERENCES_FORMAT)
        faults.append(f"The settings file is damaged ({error}), but the rest could be read.")
    if not isinstance(document, dict):
        raise UnreadableError("is damaged (it is not a JSON object)")
    typed = {key.strip().lower(): value for key, value in document.items()}
    for name in Preferences.__struct_fields__[1:]:
        try:
            if name in typed:
                sound[name] = _value(name, typed[name])
        except (ValueError, msgspec.ValidationError):
            faults.append(_fault(name, typed[name]))
    return Preferences(**sound), faults


def _pairs_in(data: bytes) -> dict[str, object]:
    """One stray comma or bare word makes a file no JSON at all, but spoils only its own line."""
    pairs: dict[str, object] = {}
    for key, text in _PAIR.findall(data.decode(json.detect_encoding(data), "replace")):
        try:
            pairs[key] = json.loads(text)
        except (ValueError, RecursionError):
            pairs[key] = text
    return pairs


def _fault(name: str, value: object) -> str:
    was, usual = json.dumps(value, ensure_ascii=False), json.dumps(getattr(Preferences(), name))
    was = was if len(was) <= _LONGEST_QUOTED else was[:_LONGEST_QUOTED] + "…"
    return f'The setting "{name}" cannot be {was}, and is back to {usual}.'


def _value(name: str, typed: object) -> Any:
    if isinstance(typed, str):
        typed.encode()  # half of a surrogate pair could never be written back
        typed = typed.strip() if name == "relay" else typed.strip().lower()
    return getattr(msgspec.convert({name: typed}, Preferences, strict=False), name)

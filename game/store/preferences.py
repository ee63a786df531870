"""The player's settings, kept in a small JSON file."""

from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, structs

from game.room.bots.policy import Level
from game.room.openings import MAX_GUESTS
from game.room.pace import Speed
from game.room.seating import is_avatar
from game.store.files import UnreadableError, cause_of, read_versioned_json, set_aside, write_whole

PREFERENCES_FORMAT = 1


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
    guests: Annotated[int, Meta(ge=0, le=MAX_GUESTS)] = 2
    """This and the rest remember the last choice on a screen, and are not in Settings."""
    level: Level = Level.NORMAL
    relay: str = ""

    def __post_init__(self) -> None:
        if not is_avatar(self.avatar):
            raise ValueError("that avatar is not a player's")


class PreferenceStore:
    """`current` is what applies now. With no path, changes last until the game is closed."""

    def __init__(
        self, path: Path | None, warn: Callable[[str], None], can_write: bool = True
    ) -> None:
        self._path = path if can_write else None
        self._warn = warn
        self._overrides: dict[str, object] = {}
        self._kept = self._load(path) if path else Preferences()
        self.current = self._kept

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
        if self._path and self._kept != before:
            try:
                write_whole(
                    self._path, msgspec.json.format(msgspec.json.encode(self._kept)) + b"\n"
                )
            except OSError as error:
                self._warn(f"Your settings could not be saved: {cause_of(error)}.")

    def _load(self, path: Path) -> Preferences:
        try:
            return _read(path)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (UnreadableError, OSError) as error:
            fault = f"cannot be read ({cause_of(error)})" if isinstance(error, OSError) else error
            self._warn(f"The settings file {fault}. {self._keep_aside()} The usual settings apply.")
        return Preferences()

    def _keep_aside(self) -> str:
        try:
            if self._path:
                return f"It is kept as {set_aside(self._path).name}."
        except OSError:
            self._path = None
        return "It is left as it is."


def _read(path: Path) -> Preferences:
    try:
        document = read_versioned_json(path, PREFERENCES_FORMAT)
        return msgspec.convert(document, Preferences, strict=False)
    except (ValueError, msgspec.ValidationError) as error:
        raise UnreadableError(f"is damaged ({str(error).replace('$.', '')})") from error

"""The operator's TOML file for a kiosk. No message ever repeats the PIN."""

import json
import re
import tomllib
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from game.room.chat import clean
from game.store.files import cause_of
from game.store.kiosk_logo import read_logo
from game.store.preferences import Preferences

KEYS = ("theme", "volume", "idle_seconds", "pin", "venue", "logo", "phones", "phone_port")
FULL_VOLUME = 100
LONGEST_IDLE = 3600
SHORTEST_PIN = 4
LONGEST_PIN = 12
LONGEST_VENUE = 40
PORTS = (1024, 65535)

_MOST_BYTES = 16_384
_LONGEST_QUOTE = 40
_USUAL = Preferences()
_PLAIN_PUNCTUATION = str.maketrans("“”„\u2018\u2019\u00a0", '"""\'\' ')
_KEY = re.compile(r"[ \t\"']*([A-Za-z_-]*)")
# TOML refuses 0042 and 50%, and a word with no quotes. People type all three.
_BARE_VALUE = re.compile(r"^([^=#]+=[ \t]*)([\w.%+-]+)([ \t]*(?:#.*)?)$")
# A name may have spaces and no quotes, and a Windows path has backslashes that are no escapes.
_TEXT_KEYS = ("venue", "logo")
_TEXT_VALUE = re.compile(
    r"""[^=#]+=[ \t]*(?:"(.*?)"|'(.*?)'|([^"'#\s\[{].*?))(?:[ \t]+#.*|(?<=["'])#.*|[ \t]*)"""
)
_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class KioskSettingsError(Exception):
    """The message is one line, and names the file and the key."""


@dataclass(frozen=True, slots=True)
class KioskSettings:
    theme: str = _USUAL.theme
    volume: float = _USUAL.volume
    """From 0 to 1, as in Preferences. The file gives it in per cent."""
    idle_seconds: int = 60
    pin: str | None = field(default=None, repr=False)
    venue: str = ""
    logo: bytes | None = field(default=None, repr=False)
    """A PNG or JPEG file's contents."""
    phones: bool = False
    phone_port: int | None = None


def load_kiosk_settings(path: Path | None, themes: Collection[str]) -> KioskSettings:
    """The settings in a file, however an editor saved it. With no file, the usual ones."""
    if path is None:
        return KioskSettings()
    try:
        return _settings(_parse(_read(path)), themes, path.parent)
    except OSError as error:
        raise KioskSettingsError(f"{path}: cannot be read: {cause_of(error)}") from None
    except ValueError as error:
        raise KioskSettingsError(f"{path}: {error}") from None


def _read(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise ValueError("is too large to be a kiosk's settings")
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeError:
        return data.decode("cp1252", errors="replace")  # what Notepad calls ANSI


def _parse(text: str) -> dict[str, object]:
    """Line by line, so that any mistake can be laid at its key."""
    values: dict[str, object] = {}
    for number, line in enumerate(re.split(r"\r\n?|\n", text.translate(_PLAIN_PUNCTUATION)), 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        typed = _KEY.match(line)
        name = typed[1] if typed else ""
        key = name.lower().replace("-", "_")
        if key not in KEYS:
            fault = f"{_quoted(name)} is not a setting" if name else "expected key = value"
            raise ValueError(f"line {number}: {fault}; the keys are {', '.join(KEYS)}")
        if key in values:
            raise ValueError(f"line {number}: {key} is set twice")
        try:
            values[key] = _value(key, name, line)
        except (ValueError, KeyError, RecursionError):
            raise ValueError(f'line {number}: write {key} as {key} = "value"') from None
    return values


def _value(key: str, name: str, line: str) -> object:
    text = _TEXT_VALUE.fullmatch(line) if key in _TEXT_KEYS else None
    if text is None:
        return tomllib.loads(_BARE_VALUE.sub(r'\1"\2"\3', line))[name]
    if key == "venue":
        with suppress(ValueError):
            return tomllib.loads(line)[name] if text[3] is None else text[3]
    return text[text.lastindex or 0]


def _settings(values: dict[str, object], themes: Collection[str], folder: Path) -> KioskSettings:
    usual = KioskSettings()
    theme = str(values.get("theme", usual.theme)).strip()
    if theme.lower() not in themes:
        raise ValueError(f"theme must be one of {', '.join(themes)}, not {_quoted(theme)}")
    per_cent = str(values.get("volume", round(usual.volume * FULL_VOLUME))).removesuffix("%")
    idle = str(values.get("idle_seconds", usual.idle_seconds))
    return KioskSettings(
        theme.lower(),
        _whole_number("volume", per_cent, 0, FULL_VOLUME) / FULL_VOLUME,
        _whole_number("idle_seconds", idle, 1, LONGEST_IDLE),
        _pin(values["pin"]) if "pin" in values else None,
        _venue(values["venue"]) if "venue" in values else "",
        _logo(values["logo"], folder) if "logo" in values else None,
        _switch("phones", str(values.get("phones", usual.phones))),
        _whole_number("phone_port", str(values["phone_port"]), *PORTS)
        if "phone_port" in values
        else None,
    )


def _venue(value: object) -> str:
    name = clean(value) if isinstance(value, str) else ""
    if not 0 < len(name) <= LONGEST_VENUE:
        raise ValueError(
            f"venue must be a name of 1 to {LONGEST_VENUE} characters, not {_quoted(str(value))}"
        )
    return name


def _logo(value: object, folder: Path) -> bytes:
    name = value.strip() if isinstance(value, str) else ""
    if not (name and name.isprintable()):
        raise ValueError(f"logo must name a PNG or JPEG file, not {_quoted(str(value))}")
    path = folder / (Path.home() / name[2:] if name.startswith("~/") else name)
    try:
        return read_logo(path)
    except ValueError as error:
        raise ValueError(f"logo {_quoted(path.name)} {error}") from None


def _switch(key: str, text: str) -> bool:
    if (word := text.strip().lower()) not in _SWITCH:
        raise ValueError(f"{key} must be true or false, not {_quoted(text)}")
    return _SWITCH[word]


def _whole_number(key: str, text: str, least: int, most: int) -> int:
    match = re.fullmatch(r"\+?([0-9]{1,9})(\.0)?", text.strip().replace("_", ""))
    if not match or not least <= int(match[1]) <= most:
        raise ValueError(
            f"{key} must be a whole number from {least} to {most}, not {_quoted(text)}"
        )
    return int(match[1])


def _pin(value: object) -> str:
    pin = str(value).strip()
    if not (pin.isascii() and pin.isdigit() and SHORTEST_PIN <= len(pin) <= LONGEST_PIN):
        raise ValueError(
            f"pin must be {SHORTEST_PIN} to {LONGEST_PIN} digits; for no PIN, leave the line out"
        )
    return pin


def _quoted(text: str) -> str:
    return repr(text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}...")

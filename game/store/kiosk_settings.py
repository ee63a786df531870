"""The operator's TOML file for a kiosk. No message ever repeats the PIN."""

import json
import re
import tomllib
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from game.store.files import cause_of
from game.store.preferences import Preferences

KEYS = ("theme", "volume", "idle_seconds", "pin")
FULL_VOLUME = 100
LONGEST_IDLE = 3600
SHORTEST_PIN = 4
LONGEST_PIN = 12

_MOST_BYTES = 16_384
_LONGEST_QUOTE = 40
_USUAL = Preferences()
_PLAIN_PUNCTUATION = str.maketrans("“”„\u2018\u2019\u00a0", '"""\'\' ')
_KEY = re.compile(r"[ \t\"']*([A-Za-z_-]*)")
# TOML refuses 0042 and 50%, and a word with no quotes. People type all three.
_BARE_VALUE = re.compile(r"^([^=#]+=[ \t]*)([\w.%+-]+)([ \t]*(?:#.*)?)$")


class KioskSettingsError(Exception):
    """The message is one line, and names the file and the key."""


@dataclass(frozen=True, slots=True)
class KioskSettings:
    theme: str = _USUAL.theme
    volume: float = _USUAL.volume
    """From 0 to 1, as in Preferences. The file gives it in per cent."""
    idle_seconds: int = 60
    pin: str | None = field(default=None, repr=False)


def load_kiosk_settings(path: Path | None, themes: Collection[str]) -> KioskSettings:
    """The settings in a file, however an editor saved it. With no file, the usual ones."""
    if path is None:
        return KioskSettings()
    try:
        return _settings(_parse(_read(path)), themes)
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
            values[key] = tomllib.loads(_BARE_VALUE.sub(r'\1"\2"\3', line))[name]
        except (ValueError, KeyError, RecursionError):
            raise ValueError(f'line {number}: write {key} as {key} = "value"') from None
    return values


def _settings(values: dict[str, object], themes: Collection[str]) -> KioskSettings:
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
    )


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

"""Careful handling of the files in a data folder."""

import json
import os
from datetime import datetime
from itertools import count
from pathlib import Path

import platformdirs

OWNER_ONLY = 0o600


class UnreadableError(Exception):
    """A stored file is damaged or newer. The message finishes the sentence "It ..."."""


def check_not_newer(version: object, newest_known: int) -> None:
    """Raises UnreadableError for a format that a later release wrote."""
    if isinstance(version, int) and version > newest_known:
        raise UnreadableError("is from a newer version of the game")


def default_data_dir() -> Path:
    return platformdirs.user_data_path("soft-seventeen", appauthor=False)


def aside_path(path: Path) -> Path:
    """An unused name beside a file, for keeping what cannot be read."""
    stamp = datetime.now().strftime("%Y%m%d-%H%M%S")
    names = (f"{path.name}.aside-{stamp}{f'-{n}' if n else ''}" for n in count())
    return next(aside for name in names if not (aside := path.with_name(name)).exists())


def set_aside(path: Path, companions: tuple[str, ...] = ()) -> Path:
    """Rename a file, and any that share its name plus one of these endings. Nothing is lost."""
    aside = aside_path(path)
    for ending in (*companions, ""):
        if (source := path.with_name(path.name + ending)).exists():
            source.rename(aside.with_name(aside.name + ending))
    return aside


def write_whole(path: Path, data: bytes, mode: int = 0o666) -> None:
    """Replace a file so that a kill or a full disk leaves either the old or the new one."""
    draft = path.with_name(path.name + ".new")
    with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def read_versioned_json(path: Path, newest_known: int) -> object:
    """A JSON file with a ``format``, in any of the encodings that editors save.

    Raises ValueError if it is not JSON, and UnreadableError if its format is newer.
    """
    try:
        document = json.loads(path.read_bytes())
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    if isinstance(document, dict):
        check_not_newer(document.get("format"), newest_known)
    return document


def cause_of(error: Exception) -> str:
    """An error's cause in a few words, without Python's numbering."""
    return (error.strerror if isinstance(error, OSError) else None) or str(error)

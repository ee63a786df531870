"""Careful handling of the files in a data folder."""

import json
import os
from datetime import datetime
from itertools import count
from pathlib import Path

import platformdirs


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


def read_json(path: Path) -> object:
    """A JSON file in any of the encodings that editors save. Raises ValueError if it is not."""
    try:
        return json.loads(path.read_bytes())
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def cause_of(error: Exception) -> str:
    """An error's cause in a few words, without Python's numbering."""
    return (error.strerror if isinstance(error, OSError) else None) or str(error)

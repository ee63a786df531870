"""Careful handling of the files in a data folder."""

import json
import os
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

import platformdirs

OWNER_ONLY = 0o600


class UnreadableError(Exception):
    """A stored file is damaged or newer. The message finishes the sentence "It ..."."""


class NewerError(UnreadableError):
    """A later release wrote it, so nothing is wrong with it."""


def check_not_newer(version: object, newest_known: int) -> None:
    """Raises UnreadableError for a format that a later release wrote."""
    if isinstance(version, int) and version > newest_known:
        raise NewerError("is from a newer version of the game")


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
    names = [(path.name + ending, aside.name + ending) for ending in (*companions, "")]
    moves = [(path.with_name(old), path.with_name(new)) for old, new in names]
    move_all([(source, target) for source, target in moves if source.exists()])
    return aside


def move_all(moves: Sequence[tuple[Path, Path]]) -> None:
    """Rename each file to a name that is free. If one cannot be, all are put back."""
    with ExitStack() as undo:
        for source, target in moves:
            source.rename(target)
            undo.callback(target.rename, source)
        undo.pop_all()


def write_whole(path: Path, data: bytes, mode: int = 0o666) -> None:
    """Replace a file so that a kill or a full disk leaves either the old or the new one."""
    draft = path.with_name(path.name + ".new")
    try:
        with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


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

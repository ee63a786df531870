"""The log file, which is written only when something goes wrong."""

import logging
import platform
import tempfile
import traceback
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from game import __version__

LOG_NAME = "soft17.log"
MAX_LOG_BYTES = 1_000_000


def start_log(folder: Path) -> Path | None:
    """Send warnings and errors to a file of bounded size, and say where, if it can be written."""
    root = logging.getLogger()
    for handler in root.handlers:
        if isinstance(handler, RotatingFileHandler):
            return Path(handler.baseFilename)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(
            folder / LOG_NAME,
            maxBytes=MAX_LOG_BYTES,
            backupCount=1,
            encoding="utf-8",
            errors="replace",
        )
    except OSError:
        return None
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    root.addHandler(handler)
    return Path(handler.baseFilename)


def log_crash(error: Exception, folder: Path) -> str:
    """Write an unexpected error down, and give the line that tells the player where."""
    path = start_log(folder)
    if path is None:
        with suppress(OSError):
            path = start_log(Path(tempfile.mkdtemp(prefix="soft17-")))
    if path is None:
        return "An unexpected error stopped the game:\n" + "".join(
            traceback.format_exception(error)
        )
    system = f"Python {platform.python_version()}, {platform.platform()}"
    logging.getLogger("soft17").critical("version %s, %s", __version__, system, exc_info=error)
    return f"An unexpected error stopped the game. The details are in {path}"

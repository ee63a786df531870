"""Looks after the temporary folder that the single file unpacks itself into.

PyInstaller's loader stays on as the game's parent, passes signals to it, and deletes the folder
afterwards. A hard kill stops all that, so each start clears up after earlier ones.
"""

import os
import shutil
import signal
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import filelock

LICENCES = "LICENCES.txt"
LABEL = "0-soft17"
"""Marks a folder as this game's. Its name sorts first, so it is the first file unpacked."""
LOCK = "running.lock"
STARTED = "started"
LONGEST_UNPACKING = 120.0
PARENT_CHECK_SECONDS = 1.0


def label(scratch: Path) -> tuple[str, str, str]:
    """The label's entry for the build."""
    file = scratch / LABEL
    file.write_text("Soft Seventeen deletes this folder once it is unused.\n", encoding="utf-8")
    file.chmod(0o755)  # executables are unpacked before other data
    return LABEL, str(file), "DATA"


def claim(folder: Path) -> filelock.BaseFileLock:
    """Mark a folder as in use while the lock is kept. The system frees it after a kill."""
    lock = filelock.FileLock(folder / LOCK)
    lock.acquire()
    (folder / STARTED).touch()
    return lock


def sweep(own: Path, now: float) -> None:
    """Delete the folders beside this one that killed copies of the game have left."""
    for folder in own.parent.glob("_MEI*"):
        with suppress(OSError):  # which includes finding the lock taken
            if folder != own and _may_be_abandoned(folder, own, now):
                with filelock.FileLock(folder / LOCK, blocking=False):
                    pass
                shutil.rmtree(folder)


def end_with_parent() -> None:
    """A launcher that kills the loader means to end the game, so take that as SIGTERM."""
    if sys.platform == "win32":
        return
    parent = os.getppid()

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(PARENT_CHECK_SECONDS)
        os.kill(os.getpid(), signal.SIGTERM)

    threading.Thread(target=watch, name="parent watch", daemon=True).start()


def _may_be_abandoned(folder: Path, own: Path, now: float) -> bool:
    if folder.is_symlink() or folder.stat().st_uid != own.stat().st_uid:
        return False
    age = now - (folder / LABEL).stat().st_mtime
    return (folder / STARTED).exists() or age > LONGEST_UNPACKING

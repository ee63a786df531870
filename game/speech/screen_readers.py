"""Whether a screen reader is running, found out without loading any speech library."""

import ctypes
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

_SPI_GETSCREENREADER = 0x46
_PATIENCE_SECONDS = 2


def is_screen_reader_running() -> bool:
    """It may take a while. ``SOFT17_SCREEN_READER``, as 1 or 0, answers in the system's place."""
    if answer := os.environ.get("SOFT17_SCREEN_READER"):
        return answer != "0"
    try:
        if sys.platform == "win32":
            flag = ctypes.c_int()
            ask = ctypes.windll.user32.SystemParametersInfoW
            return bool(ask(_SPI_GETSCREENREADER, 0, ctypes.byref(flag), 0) and flag.value)
        if sys.platform == "darwin":
            command = ["/usr/bin/pgrep", "-qx", "VoiceOver"]
            return subprocess.run(command, timeout=_PATIENCE_SECONDS).returncode == 0
        return has_process("orca", Path("/proc"))
    except (OSError, subprocess.SubprocessError):
        return False


def has_process(name: str, processes: Path) -> bool:
    """Of this user's own: the login screen may be running one for somebody else."""
    user = (processes / "self").stat().st_uid
    with os.scandir(processes) as entries:
        for entry in entries:
            with suppress(OSError):  # it has just ended
                is_ours = entry.name.isdigit() and entry.stat().st_uid == user
                if is_ours and Path(entry, "comm").read_bytes().strip() == name.encode():
                    return True
    return False

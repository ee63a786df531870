"""On Windows the game starts with no console, and Python then has no standard streams."""

import os
import sys
from pathlib import Path


def supply_missing_streams() -> bool:
    """Give printing somewhere to go. Returns whether an error needs a message box to be seen."""
    needs_box = sys.platform == "win32" and sys.stderr is None
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            nowhere = Path(os.devnull).open("w", encoding="utf-8", errors="replace")  # noqa: SIM115
            setattr(sys, name, nowhere)
    return needs_box

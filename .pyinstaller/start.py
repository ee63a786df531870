"""Where the executable starts: what only a bundle needs, and then the game's own ``main``."""

import os
import sys
import time
from pathlib import Path

import unpacked

from game.cli.no_console import supply_missing_streams
from main import main

BUNDLE = Path(__file__).parent


def restore_library_path() -> None:
    """Programs that the game starts, such as fc-list, must load the system's own libraries."""
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original


if __name__ == "__main__":
    restore_library_path()
    if (BUNDLE / unpacked.LABEL).exists():
        in_use = unpacked.claim(BUNDLE)
        unpacked.end_with_parent()
        unpacked.sweep(BUNDLE, time.time())
    if sys.argv[1:] in (["--licences"], ["--licenses"]):
        supply_missing_streams()
        sys.stdout.buffer.write((BUNDLE / unpacked.LICENCES).read_bytes())
    else:
        sys.exit(main())

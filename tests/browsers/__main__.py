"""Play a whole game through the page, at a phone's size, in real Firefox and real WebKit."""

import argparse
import os
import signal
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from tests.browsers.browser import MissingToolError
from tests.browsers.firefox import Firefox
from tests.browsers.game_night import GameNight
from tests.browsers.webkit import WebKit
from tests.desktop import CHECKOUT

ENGINES = {"firefox": Firefox, "webkit": WebKit}
FAILED, MISSING_TOOL = 1, 2


def play_in(engine: str, pictures: Path) -> int:
    began = time.monotonic()
    try:
        with ExitStack() as held:
            home = Path(held.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
            browser = ENGINES[engine](held, home)
            pictures.mkdir(parents=True, exist_ok=True)
            for name in ("failure", "split"):  # not every run replaces these
                (pictures / f"{name}.png").unlink(missing_ok=True)
            print(f"{engine} {browser.version}: playing; screenshots go to {pictures}", flush=True)
            summary = GameNight(held, browser, home, pictures).run()
    except MissingToolError as error:
        print(f"{engine}: {error}", file=sys.stderr)
        return MISSING_TOOL
    except (AssertionError, TimeoutError) as error:
        print(f"{engine}: FAILED: {error}", file=sys.stderr)
        return FAILED
    print(f"{engine}: passed in {time.monotonic() - began:.0f} s: {summary}", flush=True)
    return 0


def main() -> int:
    parser = argparse.ArgumentParser(prog="python tests/run.py --browsers", description=__doc__)
    parser.add_argument("engine", nargs="?", choices=ENGINES, help="default: each in turn")
    usual = CHECKOUT / "build" / "browsers"
    parser.add_argument("--screenshots", type=Path, default=usual, metavar="FOLDER")
    arguments = parser.parse_args()
    # So that the browser and the relay are ended too.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(FAILED))
    engines = [arguments.engine] if arguments.engine else ENGINES
    return max(play_in(engine, arguments.screenshots / engine) for engine in engines)


if __name__ == "__main__":
    sys.exit(main())

"""``wine [PART] [pytest's arguments]``: Windows Python under Wine. With no part, all of them.

tests       the suite, less the tests that need X tools, git or a browser
play        a round in a real window, with a kill and a resume
installed   the wheel, installed by pip
executable  the folder and the single file
"""

import subprocess
import sys

from game.bootstrap import CHECKOUT
from tests.elsewhere.windows import run_python, windows_running

PARTS = ("tests", "play", "installed", "executable")
PYTEST = ("-m", "pytest", "-q", "-rfE")


def check(part, arguments):
    print(f"Under Wine: {part}", flush=True)
    if part == "tests":
        return run_python(*PYTEST, *arguments, cwd=CHECKOUT)
    # These work the game from outside, so pytest itself stays on Linux.
    file = f"tests/elsewhere/on_wine/{part}.py"
    return subprocess.call([sys.executable, *PYTEST, "-s", file, *arguments], cwd=CHECKOUT)


def main():
    arguments = sys.argv[1:]
    parts = [arguments.pop(0)] if arguments and arguments[0] in PARTS else PARTS
    with windows_running():
        statuses = [check(part, arguments) for part in parts]
    return 1 if any(statuses) else 0

"""``wine [PART] [pytest's arguments]``: Windows Python under Wine. With no part, all of them.

tests       the suite, less the tests that need X tools, git, a browser, Deno or a private authority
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
BEYOND_WINE = (
    # Deno does not start, for want of a system library.
    "tests/test_javascript.py",
    "tests/watch/test_assets.py::test_the_joined_script_is_valid",
    "tests/watch/test_bundling.py::test_the_joined_script_does_what_its_modules_do",
    # Wine 8 refuses the call with which truststore checks a private authority.
    "tests/net/test_trust.py",
    "tests/net/test_proxies.py::test_socks_with_a_password_and_tls",
    "tests/net/test_remote_channel.py::test_wss_through_a_tls_proxy",
)


def check(part, arguments):
    print(f"Under Wine: {part}", flush=True)
    if part == "tests":
        left_out = (f"--deselect={test}" for test in BEYOND_WINE)
        return run_python(*PYTEST, *left_out, *arguments, cwd=CHECKOUT)
    # These work the game from outside, so pytest itself stays on Linux.
    file = f"tests/elsewhere/on_wine/{part}.py"
    return subprocess.call([sys.executable, *PYTEST, "-s", file, *arguments], cwd=CHECKOUT)


def main():
    arguments = sys.argv[1:]
    parts = [arguments.pop(0)] if arguments and arguments[0] in PARTS else PARTS
    with windows_running():
        statuses = [check(part, arguments) for part in parts]
    return 1 if any(statuses) else 0

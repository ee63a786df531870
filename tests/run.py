"""``python tests/run.py``: sets up ``.venv`` if need be, then runs every check.

Any arguments go to pytest, and then the other checks are left out. ``--browsers`` instead plays
a game in Firefox and in WebKit.
"""

import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent


def main():
    sys.path[0] = str(CHECKOUT)
    from game import bootstrap

    python = bootstrap.prepare("dev")
    if sys.argv[1:2] == ["--browsers"]:
        return subprocess.call([python, "-m", "tests.browsers", *sys.argv[2:]], cwd=CHECKOUT)
    pytest = [python, "-m", "pytest"]
    checks = [
        [python, "-m", "ruff", "check"],
        [python, "-m", "ruff", "format", "--check"],
        [python, "-m", "mypy"],
        [python.with_name("lint-imports")],
        [python, "-m", "tests.javascript"],
        [*pytest, "-q", "-rfEs", "--numprocesses", "auto", "--dist", "loadgroup"],
    ]
    if sys.argv[1:]:
        checks = [[*pytest, *sys.argv[1:]]]
    statuses = [subprocess.call(check, cwd=CHECKOUT) for check in checks]
    return 1 if any(statuses) else 0


if __name__ == "__main__":
    sys.exit(main())

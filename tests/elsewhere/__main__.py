"""``python -m tests.elsewhere NAME``: checks the game on a system or a Python other than this one.

Each name is a module here, whose ``main()`` finds any further arguments in ``sys.argv``.
"""

import sys
from importlib import import_module

CHECKS = {
    "wine": "Windows Python under Wine: the tests, a played round and the executable",
    "wayland": "a Wayland desktop, at scales 1 and 2",
    "newest": "the tests, on the newest Python",
    "least": "the tests, on the oldest Python and libraries that pyproject.toml allows",
    "workflow": "actionlint, on the GitHub Actions workflow",
}


def main():
    if len(sys.argv) < 2 or sys.argv[1] not in CHECKS:
        print("usage: python -m tests.elsewhere NAME [pytest's arguments]\n", file=sys.stderr)
        for name, summary in CHECKS.items():
            print(f"  {name:10}{summary}", file=sys.stderr)
        return 2
    return import_module(f"tests.elsewhere.{sys.argv.pop(1)}").main()


if __name__ == "__main__":
    sys.exit(main())

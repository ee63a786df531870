"""The tests on the newest Python and libraries. Delete ``.elsewhere/newest`` to look again."""

from game.bootstrap import requirements
from tests.elsewhere.environments import run_tests_on


def main():
    # PyInstaller needs a shared libpython, which conda's newest Pythons come without.
    no_executable = "--ignore=tests/packaging/test_executable.py"
    return run_tests_on("newest", "python", requirements("dev"), no_executable)

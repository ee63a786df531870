"""The tests on the newest Python and libraries. Delete ``.elsewhere/newest`` to look again."""

from game.bootstrap import requirements
from tests.elsewhere.environments import run_tests_on


def main():
    return run_tests_on("newest", "python", requirements("dev"))

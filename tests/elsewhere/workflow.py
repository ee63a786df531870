"""Checks the GitHub Actions workflow with actionlint, which has ShellCheck read its commands."""

import subprocess

from game.bootstrap import CHECKOUT
from tests.elsewhere.environments import from_conda, prepared

TOOLS = ("actionlint", "shellcheck")


def main():
    programs = prepared("workflow", TOOLS, lambda folder: from_conda(folder, *TOOLS)) / "bin"
    command = [programs / "actionlint", "-verbose", "-shellcheck", programs / "shellcheck"]
    return subprocess.call(command, cwd=CHECKOUT)

"""The tests on the oldest Python, and the oldest of each library, that pyproject.toml allows."""

import tomllib

from game.bootstrap import PROJECT_FILE, requirements
from tests.elsewhere.environments import run_tests_on

# A release is built with neither conda's Python nor these versions, which bring other libraries.
OF_A_RELEASE = (
    "tests/packaging/test_executable.py::test_it_is_small",
    "tests/packaging/test_executable.py::test_it_brings_only",
)


def oldest_python():
    project = tomllib.loads(PROJECT_FILE.read_text(encoding="utf-8"))["project"]
    return project["requires-python"].replace(">=", "python=")


def main():
    floors = [wanted.replace(">=", "==") for wanted in requirements("dev")]
    return run_tests_on(
        "least", oldest_python(), floors, *(f"--deselect={test}" for test in OF_A_RELEASE)
    )

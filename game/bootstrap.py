"""Sets up a checkout that has only Python. It uses nothing but the standard library.

Run as a script, with an extra's name or none, its exit status says whether this Python has what
``pyproject.toml`` asks for.
"""

import operator
import os
import re
import subprocess
import sys
import tomllib
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
PROJECT_FILE = CHECKOUT / "pyproject.toml"
ENVIRONMENT = CHECKOUT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

_RIVAL = "pygame"  # it installs into pygame-ce's folder, and the mixture does not work
_COMPARISONS = {">=": operator.ge, "<": operator.lt, "==": operator.eq}
_REQUIREMENT = re.compile(r"([\w.-]+)((?:,?(?:>=|<|==)[\d.]+)*)")


def needs_environment() -> bool:
    """Whether this is a checkout, run by a Python that lacks the right libraries."""
    return PROJECT_FILE.is_file() and not has_all(requirements())


def requirements(extra: str | None = None) -> list[str]:
    project = tomllib.loads(PROJECT_FILE.read_text(encoding="utf-8"))["project"]
    return [*project["dependencies"], *(project["optional-dependencies"][extra] if extra else [])]


def has_all(wanted: Iterable[str]) -> bool:
    """Whether this Python has each library, in a version that is asked for."""
    return _installed(_RIVAL) is None and all(map(_is_met, wanted))


def prepare(extra: str | None = None) -> Path:
    """Give ``.venv`` the declared dependencies, unless it has them. Returns its Python."""
    check = ["-P", __file__, *([extra] if extra else [])]
    if _succeeds(*check):
        return PYTHON
    print(f"Setting up {ENVIRONMENT}. This happens once.", file=sys.stderr)
    try:
        if not _succeeds("-c", "import tomllib"):
            # Missing, or left behind by a Python that has since been replaced.
            _run(sys.executable, "-m", "venv", "--clear", str(ENVIRONMENT))
        elif not _succeeds("-c", "import pip"):
            _run(str(PYTHON), "-m", "ensurepip")
        quietly = ("--quiet", "--disable-pip-version-check")
        _run(str(PYTHON), "-m", "pip", "install", *quietly, *requirements(extra))
    except (OSError, subprocess.CalledProcessError):
        sys.exit(
            "soft17: set-up failed. It needs the internet, a folder that it can write to, and "
            "Python's venv module (on Debian and Ubuntu: apt install python3-venv)."
        )
    if not _succeeds(*check):
        sys.exit(
            f"soft17: other libraries are in the way, such as plain {_RIVAL}. "
            f"Delete {ENVIRONMENT}, unset PYTHONPATH, and try again."
        )
    return PYTHON


def run_again_in_environment() -> None:
    """Hand this very command over to the checkout's own Python. It does not return."""
    command = [str(prepare()), *sys.argv]
    if sys.platform == "win32":
        sys.exit(subprocess.call(command))
    # Replacing the process lets a launcher's signals reach the game.
    os.execv(command[0], command)


def _is_met(requirement: str) -> bool:
    parts = _REQUIREMENT.fullmatch(requirement.replace(" ", ""))
    if parts is None:
        raise ValueError(f"write {requirement!r} with only {', '.join(_COMPARISONS)}")
    version = _installed(parts[1])
    return version is not None and all(
        _COMPARISONS[sign](_release(version), _release(bound))
        for sign, bound in re.findall(r"([<>=]+)([\d.]+)", parts[2])
    )


def _installed(name: str) -> str | None:
    try:
        return metadata.version(name)
    except metadata.PackageNotFoundError:
        return None


def _release(version: str) -> list[int]:
    """The leading numbers without trailing zeros, so that 2.0rc1, 2.0.0 and 2 compare equal."""
    numbers = [int(part) for part in re.split(r"[^\d.]", version)[0].split(".") if part]
    while numbers and numbers[-1] == 0:
        numbers.pop()
    return numbers


def _succeeds(*arguments: str) -> bool:
    try:
        return subprocess.run([PYTHON, *arguments], capture_output=True).returncode == 0
    except OSError:
        return False


def _run(*command: str) -> None:
    subprocess.run(command, check=True, stdout=sys.stderr)  # standard output may be JSON


if __name__ == "__main__":
    sys.exit(0 if has_all(requirements(*sys.argv[1:])) else 1)

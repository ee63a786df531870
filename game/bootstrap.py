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
# These lack wheels for some systems, and the game plays without what they bring.
_DISPENSABLE = {"prismatoid": "speech", "uvloop": "faster loop for a relay"}
_COMPARISONS = {
    ">=": operator.ge,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    ">": operator.gt,
    "<": operator.lt,
}
_BOUND = re.compile(rf"({'|'.join(_COMPARISONS)})(\d+(?:\.\d+)*)")
_REQUIREMENT = re.compile(rf"([\w.-]+)((?:,?{_BOUND.pattern})*)")
_SYSTEM_MARKER = re.compile(r"""(.+);\s*sys_platform\s*([=!]=)\s*['"](\w+)['"]""")
_QUIETLY = ("--quiet", "--disable-pip-version-check")


def needs_environment() -> bool:
    """Whether this is a checkout, run by a Python that lacks the right libraries."""
    return PROJECT_FILE.is_file() and not has_all(requirements())


def requirements(extra: str | None = None, system: str = sys.platform) -> list[str]:
    """Those that apply to a system, without their markers."""
    project = tomllib.loads(PROJECT_FILE.read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"][extra] if extra else []
    wanted = []
    for requirement in [*project["dependencies"], *extras]:
        if (marked := _SYSTEM_MARKER.fullmatch(requirement)) is None:
            wanted.append(requirement)
        elif _COMPARISONS[marked[2]](system, marked[3]):
            wanted.append(marked[1])
    return wanted


def has_all(wanted: Iterable[str]) -> bool:
    """Whether this Python has each library, that it needs, in a version that is asked for."""
    return _installed(_RIVAL) is None and all(map(_is_met, wanted))


def prepare(extra: str | None = None) -> Path:
    """Give ``.venv`` the declared dependencies, unless it has them. Returns its Python."""
    names = {wanted: _parsed(wanted)[0] for wanted in requirements(extra)}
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
        needed = [wanted for wanted, name in names.items() if name not in _DISPENSABLE]
        _run(str(PYTHON), "-m", "pip", "install", *_QUIETLY, *needed)
    except (OSError, subprocess.CalledProcessError):
        sys.exit(
            "soft17: set-up failed. It needs the internet, a folder that it can write to, and "
            "Python's venv module (on Debian and Ubuntu: apt install python3-venv)."
        )
    for wanted, name in names.items():
        if name in _DISPENSABLE:
            _install_if_possible(wanted, name)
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


def _install_if_possible(requirement: str, name: str) -> None:
    """From a wheel or not at all: compiling it would take minutes, and tools that players lack."""
    if _succeeds("-m", "pip", "install", "--only-binary", ":all:", requirement):
        return
    _succeeds("-m", "pip", "uninstall", "--yes", name)  # a version that is too old, if any
    print(
        f"soft17: {name} could not be installed here, so there will be no {_DISPENSABLE[name]}. "
        f"To see why, run: {PYTHON} -m pip install {name}",
        file=sys.stderr,
    )


def _parsed(requirement: str) -> tuple[str, list[tuple[str, str]]]:
    """Its name, and each bound as a sign and a version."""
    parts = _REQUIREMENT.fullmatch(requirement.replace(" ", ""))
    if parts is None:
        sys.exit(
            f"soft17: set-up cannot read {requirement!r} in {PROJECT_FILE}. "
            f"Write a name, plain version numbers after any of {' '.join(_COMPARISONS)}, "
            "and at most one marker, on sys_platform."
        )
    return parts[1], _BOUND.findall(parts[2])


def _is_met(requirement: str) -> bool:
    name, bounds = _parsed(requirement)
    if (version := _installed(name)) is None:
        return name in _DISPENSABLE
    return all(_COMPARISONS[sign](_release(version), _release(bound)) for sign, bound in bounds)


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

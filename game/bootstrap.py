"""Sets up a checkout that has only Python. It uses nothing but the standard library."""

import hashlib
import os
import subprocess
import sys
import tomllib
import venv
from importlib.util import find_spec
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
ENVIRONMENT = CHECKOUT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

_IMPORTS = ("certifi", "filelock", "fontpkg_lato", "fontpkg_poppins", "ifaddr", "msgspec", "numpy",
            "platformdirs", "pygame", "pygame_gui", "websockets")  # fmt: skip


def needs_environment() -> bool:
    """Whether this is a checkout, run by a Python that lacks the game's libraries."""
    if getattr(sys, "frozen", False):
        return False
    is_inside = Path(sys.prefix).resolve() == ENVIRONMENT.resolve()
    return not is_inside and not all(find_spec(name) for name in _IMPORTS)


def prepare(extra: str | None = None) -> Path:
    """Make ``.venv`` with the declared dependencies, unless it has them. Returns its Python."""
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = project["dependencies"] + (project["optional-dependencies"][extra] if extra else [])
    stamp = ENVIRONMENT / f"has-{hashlib.sha256(repr(wanted).encode()).hexdigest()[:12]}"
    if stamp.exists() and PYTHON.exists():
        return PYTHON
    print(f"Setting up {ENVIRONMENT}. This happens once.", file=sys.stderr)
    try:
        if not (PYTHON.exists() and any(ENVIRONMENT.glob("has-*"))):
            venv.create(ENVIRONMENT, with_pip=True, clear=True)
        pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, *wanted], check=True, stdout=sys.stderr)
    except (OSError, subprocess.CalledProcessError):
        sys.exit(
            "soft17: set-up failed. It needs the internet, a folder that it can write to, and "
            "Python's venv module (on Debian and Ubuntu: apt install python3-venv)."
        )
    stamp.touch()
    return PYTHON


def run_again_in_environment() -> None:
    """Hand this very command over to the checkout's own Python. It does not return."""
    command = [str(prepare()), *sys.argv]
    if sys.platform == "win32":
        sys.exit(subprocess.call(command))
    # Replacing the process lets a launcher's signals reach the game.
    os.execv(command[0], command)

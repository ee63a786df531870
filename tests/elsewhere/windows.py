"""A Windows Python with the game's libraries, and the Wine prefix that runs it."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

from game.bootstrap import requirements
from tests.elsewhere.environments import KEPT, PIP_INSTALL, from_conda, prepared, program, run

PYTHON_VERSION = "3.11"
FOLDER = KEPT / "wine"
PYTHON = FOLDER / "python" / "python.exe"
ENVIRONMENT = {
    "WINEPREFIX": str(FOLDER / "prefix"),
    "WINEDEBUG": "-all",
    # No offers to download .NET or a browser, no debugger's dialog, and Microsoft's C library.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe=;ucrtbase=n,b",
}
PYTHONS_LIBRARIES = {"WINEPATH": f"Z:{PYTHON.parent}/Library/bin"}
"""What activating a conda environment would put on PATH."""

# pip judges a requirement's markers by the system that it runs on, so it would leave these out.
_WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes")
_WINE_8_CAN_LOAD = ("cryptography==42.0.8",)


def wine():
    return program("wine", "Debian's packages wine and wine64")


@contextmanager
def windows_running():
    """Sets up if need be. Whatever still runs in this prefix is ended afterwards."""
    libraries = [*requirements("dev", "win32"), "pip", *_WINDOWS_ONLY, *_WINE_8_CAN_LOAD]
    wine()
    prepared(FOLDER.name, [PYTHON_VERSION, *libraries], lambda _: _set_up(libraries))
    try:
        yield
    finally:
        subprocess.call(["wineserver", "--kill"], env=os.environ | ENVIRONMENT)


def run_python(*words, **options):
    """Gives the exit status. Under Wine 8 Python cannot start with its output sent to a file."""
    environment = os.environ | ENVIRONMENT | PYTHONS_LIBRARIES | {"PYTHONUNBUFFERED": "1"}
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen([wine(), PYTHON, *words], env=environment, **pipes, **options) as python:
        while output := python.stdout.read1():
            sys.stdout.buffer.write(output)
            sys.stdout.flush()
    return python.returncode


def _set_up(libraries):
    home = PYTHON.parent
    from_conda(home, "--platform", "win-64", f"python={PYTHON_VERSION}")
    shutil.rmtree(home / "lib")  # laid out as for Linux, and Windows would take it for Lib
    for_windows = "--platform", "win_amd64", "--python-version", PYTHON_VERSION
    place = "--only-binary", ":all:", "--no-compile", "--target", home / "Lib" / "site-packages"
    run(sys.executable, *PIP_INSTALL, *for_windows, *place, *libraries)

    environment = os.environ | ENVIRONMENT | {"WINEDLLOVERRIDES": "mscoree,mshtml="}
    run(wine(), "wineboot", "--init", env=environment)
    run(wine(), "winecfg", "-v", "win10", env=environment)
    run("wineserver", "--wait", env=environment)
    # Wine 8's own lacks crealf, which NumPy calls as it is imported.
    c_library = FOLDER / "prefix" / "drive_c" / "windows" / "system32" / "ucrtbase.dll"
    c_library.unlink()
    shutil.copy(home / c_library.name, c_library)
    # This also compiles them, which would make the game's first start too slow for its check.
    if run_python("-c", "import asyncio, numpy, pygame_gui"):
        sys.exit("Python cannot load the game's libraries under this Wine.")

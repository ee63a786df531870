"""Other Pythons and tools, fetched from conda-forge once and kept in ``.elsewhere``."""

import os
import shutil
import subprocess
import sys

from game.bootstrap import CHECKOUT

KEPT = CHECKOUT / ".elsewhere"
PIP_INSTALL = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check")


def program(name, source):
    return shutil.which(name) or sys.exit(f"This check needs {name}, from {source}.")


def run(*command, **options):
    """A step of setting up. It has said why if it fails, so no traceback is added."""
    if subprocess.call([str(word) for word in command], **options):
        sys.exit(f"Setting up failed at: {' '.join(map(str, command))}")


def prepared(name, wanted, make):
    """The folder of this name. `make` fills it afresh unless it was made for the same wants."""
    folder = KEPT / name
    receipt, wants = folder / "made-for.txt", "\n".join(wanted)
    if not receipt.is_file() or receipt.read_text(encoding="utf-8") != wants:
        print(f"Setting up {folder}.", file=sys.stderr)
        if folder.exists():
            shutil.rmtree(folder)
        KEPT.mkdir(exist_ok=True)
        make(folder)
        receipt.write_text(wants, encoding="utf-8")
    return folder


def from_conda(folder, *words):
    micromamba = program("micromamba", "conda-forge")
    run(micromamba, "create", "--quiet", "--yes", "-p", folder, "-c", "conda-forge", *words)


def run_tests_on(name, python, libraries, *options):
    """Run pytest, with the command line's arguments, on conda's `python` with `libraries`."""

    def make(folder):
        from_conda(folder, python, "pip")
        run(folder / "bin" / "python", *PIP_INSTALL, *libraries)

    interpreter = prepared(name, [python, *libraries], make) / "bin" / "python"
    run(interpreter, "--version")
    command = [interpreter, "-m", "pytest", "-q", "-rfEs", *options, *sys.argv[1:]]
    return subprocess.call(command, cwd=CHECKOUT, env={**os.environ, "PYTHONNOUSERSITE": "1"})

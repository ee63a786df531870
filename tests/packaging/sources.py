"""The project's files as a fresh clone would have them, and somewhere to install them."""

import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from tests.desktop import CHECKOUT, tool

PACKAGES = ("game", "rules", "scenes", "sounds", "sprites")


def git(*words, folder=CHECKOUT):
    command = [tool("git"), "-C", folder, "-c", "user.name=Test", "-c", "user.email=t@example.org"]
    return subprocess.run([*command, *words], check=True, capture_output=True).stdout.decode()


def source_files(*paths):
    """Relative to the checkout."""
    names = git("ls-files", "-z", "--cached", "--others", "--exclude-standard", *paths)
    return sorted(name for name in names.split("\0") if (CHECKOUT / name).is_file())


def data_files():
    files = [name for name in source_files(*PACKAGES) if not name.endswith(".py")]
    assert {name.rpartition(".")[2] for name in files} >= {"svg", "wav", "toml", "html", "woff2"}
    return files


def borrowing_environment(folder, only=None):
    """Make an environment that sees this one's libraries, or one. Gives its own library folder."""
    venv.create(folder, symlinks=sys.platform != "win32")
    own = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    if only:
        shutil.copytree(Path(sysconfig.get_path("purelib"), only), own / only)
    else:
        (own / "borrowed.pth").write_text(sysconfig.get_path("purelib"), encoding="utf-8")
    return own


def copy_of_checkout(folder):
    for name in source_files(":!tests", ":!docs"):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(CHECKOUT / name, folder / name)
    return folder

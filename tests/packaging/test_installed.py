"""The game installed outside the checkout. Its libraries are borrowed, so nothing is fetched."""

import re
import subprocess
import sys
import zipfile

import pytest

from tests.desktop import play_a_hand
from tests.packaging.page import check_the_page_is_whole
from tests.packaging.sources import (
    PACKAGES,
    borrowing_environment,
    copy_of_checkout,
    git,
    source_files,
)


def run(*command):
    subprocess.run(command, check=True)


def install(desktop, source):
    """Into a new environment, whose ``soft17`` the desktop then starts."""
    environment = desktop.folder / "its own é"
    own = borrowing_environment(environment)
    flags = (
        "--quiet",
        "--no-compile",
        "--no-deps",
        "--no-index",
        "--no-build-isolation",
        "--ignore-installed",
    )
    run(environment / "bin" / "python", "-m", "pip", "install", *flags, source)
    desktop.program = (environment / "bin" / "soft17",)
    return own


@pytest.fixture
def clone(tmp_path):
    return copy_of_checkout(tmp_path / "clone")


def test_a_wheel_holds_every_file_plays_and_serves_the_page(desktop, clone):
    # By way of the source archive, as a release is built.
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", desktop.folder, clone)
    (wheel,) = desktop.folder.glob("soft_seventeen-*-py3-none-any.whl")
    with zipfile.ZipFile(wheel) as archive:
        held = sorted(name for name in archive.namelist() if ".dist-info/" not in name)
    assert held == source_files(*PACKAGES, "main.py")
    install(desktop, wheel)
    play_a_hand(desktop)
    relay = desktop.start("relay", "--port", 0, "--data-dir", desktop.folder / "relay")
    url = relay.wait_for(lambda: re.search(r"listening on (\S+)\n", relay.errors), "the relay")[1]
    check_the_page_is_whole(f"{url}/")


def test_an_install_from_a_git_url_plays_and_joins_the_desktop_menu(desktop, clone):
    git("init", folder=clone)
    git("add", ".", folder=clone)
    git("commit", "--no-gpg-sign", "--message", "Everything", folder=clone)
    installed = install(desktop, f"git+{clone.as_uri()}")
    assert all((installed / name).is_file() for name in source_files(*PACKAGES))
    play_a_hand(desktop)
    desktop.output_of("desktop-entry")
    entry = desktop.data.parent / "applications" / "soft17.desktop"
    assert f'Exec="{desktop.program[0]}"\n' in entry.read_text(encoding="utf-8")

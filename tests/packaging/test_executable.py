"""The PyInstaller folder, built once and moved to an awkward path. PATH holds no Python."""

import io
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pygame_gui
import pytest
from fontTools.ttLib import TTFont

from game import __version__
from game.cli.parser import COMMANDS
from sprites.fonts import Face
from tests.desktop import CHECKOUT, PATIENCE, play_a_hand
from tests.packaging.page import check_the_page_is_whole, fetch
from tests.packaging.sources import data_files
from tests.speech.dispatcher import private_dispatcher

pytestmark = [
    pytest.mark.xdist_group("executable"),
    pytest.mark.skipif(sys.platform != "linux", reason="only the Linux build is tested"),
]

LARGEST_FOLDER = 120_000_000


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    scratch = tmp_path_factory.mktemp("executable")
    places = "--distpath", scratch / "dist", "--workpath", scratch / "build"
    command = [sys.executable, "-m", "PyInstaller", "--log-level", "WARN", *places, "soft17.spec"]
    subprocess.run(command, cwd=CHECKOUT, check=True)
    moved = (scratch / "dist" / "soft17").rename(scratch / "运城 é")
    shutil.rmtree(scratch / "build")
    yield moved
    shutil.rmtree(moved)


@pytest.fixture
def desktop(desktop, folder):
    desktop.program = (folder / "soft17",)
    return desktop


def invitation_from(game):
    link = game.wait_for(
        lambda: re.match(r"(http://127\.0\.0\.1:\d+)/r/\S+\n", game.output), "a link"
    )
    return link[1], link[0].strip()


def test_it_is_small_and_holds_everything(folder):
    files = [file for file in folder.rglob("*") if file.is_file()]
    assert sum(file.stat().st_size for file in files) <= LARGEST_FOLDER
    assert [name for name in data_files() if not (folder / "_internal" / name).is_file()] == []
    names = {file.name for file in files}
    assert names >= {"cacert.pem", "NotoSansSC-Regular.otf", *(f"{face}.ttf" for face in Face)}


def test_its_smaller_fonts_still_have_every_character(folder):
    def characters(package):
        fonts = [next(package.glob(f"data/NotoSans{one}-Regular.*")) for one in ("SC", "JP", "KR")]
        return set().union(*(TTFont(io.BytesIO(font.read_bytes())).getBestCmap() for font in fonts))

    originals = Path(pygame_gui.__file__).parent
    assert characters(folder / "_internal" / "pygame_gui") == characters(originals)


def test_it_brings_only_those_system_libraries_that_python_needs(folder):
    libraries = {file.name.partition(".so")[0] for file in (folder / "_internal").glob("lib*")}
    python = "libpython{}.{}".format(*sys.version_info)
    assert libraries <= {python, "libcrypto", "libssl", "libffi", "libsqlite3", "libexpat"}


def test_the_licences_are_beside_it_and_inside_it(desktop, folder):
    text = (folder / "LICENCES.txt").read_text(encoding="utf-8")
    assert desktop.output_of("--licences") == text
    headings = set(re.findall(r"^={78}\n(\S+)", text, re.MULTILINE))
    assert headings >= {"Python", "certifi", "fontpkg-lato", "numpy", "pygame-ce", "websockets"}
    assert headings >= {"idna", "prismatoid", "python-bidi", "python-socks", "regex", "truststore"}
    for words in ("SIL OPEN FONT LICENSE", "GNU LESSER GENERAL", "PYTHON SOFTWARE FOUNDATION"):
        assert words in text
    assert "subsets of Lato" in text
    assert not headings & {"fonttools", "brotli", "deno"}, "a tool for developers is inside"
    assert [file.name for file in folder.rglob("lib*.so*") if file.name not in text] == []
    assert "Also, from the system" not in text, "a library is missing from libraries.toml"


def test_it_plays_a_hand_and_runs_each_console_command(desktop, folder):
    record = play_a_hand(desktop)
    file = desktop.folder / "game.json"
    file.write_text(json.dumps(record), encoding="utf-8")
    assert desktop.json_of("replay", file)["rounds"][0]["stacks"] == record["rounds"][0]["stacks"]
    assert desktop.output_of("--version") == f"Soft Seventeen {__version__}\n"
    assert desktop.json_of("odds", "8 8", "6")["best"] == "split"
    assert desktop.json_of("simulate", "--rules", "solo", "--rounds", 50)["rounds"] == 50
    arena = desktop.json_of("arena", "--seats", "expert,flat:50", "--tournaments", 1, "--seed", 1)
    assert sum(seat["title_share"] for seat in arena["seats"]) == 1
    desktop.output_of("arena", "--seats", "expert,flat:50", "--tournaments", 1, "--records", file)
    assert desktop.json_of("review", file, "--seat", 0)["rounds"][0]["odds"]
    desktop.output_of("chart", "--house", "2D", "--html", sheet := desktop.folder / "chart.html")
    assert "@page" in sheet.read_text(encoding="utf-8")
    assert desktop.json_of("backup", desktop.folder / "backup.zip")["parts"]["game"]["rounds"]
    desktop.output_of("desktop-entry")
    entry = desktop.data.parent / "applications" / "soft17.desktop"
    assert f'Exec="{folder}/soft17"\n' in entry.read_text(encoding="utf-8")
    for command in COMMANDS:
        assert desktop.output_of(command, "--help").startswith(f"usage: soft17 {command}")


def test_it_runs_a_relay_hosts_a_room_there_and_serves_the_watch_page(desktop):
    relay_data = "--data-dir", desktop.folder / "relay"
    relay = desktop.start("relay", "--port", 0, *relay_data)
    url = relay.wait_for(lambda: re.search(r"listening on (\S+)\n", relay.errors), "the relay")[1]
    host = desktop.start("host", "--relay", url)
    origin, link = invitation_from(host)
    assert origin == url
    check_the_page_is_whole(link)
    host.wait_for(host.has_drawn, "the waiting room")
    assert (host.stop(), host.errors) == (0, "")

    assert desktop.json_of("reports", *relay_data) == []
    ban = desktop.start("ban", "nobody", *relay_data)
    assert (ban.process.wait(PATIENCE), ban.errors) == (
        2,
        "soft17: this relay has no account nobody\n",
    )
    assert relay.stop() == 0


def test_it_hosts_on_this_computer_and_a_second_copy_watches(desktop):
    host = desktop.start("host")
    _, link = invitation_from(host)
    assert b"<html" in fetch(link)
    watcher = desktop.start("join", link, "--watch", "--data-dir", desktop.folder / "watcher")
    watcher.wait_for(lambda: len(desktop.windows()) == 2, "a second window")
    watcher.settle()
    assert [(game.stop(), game.errors) for game in (watcher, host)] == [(0, ""), (0, "")]


def test_it_speaks(desktop, tmp_path_factory):
    with private_dispatcher(tmp_path_factory.mktemp("voice")) as (environment, said):
        desktop.environment |= environment
        game = desktop.start("--speech")
        game.wait_for(lambda: "Speech is on" in said(), "the greeting")
        assert game.stop() == 0


def test_its_kiosk_opens_with_a_name_in_other_scripts_and_stops(desktop):
    (settings := desktop.folder / "kiosk.toml").write_text('venue = "שלום 21 한글 働く"', "utf-8")
    kiosk = desktop.start("--kiosk", "--kiosk-config", settings)
    kiosk.wait_for(kiosk.has_drawn, "the attract loop")
    assert (kiosk.stop(), kiosk.errors) == (0, "")
    assert [log.read_text(encoding="utf-8") for log in desktop.data.glob("*.log")] in ([], [""])

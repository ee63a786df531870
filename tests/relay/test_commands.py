"""``soft17 relay``, ``host`` and ``join``."""

import dataclasses
import http.client
import socket
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing

import pytest

from game.cli.parser import console_command, parse
from game.net.links import Link, RelayAddress
from game.relay.database import DATABASE_NAME, KEY_NAME
from game.relay.settings import Limits
from main import main
from tests.net.device import Device
from tests.relay.process import CHECKOUT, RelayProcess

ROOM = "abcdefghijklmnopqrstuvwxyz"


def refusal(capsys, *words):
    assert main([*map(str, words)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    return line


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM and no file modes")
def test_the_relay_starts_with_no_set_up_and_stops_cleanly_on_sigterm(tmp_path, capsys):
    folder = tmp_path / "运城 é"
    words = ("relay", "--port", 0, "--data-dir", folder)
    public = ("--public-url", "https://cards.example.org/17/")
    with (
        RelayProcess("-X", "importtime", "main.py", *words, *public) as relay,
        closing(Device()) as host,
    ):
        assert relay.address.host == "127.0.0.1"
        with closing(http.client.HTTPConnection("127.0.0.1", relay.address.port)) as web:
            web.request("GET", "/healthz")
            assert web.getresponse().status == 200
        link = host.host(relay.address).link
        assert link.startswith("https://cards.example.org/17/r/")
        assert "another relay is already using" in refusal(capsys, *words)
        assert {stat.S_IMODE(file.stat().st_mode) for file in folder.glob("*.sqlite3*")} == {0o600}
        with socket.create_connection(("127.0.0.1", relay.address.port)):
            assert relay.terminate() == 0
        assert host.until(lambda channel: channel.status).ended is None
    own_lines = [line for line in relay.log.splitlines() if not line.startswith("import time:")]
    assert own_lines[-1].endswith("stopped, with every room saved")
    assert link[-26:] not in relay.log
    assert "game.relay.server" in relay.log
    assert "pygame" not in relay.log


def test_a_port_in_use_is_named(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = refusal(capsys, "relay", "--port", port, "--data-dir", tmp_path)
    assert f"cannot listen on 127.0.0.1, port {port}" in line


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--port", "70000"], "--port"),
        (["--public-url", "ftp://example.org"], "--public-url"),
        (["--trusted-proxy", "the proxy"], "not an IP address"),
        (["--max-message-bytes", "10"], "4,096"),
        (["--seed", "1"], "--seed"),
        (["--smtp-password", "x"], "--smtp-password"),
        (["--smtp-user", "x"], "need --smtp-host"),
        (["--smtp-host", "127.0.0.1"], "--smtp-from"),
        (
            ["--smtp-host", "127.0.0.1", "--smtp-from", "a@example.org", "--smtp-user", "x"],
            "SOFT17_SMTP_PASSWORD",
        ),
    ],
)
def test_a_bad_flag_is_refused_in_one_line(tmp_path, capsys, flags, cause):
    assert cause in refusal(capsys, "relay", "--port", 0, "--data-dir", tmp_path, *flags)


@pytest.mark.parametrize(
    "command", [["relay", "--port", "0"], ["reports"], ["accounts"], ["ban", "a"], ["forget", "a"]]
)
@pytest.mark.parametrize("fault", ["is empty", "is damaged", "is from a newer version"])
def test_an_unreadable_database_is_left_as_it_is(tmp_path, capsys, command, fault):
    path = tmp_path / DATABASE_NAME
    if "newer" in fault:
        with closing(sqlite3.connect(path)) as database:
            database.execute("PRAGMA user_version = 99")
    else:
        path.write_bytes(b"" if "empty" in fault else b"not a database" * 100)
    before = path.read_bytes()
    assert fault in refusal(capsys, *command, "--data-dir", tmp_path)
    assert path.read_bytes() == before


def test_a_damaged_key_is_not_replaced(tmp_path, capsys):
    (tmp_path / KEY_NAME).write_bytes(b"short")
    smtp = ("--smtp-host", "127.0.0.1", "--smtp-from", "a@example.org")
    assert "is damaged" in refusal(capsys, "relay", "--port", 0, "--data-dir", tmp_path, *smtp)


def test_every_limit_is_in_the_manual_with_its_default():
    manual = (CHECKOUT / "docs" / "hosting.md").read_text(encoding="utf-8")
    for limit in dataclasses.fields(Limits):
        assert f"| `--{limit.name.replace('_', '-')}` | {limit.default:,} |" in manual


def test_host_and_join_ask_for_a_window():
    relay = RelayAddress("example.org", 443, is_secure=True)
    host = parse(["host", "--relay", "example.org", "--mute"])
    join = parse(["join", f"<https://example.org/r/{ROOM}>.", "--watch"])
    assert (host.relay, parse(["host"]).relay) == (relay, None)
    assert (join.link, join.watch) == (Link(relay, ROOM), True)
    assert console_command(host) is console_command(join) is None


def test_a_bad_link_or_relay_is_refused_in_one_line(capsys):
    assert "cut short" in refusal(capsys, "join", "https://example.org/r/abc")
    assert "not a relay's address" in refusal(capsys, "host", "--relay", "two words")
    assert "--seed" in refusal(capsys, "host", "--seed", 1)


def test_offline_play_imports_nothing_of_the_network():
    program = (
        "import sys, game.channels.local, game.store.store, game.store.sign_ins, game.cli.parser;"
        "game.cli.parser.parse(['--start', 'solo']); print(*sys.modules)"
    )
    modules = subprocess.check_output(
        [sys.executable, "-c", program], cwd=CHECKOUT, text=True
    ).split()
    assert "game.channels.local" in modules
    assert not [
        name for name in modules if name.startswith(("websockets", "game.net", "game.relay"))
    ]

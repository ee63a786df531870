"""A relay that nobody could get into says so."""

import socket
import sqlite3
import ssl
from contextlib import closing

import pytest
import trustme
from aiosmtpd.smtp import AuthResult

from game.net.protocol import Cause, SignIn
from game.relay import mail
from game.relay.database import DATABASE_NAME, KEY_NAME, email_key, note_key, open_in_folder
from game.relay.health import MAIL_SECONDS_WHILE_DOWN, MAIL_SECONDS_WHILE_UP
from tests.relay.post_office import PostOffice
from tests.relay.process import RelayProcess
from tests.relay.rig import wait_until
from tests.relay.test_commands import refusal
from tests.relay.test_sign_in import request_code, sign_in

PAGE = 4096
SMTP = ("--smtp-host", "127.0.0.1", "--smtp-from", "a@example.org", "--smtp-security", "none")


def health(relay):
    response = relay.get("/healthz")
    return response.status, response.body.decode().strip()


def root_page(database, table):
    query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
    return database.execute(query, (table,)).fetchone()[0]


def zero(path, page):
    with path.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(bytes(PAGE))


def test_a_relay_with_any_page_in_use_damaged_does_not_start(relay, capsys):
    relay.player()
    relay.stop()
    path = relay.folder / DATABASE_NAME
    sound = path.read_bytes()
    with closing(sqlite3.connect(path)) as database:
        query = "SELECT rootpage FROM sqlite_master WHERE type != 'trigger'"
        pages = [page for (page,) in database.execute(query)]
    assert len(pages) > 12
    for page in (1, *pages):
        path.write_bytes(sound)
        zero(path, page)
        damaged = path.read_bytes()
        line = refusal(capsys, "relay", "--port", 0, "--data-dir", relay.folder)
        assert "is damaged, and is left as it is: use `soft17 restore`" in line
        assert path.read_bytes() == damaged


@pytest.mark.parametrize("table", ["accounts", "tokens", "members"])
def test_damage_under_a_running_relay_fails_its_health(relay, table):
    relay.player()
    assert health(relay) == (200, "ok")
    relay.call(lambda: relay.database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall())
    zero(relay.folder / DATABASE_NAME, relay.call(lambda: root_page(relay.database, table)))
    relay.advance(1)
    assert health(relay) == (503, "the database is damaged")


def test_a_disk_that_takes_nothing_fails_the_health_of_an_idle_relay_until_it_does(relay):
    relay.call(lambda: relay.database.execute("PRAGMA query_only = ON"))
    assert health(relay) == (503, "accounts cannot be saved")
    assert relay.knock().ask(SignIn()).cause is Cause.TRY_LATER
    relay.call(lambda: relay.database.execute("PRAGMA query_only = OFF"))
    relay.advance(1)
    assert health(relay) == (200, "ok")
    left = "SELECT id FROM accounts UNION ALL SELECT account FROM tokens"
    assert relay.call(lambda: relay.database.execute(left).fetchall()) == []


def test_a_mail_server_that_is_down_is_reported_at_the_start_and_watched(start_relay, caplog):
    post = PostOffice()
    relay = start_relay(settings=post.settings())
    assert f"the mail server 127.0.0.1, port {post.port}, does not answer" in caplog.text
    assert health(relay) == (503, "sign-in codes cannot be sent")
    with post:
        relay.advance(MAIL_SECONDS_WHILE_DOWN + 1)
        wait_until(lambda: health(relay) == (200, "ok"))
        assert request_code(relay, "full@example.com").cause is Cause.TRY_LATER
        assert (health(relay), post.letters) == ((200, "ok"), [])
    relay.advance(MAIL_SECONDS_WHILE_UP + 1)
    wait_until(lambda: health(relay)[0] == 503)


@pytest.mark.filterwarnings("ignore:Session.login_data", "ignore:Requiring AUTH")
@pytest.mark.parametrize("without", ["LOGIN", "PLAIN"])
def test_a_password_in_any_script_works_and_a_wrong_one_is_reported(
    start_relay, tmp_path, monkeypatch, caplog, without
):
    authority, password = trustme.CA(), "sésame 芝麻"
    server_tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    client_tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    authority.issue_cert("127.0.0.1").configure_cert(server_tls)
    authority.configure_trust(client_tls)
    monkeypatch.setattr(mail, "tls_context", lambda: client_tls)

    def authenticate(server, session, envelope, mechanism, login):
        return AuthResult(success=login.password == password.encode(), handled=False)

    options = {"tls_context": server_tls, "auth_exclude_mechanism": [without]}
    with PostOffice(authenticator=authenticate, auth_required=True, **options) as post:
        relay = start_relay(settings=post.settings("starttls", user="relay", password=password))
        assert sign_in(relay, post)
        start_relay(tmp_path / "b", settings=post.settings("starttls", user="relay", password="é"))
    assert "refuses the user name or the password" in caplog.text


@pytest.mark.parametrize("fault", ["is missing", "is another relay's"])
def test_a_relay_with_email_accounts_needs_its_own_key(tmp_path, capsys, fault):
    with closing(open_in_folder(tmp_path)) as database:
        note_key(database, email_key(tmp_path))
        with database:
            database.execute("INSERT INTO accounts VALUES ('a', 'Jade Owl', x'00', 0, 0)")
    (tmp_path / KEY_NAME).unlink()
    if "another" in fault:
        email_key(tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    words = ("relay", "--port", 0, "--data-dir", tmp_path, *SMTP, "--smtp-port", port)
    assert f"{KEY_NAME} {fault}" in refusal(capsys, *words)
    assert (tmp_path / KEY_NAME).exists() == ("another" in fault)
    for flags in (["--new-email-key"], []):
        with RelayProcess("main.py", *words, *flags) as relay:
            assert "does not answer" in relay.log

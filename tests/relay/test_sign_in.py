import hashlib
import logging
import ssl

import pytest
import trustme
from aiosmtpd.smtp import AuthResult

from game.net.protocol import Cause, CodeSent, Join, Report, RequestCode, SignIn, SubmitCode
from game.relay import mail
from game.room.messages import Refusal, Say, Snapshot
from tests.relay.post_office import PostOffice
from tests.relay.rig import wait_until

ADDRESS = "ada.lovelace@example.com"


@pytest.fixture
def post():
    with PostOffice() as office:
        yield office


@pytest.fixture
def email_relay(start_relay, post):
    return start_relay(settings=post.settings())


def request_code(relay, address=ADDRESS):
    return relay.knock().ask(RequestCode(address))


def submit(relay, sent, code):
    return relay.knock().ask(SubmitCode(sent.ticket, code))


def sign_in(relay, post, address=ADDRESS):
    return submit(relay, request_code(relay, address), post.code()).token


def test_a_device_keeps_its_name_from_room_to_room(relay):
    first = relay.player()
    assert relay.player(token=first.token).view.members[0].name == first.view.members[0].name


def test_a_token_from_another_relay_takes_no_seat(start_relay, tmp_path):
    one, other = start_relay().player(), start_relay(tmp_path / "other")
    stranger = other.player(token=one.token)
    assert isinstance(stranger.answer, Refusal)
    assert stranger.greeting.relay != one.greeting.relay


def test_sign_ins_are_limited(start_relay):
    relay = start_relay(max_sign_ins_per_address=1)
    host = relay.player()
    assert relay.knock().ask(SignIn()).cause is Cause.LIMIT
    assert isinstance(relay.player(token=host.token).answer, Snapshot)


def test_a_device_relay_sends_no_email(relay):
    assert request_code(relay).cause is Cause.MALFORMED


def test_a_code_by_email_takes_a_seat_and_watching_needs_none(email_relay, post):
    host = email_relay.player(token=sign_in(email_relay, post))
    assert post.letters[0].rcpt_tos == [ADDRESS]
    assert host.greeting.sign_in == "email"
    assert email_relay.spectator(host.link).view.members == host.view.members
    assert email_relay.knock(host.link).ask(SignIn()).cause is Cause.SIGN_IN_NEEDED


def test_device_tokens_stop_working_once_email_is_required(start_relay, post):
    relay = start_relay()
    token = relay.player().token
    relay.stop()
    wire = start_relay(settings=post.settings()).knock()
    assert isinstance(wire.ask(Join(token, "newsboy")), Refusal)


def test_one_mailbox_is_one_account_however_it_is_spelt(email_relay, post):
    host = email_relay.player(token=sign_in(email_relay, post))
    token = sign_in(email_relay, post, " Ada.Lovelace+cards@EXAMPLE.com ")
    assert token != host.token
    assert email_relay.player(host.link, token).you == host.you


def test_a_code_works_once(email_relay, post):
    sent = request_code(email_relay)
    assert submit(email_relay, sent, post.code().replace(" ", "")).token
    assert submit(email_relay, sent, post.code()).cause is Cause.CODE_EXPIRED


@pytest.mark.parametrize(("seconds", "works"), [(599, True), (600, False)])
def test_a_code_lasts_ten_minutes(email_relay, post, seconds, works):
    sent = request_code(email_relay)
    email_relay.advance(seconds)
    assert hasattr(submit(email_relay, sent, post.code()), "token") == works


def test_a_code_allows_five_tries_and_a_stranger_cannot_use_them_up(email_relay, post):
    own, own_code = request_code(email_relay), post.code()
    strangers = request_code(email_relay)
    causes = [submit(email_relay, strangers, "é").cause for _ in range(5)]
    assert causes == [Cause.WRONG_CODE] * 4 + [Cause.CODE_EXPIRED]
    assert submit(email_relay, strangers, post.code()).cause is Cause.CODE_EXPIRED
    assert submit(email_relay, own, own_code).token


@pytest.mark.parametrize("limit", ["max_codes_per_email", "max_emails", "max_sign_ins_per_address"])
def test_sending_is_limited(start_relay, post, limit):
    relay = start_relay(settings=post.settings(), **{limit: 2})
    answers = [request_code(relay, f"ada+{number}@example.com") for number in range(3)]
    assert (len(post.letters), answers[-1].cause) == (2, Cause.LIMIT)
    relay.advance(1801)
    assert isinstance(request_code(relay, "ada@example.com"), CodeSent)


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "ada",
        "ada@",
        "ada@example..com",
        "a@example.com, b@example.com",
        "a@example.com\r\nBcc: b@example.com",
        "=?utf-8?q?b?=@example.com",
        "a" * 250 + "@example.com",
        "nobody@example.com",
    ],
    ids=lambda typed: repr(typed[:30]),
)
def test_a_bad_address_is_sent_nothing(email_relay, post, typed):
    assert request_code(email_relay, typed).cause is Cause.BAD_EMAIL
    assert post.letters == []


def test_a_slow_mail_server_holds_up_no_room(email_relay, post):
    host = email_relay.player(token=sign_in(email_relay, post))
    post.is_open.clear()
    waiting = email_relay.knock()
    waiting.send(RequestCode("grace@example.com"))
    wait_until(lambda: len(post.letters) == 2)
    assert host.ask(Say("Still moving")).events[0].line.text == "Still moving"
    assert len(waiting.frames) == 1
    post.is_open.set()
    assert isinstance(waiting.hear(), CodeSent)


@pytest.mark.filterwarnings("ignore:Session.login_data", "ignore:Requiring AUTH")
@pytest.mark.parametrize("security", ["starttls", "tls"])
def test_mail_goes_over_tls_with_a_password_and_only_to_a_trusted_server(
    start_relay, monkeypatch, security
):
    authority, logins = trustme.CA(), []
    server_tls, client_tls = (
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER),
        ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
    )
    authority.issue_cert("127.0.0.1").configure_cert(server_tls)
    monkeypatch.setattr(mail, "tls_context", lambda: client_tls)

    def authenticate(server, session, envelope, mechanism, login):
        logins.append((login.login, login.password))
        return AuthResult(success=True)

    tls = {"tls_context" if security == "starttls" else "ssl_context": server_tls}
    with PostOffice(authenticator=authenticate, auth_require_tls=False, **tls) as post:
        relay = start_relay(settings=post.settings(security, user="relay", password="open sesame"))
        assert (request_code(relay).cause, logins) == (Cause.TRY_LATER, [])
        authority.configure_trust(client_tls)
        assert sign_in(relay, post)
    assert logins == [(b"relay", b"open sesame")]


def test_no_frame_page_log_or_file_holds_an_address_or_anothers_token(email_relay, post, caplog):
    caplog.set_level(logging.DEBUG)
    relay = email_relay
    addresses = [ADDRESS, "grace.hopper@example.com", "nobody@example.com", "full@example.com"]
    host = relay.player(token=sign_in(relay, post))
    guest = relay.player(host.link, sign_in(relay, post, addresses[1]))
    assert request_code(relay, addresses[2]).cause is Cause.BAD_EMAIL
    assert request_code(relay, addresses[3]).cause is Cause.TRY_LATER
    spectator, browser = relay.spectator(host.link), relay.dial(host.link, "watch")
    browser.hear_json()
    host.send(Say("Good evening"))
    spectator.until(lambda view: view.lines)
    spectator.ask(Report(1))
    for wire in (host, guest):
        wire.catch_up()
    pages = [relay.get(path) for path in ("/", "/healthz", f"/r/{host.link.room}", "/r/x")]
    relay.stop()

    frames = "\n".join(f for wire in relay.wires for f in wire.frames if "SignedIn" not in f)
    served = "\n".join(f"{page.headers}{page.body}" for page in pages)
    log = "\n".join(
        caplog.handler.format(record)
        for record in caplog.records
        if not record.name.startswith("mail")
    )
    files = b"".join(file.read_bytes() for file in relay.folder.iterdir())
    assert "Good evening" in frames
    assert "took a seat" in log
    assert b"Good evening" in files
    for secret in (*addresses, "lovelace", host.token, guest.token, host.link.room, post.code()):
        for text in (frames, served, log, files.decode("latin-1")):
            assert secret not in text
    assert "127.0.0.1" not in log + files.decode("latin-1")
    assert hashlib.sha256(ADDRESS.encode()).digest() not in files
    assert sum("SignedIn" in frame for wire in relay.wires for frame in wire.frames) == 2

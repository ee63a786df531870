import ipaddress
import socket

import pytest

from game.net import protocol
from game.net.protocol import Cause
from game.relay.address_limits import SPARE_SOCKETS, AddressLimits
from game.relay.allowances import Allowances
from game.relay.clock import Clock
from game.relay.keep_alive import CHECK_GRID, PING_SECONDS
from game.relay.live_room import PICTURE_SECONDS
from game.relay.settings import Settings
from game.room.messages import ChangeAvatar, Offer, Refusal, Say, Snapshot, Update
from rules.chips import Chips
from tests.relay.rig import PATIENCE, wait_until
from tests.relay.tables import started

BEHIND_PROXY = {"trusted_proxies": (ipaddress.ip_network("127.0.0.1"),)}


def forwarded(address):
    return {"additional_headers": {"X-Forwarded-For": address}}


@pytest.mark.parametrize(
    "frame",
    [
        "",
        "null",
        b"\xff\xfe",
        "[" * 4000,
        '{"type":"Say","x":' + "[" * 4000,
        '{"type":"Say","text":"\\ud800"}',
        '{"type":"Nothing"}',
        '{"type":"Hello","version":1}',
        '{"type":"Update","events":[]}',
        '{"type":"Act","prompt":1,"action":"surrender"}',
        '{"type":"Offer","round":1,"chips":{"halves":-20}}',
        '{"type":"Offer","round":1,"chips":{"halves":20.5}}',
        '{"type":"Offer","round":1,"chips":{"halves":' + "9" * 3000 + "}}",
        '{"type":"Report","line":' + "9" * 30 + "}",
        protocol.encode(Say("W" * 2000)),
    ],
    ids=lambda frame: repr(frame[:40]),
)
def test_a_malformed_frame_is_refused_and_changes_nothing(relay, frame):
    (player,) = started(relay, 1)
    before = relay.view(player.link)
    assert 0 < len(player.refusal(frame).reason) < 200
    player.catch_up()
    assert relay.view(player.link) == before


def test_the_longest_chat_message_fits_however_it_is_escaped(relay):
    host = relay.player()
    host.send('{"type":"Say","text":"' + "\\ud83d\\ude00" * 280 + '"}')
    host.until(lambda view: view.lines)
    assert host.view.lines[0].text == "\N{GRINNING FACE}" * 280


def test_too_large_a_message_closes_the_connection_with_the_code_for_that(relay):
    host = relay.player()
    host.send("x" * 4097)
    assert host.wait_closed() == 1009


def test_past_the_rate_messages_are_refused_and_a_flood_is_sent_away(start_relay):
    relay = start_relay(max_message_rate=2)
    (player,) = started(relay, 1)
    relay.advance(2)
    for chips in range(1, 5):
        player.send(Offer(1, Chips.of(chips)))
    assert player.refusal(Offer(1, Chips.of(5))).reason == "You are sending too quickly."
    assert relay.view(player.link).offers == [Chips.of(4)]
    relay.advance(1)
    player.send(Offer(1, Chips.of(6)))
    player.until(lambda view: view.offers == [Chips.of(6)])
    for _ in range(6):
        player.send(Offer(1, Chips.of(7)))
    while isinstance(reply := player.hear(), Refusal | Update):
        pass
    assert reply.cause is Cause.LIMIT


def test_pings_count_against_a_limit_too(start_relay):
    host = start_relay(max_message_rate=1).player()
    masked_ping = b"\x89\xfd" + bytes(4 + 125)
    host.socket.socket.sendall(masked_ping * 100)
    assert host.expect(protocol.Rejected).cause is Cause.LIMIT


def test_a_connection_that_says_nothing_is_sent_away(relay):
    wire = relay.knock()
    relay.advance(61)
    assert wire.rejection() is Cause.TRY_LATER


def test_tokens_cannot_be_tried_without_end(relay):
    wire = relay.knock()
    for _ in range(8):
        assert "Sign in" in wire.ask(protocol.Join("A" * 43, "newsboy")).reason
    assert wire.rejection() is Cause.SIGN_IN_NEEDED
    assert len(relay.relay.rooms) == 0


@pytest.mark.parametrize("limit", ["max_connections", "max_connections_per_address"])
def test_connections_are_limited_and_given_back(start_relay, limit):
    relay = start_relay(**{limit: 2})
    host = relay.player()
    spectator = relay.spectator(host.link)
    assert relay.spectator(host.link).answer.cause is Cause.LIMIT
    spectator.close()
    host.until(lambda view: view.spectators == 1)
    host.until(lambda view: view.spectators == 0)
    assert isinstance(relay.spectator(host.link).answer, Snapshot)


def test_sockets_that_never_ask_for_anything_give_way_oldest_first(start_relay):
    relay = start_relay(max_connections_per_address=1)
    address = (relay.address.host, relay.address.port)
    idle = [socket.create_connection(address) for _ in range(SPARE_SOCKETS + 1)]
    wait_until(lambda: len(relay.relay.visitors) == len(idle))
    assert isinstance(relay.player().answer, Snapshot)
    idle[0].settimeout(PATIENCE)
    assert idle[0].recv(1) == b""
    for one in idle:
        one.close()


@pytest.mark.parametrize("limit", ["max_rooms", "max_rooms_per_address"])
def test_rooms_are_limited_until_one_expires(start_relay, limit):
    relay = start_relay(waiting_minutes=1, **{limit: 1})
    host = relay.player()
    assert relay.player().answer.cause is Cause.LIMIT
    assert isinstance(relay.player(host.link).answer, Snapshot)
    relay.advance(62)
    assert isinstance(relay.player().answer, Snapshot)


def test_spectators_are_limited_but_never_keep_a_player_out(start_relay):
    relay = start_relay(max_spectators=2)
    link = relay.player().link
    relay.spectator(link)
    relay.dial(link, "watch").hear_json()
    assert relay.spectator(link).answer.cause is Cause.LIMIT
    assert relay.dial(link, "watch").rejection() is Cause.LIMIT
    assert relay.player(link).view.spectators == 2


def test_requests_are_limited_but_not_the_health_check(start_relay):
    relay = start_relay(max_requests_per_address=2)
    assert [relay.get("/").status for _ in range(3)] == [200, 200, 429]
    assert relay.knock().ask(protocol.SignIn()).cause is Cause.LIMIT
    assert relay.get("/healthz").status == 200
    relay.advance(31)
    assert relay.get("/").status == 200


def test_an_office_behind_one_address_is_within_the_default_limits(relay):
    for _ in range(10):
        assert len(started(relay, 6)) == 6


def test_a_stalled_reader_is_dropped_and_the_room_goes_on(start_relay):
    relay = start_relay(max_backlog_bytes=65536, max_message_rate=100_000)
    host = relay.player()
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    narrow.connect((relay.address.host, relay.address.port))
    relay.dial(host.link, "watch", sock=narrow, max_queue=1)
    host.until(lambda view: view.spectators == 1)
    for visitor in list(relay.relay.visitors):
        sending = visitor.transport.get_extra_info("socket")
        sending.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 2048)
    for number in range(3000):
        relay.advance(PICTURE_SECONDS)
        host.ask(ChangeAvatar("ab"[number % 2]))
        if host.view.spectators == 0:
            break
    assert host.view.spectators == 0


@pytest.mark.parametrize(("settings", "is_let_in"), [({}, False), (BEHIND_PROXY, True)])
def test_forwarded_addresses_count_only_from_a_trusted_proxy(start_relay, settings, is_let_in):
    relay = start_relay(settings=settings, max_connections_per_address=1)
    link = relay.player(**forwarded("192.0.2.1")).link
    other = relay.spectator(link, **forwarded("192.0.2.2"))
    assert isinstance(other.answer, Snapshot) == is_let_in
    assert relay.spectator(link, **forwarded("192.0.2.3, 192.0.2.1")).answer.cause is Cause.LIMIT


@pytest.mark.parametrize(
    ("peer", "headers", "address"),
    [
        ("192.0.2.9", ["192.0.2.1"], "192.0.2.9"),
        ("127.0.0.1", ["192.0.2.1", "192.0.2.2, 127.0.0.1"], "192.0.2.2"),
        ("::ffff:127.0.0.1", ["192.0.2.1:5000"], "192.0.2.1"),
        ("127.0.0.1", ["192.0.2.1, nonsense"], "127.0.0.1"),
        ("127.0.0.1", ["[2001:db8::7]:443"], "2001:db8::/64"),
        ("2001:db8::1:2:3:4", [], "2001:db8::/64"),
    ],
)
def test_where_a_connection_comes_from(peer, headers, address):
    assert AddressLimits(Settings(**BEHIND_PROXY), Clock()).address_of(peer, headers) == address


def test_allowances_that_have_refilled_are_forgotten():
    allowances = Allowances(2, 60)
    assert [allowances.take("a", 0) for _ in range(3)] == [True, True, False]
    assert allowances.take("b", 0)
    assert allowances.take("c", 61)
    assert len(allowances) == 1


def test_a_line_that_answers_is_kept_and_a_silent_one_is_dropped(relay):
    host = relay.player()
    (visitor,) = relay.relay.visitors

    for _ in range(3):
        relay.call(visitor.transport.pause_reading)
        relay.age_lines(PING_SECONDS - 1)
        assert not visitor.is_pinged
        relay.age_lines(1 + CHECK_GRID)
        assert visitor.is_pinged
        relay.call(visitor.transport.resume_reading)
        wait_until(lambda: not visitor.is_pinged)
    assert host.ask(Say("Still here")).events

    relay.call(visitor.transport.pause_reading)
    relay.age_lines(2 * PING_SECONDS - 1)
    assert not relay.call(visitor.transport.is_closing)
    relay.age_lines(1 + 3 * CHECK_GRID)
    wait_until(lambda: not relay.relay.visitors)


def test_a_line_that_keeps_talking_is_never_pinged(relay):
    host = relay.player()
    (visitor,) = relay.relay.visitors
    for avatar in "ababab":
        relay.call(visitor.transport.pause_reading)
        relay.age_lines(PING_SECONDS - 1)
        assert not visitor.is_pinged
        relay.call(visitor.transport.resume_reading)
        host.ask(ChangeAvatar(avatar))

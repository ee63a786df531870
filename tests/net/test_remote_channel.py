import re
import shutil
import socket
import ssl

import pytest
import trustme

from game.channels.remote import CONNECTING, NOT_SENT, RECONNECTING
from game.net import sockets
from game.net.client import Patience
from game.net.links import Link, RelayAddress, parse_link
from game.net.protocol import Cause
from game.room.messages import GiveUpSeat, Refusal, Rematch, RemoveMember, Say, Start
from game.store.sign_ins import FILE_NAME
from tests.relay.post_office import PostOffice
from tests.relay.rig import wait_until


def test_hosting_signs_in_by_itself_and_gives_the_link(relay, new_device):
    host, guest, spectator = new_device(), new_device(), new_device()
    guest.store.preferences.change(avatar="cloche")
    channel = host.host(relay.address)
    assert re.fullmatch(rf"{relay.address}/r/[a-z2-7]{{26}}", channel.link)
    guest.join(parse_link(channel.link))
    spectator.watch(parse_link(channel.link))
    host.until(lambda channel: channel.view.spectators == 1)
    assert channel.view == spectator.channel.view
    assert channel.view.host == channel.you
    assert channel.view.member(guest.channel.you).portrait == "cloche"
    assert (spectator.channel.you, spectator.sign_ins.tokens_at(str(relay.address))) == (None, {})
    assert not channel.can_pause


def test_a_dropped_line_shows_refuses_commands_and_comes_back_to_the_same_seat(
    start_relay, new_device
):
    relay, player = start_relay(), new_device()
    you = player.join(relay.player().link).you
    relay.stop()
    player.until(lambda channel: channel.status == RECONNECTING)
    player.send(Say("Into the void"))
    assert player.poll() == [Refusal(NOT_SENT)]
    start_relay(port=relay.address.port)
    player.settle().send(Say("Back again"), 0)
    channel = player.until(lambda channel: channel.view.lines)
    assert (channel.you, [line.text for line in channel.view.lines]) == (you, ["Back again"])


def test_a_line_that_goes_silent_is_noticed_and_a_quiet_room_is_not(relay, new_device, go_between):
    line, player = go_between(relay.address.port), new_device()
    patience = Patience(before_ping=0.01, for_pong=3, first_retry=0.02)
    player.join(Link(line.address, relay.player().link.room), patience)
    wait_until(lambda: line.sent_to_clients[0].count(b"\x8a\x04") > 3)
    assert (player.poll(), player.channel.status) == ([], None)
    line.is_silent = True
    player.until(lambda channel: channel.status == RECONNECTING)


def test_the_client_gives_up_in_the_end_and_can_be_told_to_try_again(start_relay, new_device):
    relay, player = start_relay(), new_device()
    link = relay.player().link
    you = player.join(link, Patience(first_retry=0.01, before_giving_up=0.05)).you
    relay.stop()
    assert player.until(lambda channel: channel.ended).cause is Cause.UNREACHABLE
    assert player.sign_ins.seat == str(link)
    start_relay(port=relay.address.port)
    player.channel.retry()
    assert (player.settle().ended, player.channel.you) == (None, you)


def test_trying_again_goes_on_trying(start_relay, new_device):
    relay, player = start_relay(), new_device()
    link = relay.player().link
    you = player.join(link).you
    (token,) = player.sign_ins.tokens_at(str(relay.address)).values()
    relay.player(link, token)
    player.until(lambda channel: channel.ended)
    relay.stop()
    player.channel.retry()
    assert player.until(lambda channel: channel.status != CONNECTING).status == RECONNECTING
    start_relay(port=relay.address.port)
    assert (player.settle().ended, player.channel.you) == (None, you)


def test_an_unreachable_relay_is_told_at_once(new_device):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        channel = new_device().host(RelayAddress(*deaf.getsockname()))
    assert (channel.cause, channel.link) == (Cause.UNREACHABLE, None)
    assert "cannot be reached" in channel.ended


def test_a_restarted_game_rejoins_its_seat(relay, new_device, tmp_path):
    before = new_device(tmp_path / "game")
    you = before.host(relay.address).you
    before.send(Start())
    before.until(lambda channel: channel.view.table)
    before.close()
    after = new_device(tmp_path / "game")
    assert after.join(parse_link(after.sign_ins.seat)).you == you


def test_a_room_that_is_gone_is_forgotten(relay, new_device):
    player, link = new_device(), Link(relay.address, "a" * 26)
    player.sign_ins.remember_seat(str(link))
    assert player.join(link).cause is Cause.UNKNOWN_ROOM
    assert player.sign_ins.seat is None


def test_a_started_room_offers_watching(relay, new_device):
    host, late = relay.player(), new_device()
    host.ask(Start())
    channel = late.join(host.link)
    assert (channel.cause, channel.cause.can_watch) == (Cause.STARTED, True)
    channel.watch_instead()
    assert (late.settle().ended, channel.you, channel.view.table.round) == (None, None, 1)


def test_a_removed_player_is_told_and_stays_away(relay, new_device):
    host, guest = relay.player(), new_device()
    host.send(RemoveMember(guest.join(host.link).you))
    assert guest.until(lambda channel: channel.ended).cause is Cause.REMOVED
    assert guest.sign_ins.seat is None


def test_giving_up_a_seat_gets_through_though_the_channel_is_closed_at_once(relay, new_device):
    host, guest = relay.player(), new_device()
    guest.join(host.link)
    guest.send(GiveUpSeat())
    guest.channel.close()
    host.until(lambda view: len(view.members) == 2)
    host.until(lambda view: len(view.members) == 1)
    assert guest.sign_ins.seat is None


def test_two_windows_on_one_account_do_not_fight(relay, new_device, tmp_path):
    first = new_device(tmp_path / "first")
    link = parse_link(first.host(relay.address).link)
    (tmp_path / "second").mkdir()
    shutil.copy(tmp_path / "first" / FILE_NAME, tmp_path / "second")
    second = new_device(tmp_path / "second")
    assert second.join(link).you == first.channel.you
    assert first.until(lambda channel: channel.ended).cause is Cause.REPLACED
    second.send(Say("Mine now"))
    second.until(lambda channel: channel.view.lines)


def test_a_token_that_the_relay_has_forgotten_is_replaced(relay, new_device):
    host, guest = relay.player(), new_device()
    guest.sign_ins.keep_token(str(relay.address), host.greeting.relay, "A" * 43)
    assert guest.join(host.link).you
    assert guest.sign_ins.tokens_at(str(relay.address))[host.greeting.relay] != "A" * 43


def test_rounds_are_filed_even_when_a_rematch_arrives_in_the_same_poll(relay, new_device):
    host, guest = relay.player(), new_device()
    guest.join(host.link)
    host.send(Start())
    guest.until(lambda channel: channel.view.table)
    room = relay.live(host.link).room
    relay.advance(600, until=lambda: room.view.is_over)
    host.send(Rematch(1))
    host.until(lambda view: view.game == 2)
    guest.until(lambda channel: channel.view.game == 2)
    assert (guest.store.rounds_played(), guest.sign_ins.seat) == (20, str(host.link))
    host.send(Start())
    host.until(lambda view: view.table)
    relay.advance(600, until=lambda: room.view.is_over)
    guest.until(lambda channel: channel.view.is_over)
    assert (guest.store.rounds_played(), guest.sign_ins.seat) == (40, None)


def test_a_report_is_confirmed(relay, new_device):
    host, spectator = relay.player(), new_device()
    host.ask(Say("Something rude"))
    spectator.watch(host.link).report(1)
    spectator.until(lambda channel: channel.reported == {1})


@pytest.mark.parametrize("text", ["\ud800", "W" * 2000, "W" * 9000], ids=len)
def test_chat_that_cannot_go_is_refused_and_the_line_stays_up(relay, new_device, text):
    host = new_device()
    host.host(relay.address).send(Say(text), 0)
    host.until(lambda channel: isinstance(host.messages[-1], Refusal))
    assert host.channel.status is None


def test_signing_in_by_email(start_relay, new_device):
    with PostOffice() as post:
        relay, host = start_relay(settings=post.settings()), new_device()
        channel = host.host(relay.address)
        assert channel.cause.needs_email
        channel.request_code("not an address")
        assert host.settle().cause is Cause.BAD_EMAIL
        channel.request_code("ada@example.com")
        assert host.settle().cause is Cause.CODE_NEEDED
        channel.submit_code("1234")
        assert host.settle().cause is Cause.WRONG_CODE
        channel.submit_code(post.code())
        assert host.settle().you
        assert host.host(relay.address).you
        assert len(post.letters) == 1


def test_a_code_that_did_not_get_through_is_sent_again(start_relay, new_device, go_between):
    with PostOffice() as post, socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        relay, host = start_relay(settings=post.settings()), new_device()
        ports = [relay.address.port]
        channel = host.host(go_between(None, choose_port=lambda _: ports[-1]).address)
        channel.request_code("ada@example.com")
        assert host.settle().cause is Cause.CODE_NEEDED
        ports.append(deaf.getsockname()[1])
        channel.submit_code(post.code())
        assert host.settle().cause is Cause.UNREACHABLE
        ports.pop()
        channel.retry()
        assert host.settle().you
        assert len(post.letters) == 1


def test_wss_through_a_tls_proxy_only_with_a_trusted_certificate(
    relay, new_device, go_between, monkeypatch
):
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    proxy, host = go_between(relay.address.port, tls=tls), new_device()
    assert "certificate" in host.host(proxy.address).ended
    with authority.cert_pem.tempfile() as bundle:
        monkeypatch.setattr(sockets.certifi, "where", lambda: bundle)
        monkeypatch.setattr(sockets, "tls_context", sockets.tls_context.__wrapped__)
        assert host.host(proxy.address).link.startswith("https://127.0.0.1:")


def test_a_web_proxy_is_not_used_for_a_local_relay(relay, new_device, go_between, monkeypatch):
    requests = []
    web_proxy = go_between(
        None, choose_port=lambda request: requests.append(request) or relay.address.port
    )
    for name in ("http_proxy", "https_proxy"):
        monkeypatch.setenv(name, str(web_proxy.address))
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    assert new_device().host(relay.address).you
    assert requests == []


def test_a_proxy_can_spread_rooms_over_relays_by_their_path(
    start_relay, new_device, go_between, tmp_path
):
    relays = [start_relay(tmp_path / name) for name in "ab"]

    def by_room(request):
        return relays[request.split(b"/")[2][0] % 2].address.port

    proxy, host, seats = go_between(None, choose_port=by_room), new_device(), {}
    while not all(len(relay.relay.rooms) for relay in relays):
        channel = host.host(proxy.address)
        seats[channel.link] = channel.you
    assert {link: host.join(parse_link(link)).you for link in seats} == seats
    assert len(host.sign_ins.tokens_at(str(proxy.address))) == 2

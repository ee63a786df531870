"""What one address uses up is never another's loss, nor a seat holder's."""

import asyncio
import errno

import pytest

from game.net import protocol
from game.net.protocol import Cause, CodeSent, Join, RequestCode, SignIn
from game.relay.address_limits import SPARE_SOCKETS
from game.relay.event_loop import accept_patiently
from game.relay.rooms import IDLE_ROOMS_FACTOR
from game.relay.turns import Turns
from game.room.messages import ChangeAvatar, GiveUpSeat, Refusal, Say, Snapshot
from game.room.room import Room
from tests.relay.post_office import PostOffice
from tests.relay.rig import wait_until
from tests.relay.tables import started
from tests.relay.test_limits import BEHIND_PROXY, forwarded


def is_in(wire):
    return isinstance(wire.answer, Snapshot)


def leave(relay, wire):
    wire.close()
    wait_until(lambda: not relay.live(wire.link).players)


@pytest.mark.parametrize("limit", ["max_connections", "max_connections_per_address"])
def test_a_seat_holder_gets_back_past_spectators_and_the_newest_gives_way(start_relay, limit):
    relay = start_relay(**{limit: 3})
    (player,) = started(relay, 1)
    leave(relay, player)
    spectators = [relay.spectator(player.link) for _ in range(3)]
    assert is_in(relay.player(player.link, player.token))
    assert spectators[-1].rejection() is Cause.LIMIT


def test_a_new_player_takes_a_spectators_place_but_never_a_players(start_relay):
    relay = start_relay(max_connections_per_address=2)
    link = relay.player().link
    spectator = relay.spectator(link)
    assert is_in(relay.player(link))
    assert spectator.rejection() is Cause.LIMIT
    wait_until(lambda: len(relay.relay.visitors) == 2)
    assert relay.knock(link).ask(SignIn()).cause is Cause.LIMIT


def test_a_seat_holder_gets_back_past_other_players_and_their_own_dead_line(start_relay):
    relay = start_relay(max_connections_per_address=2)
    host, elsewhere = relay.player(), relay.player()
    assert is_in(relay.player(host.link, host.token))
    assert host.rejection() is Cause.REPLACED
    assert relay.player(elsewhere.link, host.token).answer.cause is Cause.LIMIT


def test_a_seat_holder_gets_the_page_and_the_seat_past_the_limit_on_requests(start_relay):
    relay = start_relay(max_requests_per_address=1)
    host = relay.player()
    assert relay.get("/").status == 429
    for path in (f"/r/{host.link.room}", "/static/page.js", "/static/page.css"):
        assert relay.get(path).status == 200
    assert relay.get(f"/r/{'a' * 26}").status == 429
    assert is_in(relay.player(host.link, host.token))


def test_those_who_crowd_the_door_past_the_limit_cannot_block_it(start_relay):
    relay = start_relay(settings=BEHIND_PROXY, max_connections_per_address=1)
    office = forwarded("192.0.2.1")
    host = relay.player(**office)
    crowd = [relay.knock(host.link, **office) for _ in range(SPARE_SOCKETS)]
    assert is_in(relay.player(host.link, host.token, **office))
    assert crowd[0].rejection() is Cause.LIMIT


def test_sign_ins_that_never_sat_down_are_given_back_and_leave_no_account(start_relay):
    relay = start_relay(max_sign_ins_per_address=2)
    host = relay.player()
    unused = [relay.knock().ask(SignIn()).token for _ in range(5)]
    assert is_in(relay.player(host.link))
    assert relay.knock().ask(SignIn()).cause is Cause.LIMIT
    assert isinstance(relay.knock().ask(Join(unused[-1], "halo")), Refusal)
    query = "SELECT count(*) FROM accounts"
    assert relay.call(lambda: relay.database.execute(query).fetchone()) == (2,)


@pytest.mark.parametrize("limit", ["max_rooms", "max_rooms_per_address"])
def test_rooms_that_were_opened_and_given_up_are_given_back(start_relay, limit):
    relay = start_relay(**{limit: 1})
    for _ in range(2 * IDLE_ROOMS_FACTOR):
        host = relay.player()
        host.send(GiveUpSeat())
        assert host.rejection() is Cause.LEFT


def test_a_room_whose_host_is_away_keeps_no_neighbour_out_and_is_not_taken(start_relay):
    relay = start_relay(max_rooms_per_address=1)
    hosts = []
    for _ in range(IDLE_ROOMS_FACTOR):
        hosts.append(relay.player())
        leave(relay, hosts[-1])
    assert relay.player().answer.cause is Cause.LIMIT
    leave(relay, relay.player(token=hosts[-1].token))
    assert relay.knock(hosts[-1].link).greeting.cause is Cause.UNKNOWN_ROOM
    assert is_in(relay.player(hosts[0].link, hosts[0].token))


def test_a_room_is_not_taken_back_for_an_address_that_is_refused_anyway(start_relay):
    relay = start_relay(settings=BEHIND_PROXY, max_rooms_per_address=1)
    neighbour = relay.player(**forwarded("203.0.113.9"))
    neighbour.send(GiveUpSeat())
    assert neighbour.rejection() is Cause.LEFT
    assert is_in(relay.player())
    assert relay.player().answer.cause is Cause.LIMIT
    assert is_in(relay.player(neighbour.link))


def test_one_network_cannot_use_up_anothers_codes(start_relay):
    with PostOffice() as post:
        relay = start_relay(settings=post.settings() | BEHIND_PROXY, max_codes_per_email=2)

        def ask(address):
            return relay.knock(**forwarded(address)).ask(RequestCode("ada@example.com"))

        assert [type(ask("192.0.2.1")) for _ in range(30)].count(CodeSent) == 2
        assert isinstance(ask("192.0.2.2"), CodeSent)


def test_a_flood_from_one_address_lets_another_rooms_command_through(start_relay, monkeypatch):
    relay = start_relay(settings=BEHIND_PROXY)
    flooders = [relay.player(**forwarded("192.0.2.1")) for _ in range(10)]
    other = relay.player(**forwarded("192.0.2.2"))
    relay.advance(2)
    heard, handle = [], Room.handle

    def note(room, account, command, now):
        heard.append(type(command))
        return handle(room, account, command, now)

    def send_all():
        """On the relay's own thread, so that it all arrives before any is read."""
        for wire in flooders:
            for number in range(60):
                wire.send(ChangeAvatar("ab"[number % 2]))
        other.send(Say("Still here"))

    monkeypatch.setattr(Room, "handle", note)
    relay.call(send_all)
    wait_until(lambda: len(heard) == 601)
    assert heard.index(Say) < 20


def test_an_address_gets_its_share_of_each_pass_and_pays_back_what_it_overspent():
    done = []

    def work(name, cost):
        return lambda: (done.append(name) or cost, False)

    async def passes():
        turns = Turns(share=2)
        for name, cost in (("a", 1), ("b", 5), ("c", 1), ("d", 1), ("e", 1)):
            turns.ask("busy", work(name, cost))
        turns.ask("quiet", work("z", 1))
        for _ in range(5):
            done.append("|")
            await asyncio.sleep(0)

    asyncio.run(passes())
    assert "".join(done) == "abz|||cd|e|"


def test_a_long_message_in_many_slices_arrives_whole_and_in_order(relay):
    host = relay.player()
    for letter in "ab":
        host.send(
            protocol.encode(Say(letter * 280))
            .decode()
            .replace(letter * 2, f"\\u00{ord(letter):x}" * 2)
        )
    host.until(lambda view: len(view.lines) == 2)
    assert [line.text for line in host.view.lines] == ["a" * 280, "b" * 280]


def test_a_client_that_resets_while_being_accepted_does_not_end_the_listening():
    name_deleted = OSError(errno.EINVAL, "The specified network name is no longer available")
    name_deleted.winerror = 64
    outcomes = [name_deleted, ConnectionResetError(), "a client", OSError(errno.EBADF, "closed")]

    async def accept():
        if isinstance(outcome := outcomes.pop(0), OSError):
            raise outcome
        return outcome

    assert asyncio.run(accept_patiently(accept)) == "a client"
    with pytest.raises(OSError, match="closed"):
        asyncio.run(accept_patiently(accept))

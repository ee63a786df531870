"""What the game's client does with a relay that can do more than the first release."""

from game.channels.remote import RemoteChannel
from game.net.links import Link, new_opening, room_id_for
from game.net.protocol import Cause, DrawName, Feature, Ping, Pong, SignIn
from game.relay.names import NAMES
from game.room.messages import AddBot, Offer, Rematch, Start
from game.store.history import list_games
from rules.chips import Chips
from tests.relay.post_office import PostOffice
from tests.relay.tables import finished


def own_name(channel):
    return channel.view.member(channel.you).name


def test_a_drawn_name_is_kept_on_that_relay_and_asked_of_a_new_one(
    start_relay, relay, new_device, tmp_path
):
    device = new_device(tmp_path / "device")
    first = own_name(device.host(relay.address))
    assert device.channel.features == set(Feature)
    device.channel.draw_name()
    drawn = own_name(device.until(lambda channel: own_name(channel) != first))
    assert drawn in NAMES
    assert own_name(device.host(relay.address)) == drawn
    device.close()
    other = start_relay(tmp_path / "other")
    assert own_name(new_device(tmp_path / "device").host(other.address)) == drawn


def test_a_name_cannot_be_typed_or_shared(relay):
    host = relay.player()
    for wish in ("Anything I like", host.view.members[0].name):
        token = relay.knock(host.link).ask(SignIn(wish)).token
        name = relay.player(host.link, token).view.members[-1].name
        assert name in NAMES
        assert name != wish


def test_a_mute_follows_a_drawn_name(relay, new_device):
    host = relay.player()
    device, name = new_device(), host.view.members[0].name
    device.join(host.link).muted.add(name)
    host.send(DrawName(name))
    channel = device.until(lambda channel: channel.view.members[0].name != name)
    assert channel.view.members[0].name in channel.muted


def test_anyone_in_a_room_can_ping_it(relay):
    assert relay.spectator(relay.player().link).ask(Ping()) == Pong()


def test_a_screen_opens_its_room_and_comes_back_to_it(start_relay, relay, new_device):
    device, opening = new_device(), new_opening()
    link = Link(relay.address, room_id_for(opening))
    device.channel = RemoteChannel(
        link, device.store, device.sign_ins, wants_seat=False, opening=opening, is_screen=True
    )
    assert (device.settle().you, device.channel.is_host) == (None, True)
    relay.stop()
    device.until(lambda channel: channel.status)
    start_relay(port=relay.address.port)
    device.settle()
    device.send(AddBot("ines"))
    assert device.until(lambda channel: channel.view.members).view.has_screen


def test_a_game_that_ended_while_away_is_handed_over_and_filed(relay, new_device, tmp_path):
    host = relay.player()
    device = new_device(tmp_path / "device")
    device.join(host.link)
    host.send(Start())
    device.until(lambda channel: channel.view.table)
    device.send(Offer(1, Chips.of(10)))
    device.until(lambda channel: any(channel.view.offers))
    device.close()
    host.until(lambda view: view.table and not view.member(2).is_present)
    finished(relay, [host])
    ending = host.view.copy()
    host.send(Rematch(1))
    host.send(Start())
    host.until(lambda view: view.game == 2 and view.table)
    device = new_device(tmp_path / "device")
    channel = device.join(host.link)
    assert channel.cause is Cause.STARTED
    assert (channel.missed.you, channel.missed.view.record()) == (2, ending.record())
    (filed,) = device.store.attempt(lambda database: list_games(database, 0, 9), [])
    assert (filed.rounds, filed.is_over) == (20, True)


def test_a_started_room_says_so_before_asking_for_an_address(start_relay, new_device):
    with PostOffice() as post:
        relay = start_relay(settings=post.settings() | {"public_url": "https://cards.test"})

        def sign_in(device):
            device.channel.request_code("ada@example.com")
            device.settle().submit_code(post.code())
            return device.settle()

        host, other = new_device(), new_device()
        host.host(relay.address)
        link = sign_in(host).dialled
        assert b"sign in at https://cards.test:" in post.letters[0].content
        host.send(Start())
        host.until(lambda channel: channel.view.table)
        assert (other.join(link).cause, other.channel.may_sign_in) == (Cause.STARTED, True)
        assert sign_in(other).you == 1

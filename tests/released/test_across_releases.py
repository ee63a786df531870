"""The first release's real code and this tree's, in the same rooms."""

from contextlib import ExitStack, closing

import msgspec
import pytest

from game.net.links import parse_link
from game.net.protocol import Cause
from game.room.messages import AddBot, Rematch, Start
from rules.replay import result_of
from tests.released.guests import Client, manual_s_bot, window
from tests.released.release import WORKING_TREE, finished

ROUNDS = 20


@pytest.fixture
def held():
    with ExitStack() as held:
        yield held


@pytest.fixture
def new_client(held):
    return lambda: held.enter_context(closing(Client()))


def check_whole(view):
    """Its record obeys the rules, and every player bet in every round."""
    record = view.record()
    result_of(record)
    players = [view.seat_of(player.id) for player in view.players]
    assert view.is_over
    assert len(record.rounds) == ROUNDS
    assert all(played.bets[seat] for played in record.rounds for seat in players)
    return msgspec.json.decode(msgspec.json.encode(record))


def play_with(client, host, guest):
    """One whole game, of which the guest at its window has the same record."""
    guest.order("play")
    host.send(Start())
    client.play()
    shown = guest.answer()
    assert shown["value"] == check_whole(client.view)
    assert shown["filed"] == ROUNDS * client.view.game


@pytest.mark.parametrize("has_screen", [False, True], ids=["a player hosts", "a screen hosts"])
def test_the_released_game_and_bot_play_a_game_and_a_rematch_on_this_relay(
    release, tmp_path, held, new_client, has_screen
):
    relay = held.enter_context(WORKING_TREE.relay(tmp_path))
    host = client = new_client()
    link = parse_link((host.present(relay) if has_screen else host.host(relay)).link)
    if has_screen:
        (client := new_client()).join(link)
    old = held.enter_context(window(release, link))
    host.send(AddBot("vera"))

    for game in (1, 2):
        bot = held.enter_context(release.python("-c", manual_s_bot(release), link))
        client.await_players(3)
        bot_member = max(player.id for player in client.view.players)
        name = client.view.member(client.channel.you).name
        client.channel.draw_name()
        client.until(lambda channel, name=name: channel.view.member(channel.you).name != name)

        play_with(client, host, old)
        stack = client.view.table.seats[client.view.seat_of(bot_member)].stack
        assert finished(bot) == f"Finished with {stack.number:g} chips.\n"
        assert (client.view.game, client.view.has_screen) == (game, has_screen)
        client.await_players(2)
        if game == 1:
            # Under a screen the old game asks first. Otherwise it follows the host.
            if not has_screen:
                host.send(Rematch(1))
                host.until(lambda channel: channel.view.game == 2)
            old.ask("rematch")
            client.until(lambda channel: channel.view.game == 2)
            assert not client.view.member(old.member).is_asked, "it has no way to answer"
    host.poll()
    assert client.refusals() == host.refusals() == []


def test_this_game_plays_a_game_and_a_rematch_on_the_released_relay(
    release, tmp_path, held, new_client
):
    relay = held.enter_context(release.relay(tmp_path))
    host = new_client()
    new = held.enter_context(window(WORKING_TREE, parse_link(host.host(relay).link)))
    play_with(host, host, new)
    host.send(Rematch(1))
    host.until(lambda channel: channel.view.game == 2)
    new.ask("rematch")
    play_with(host, host, new)
    assert (host.view.game, host.refusals()) == (2, [])


def test_this_game_is_told_what_the_released_relay_cannot_do(release, tmp_path, held, new_client):
    relay = held.enter_context(release.relay(tmp_path))
    screen = new_client().present(relay)
    assert screen.cause is Cause.VERSION
    assert "shared screen" in screen.ended

    player = new_client()
    assert not player.host(relay).features
    player.channel.draw_name()
    player.until(lambda _: player.refusals())
    (reason,) = player.refusals()
    assert "relay" in reason
    assert "name" in reason
    player.send(Start())
    player.until(lambda channel: channel.view.table)


def test_a_room_under_way_on_the_released_relay_resumes_on_this_one(release, tmp_path, new_client):
    player = new_client()
    with release.relay(tmp_path) as relay:
        player.host(relay)
        player.send(AddBot("vera"))
        player.send(Start())
        player.play(until_round=5)
        before, member = player.view.copy(), player.channel.you
    player.until(lambda channel: channel.status)

    with WORKING_TREE.relay(tmp_path, relay.port):
        player.settle()
        assert (player.channel.ended, player.channel.you) == (None, member)
        assert (player.view.table, player.view.members) == (before.table, before.members)
        player.play()
        check_whole(player.view)
        assert player.view.ledger.recent[: len(before.ledger.recent)] == before.ledger.recent
        player.send(Rematch(1))
        player.until(lambda channel: channel.view.game == 2)

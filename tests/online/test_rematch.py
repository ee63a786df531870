"""Between two games: who is asked, who has answered, and results that were missed."""

import socket
from contextlib import closing

import pytest

from game.channels.remote import LOST_THE_SEAT
from game.net.links import Link
from game.room.messages import Offer, Ready, Rematch, Start
from rules.chips import Chips
from scenes.results.review import Review
from scenes.results.screen import MISSED, Results
from scenes.table_scene import TableScene
from scenes.waiting_room import WaitingRoom
from tests.online.player import LONGER_THAN_A_GAME, Player, check_screen, finish
from tests.relay.go_between import GoBetween


@pytest.fixture
def host(game, relay):
    """Another player, with the game a guest at the results."""
    host = relay.player()
    game.join(host.link)
    host.send(Start())
    finish(game, relay)
    host.catch_up()
    return host


def is_asked(relay, game):
    return relay.view(game.link).member(game.channel.you).is_asked


def test_a_player_can_open_a_rematch(game, host):
    game.click("Rematch")
    game.reach(WaitingRoom)
    assert not game.sees("while you were away")
    game.start()
    assert (game.channel.view.game, len(game.channel.view.players)) == (2, 2)


def test_the_question_lasts_until_it_is_answered(game, relay, host):
    host.send(Rematch(1))
    game.read("has opened a rematch. Play again?")
    game.advance(120, step=10)
    assert (game.sees("Play again?"), is_asked(relay, game)) == (True, True)
    check_screen(game)
    game.click("Rematch")
    game.reach(WaitingRoom)
    game.until(lambda: not is_asked(relay, game))


def test_declining_frees_the_seat(game, host):
    host.send(Rematch(1))
    game.read("Play again?")
    game.click("No thanks")
    assert game.is_in_lobby
    host.until(lambda view: len(view.members) == 1)


@pytest.mark.parametrize("is_replaying", [False, True])
def test_a_reader_is_asked_and_reminded_and_never_pulled_to_the_table(
    game, relay, host, is_replaying
):
    game.click("Review")
    assert type(game.top) is Review
    if is_replaying:
        game.router.replay(game.channel.view.record())
    reading = game.top
    host.send(Rematch(1))
    game.read("Play again?")
    check_screen(game)
    game.press("enter")
    game.advance(60, step=10)
    assert (game.top, game.sees("A rematch is open")) == (reading, True)
    host.send(Start())
    game.read("you sit out until you join")
    assert (reading in game.stack, is_asked(relay, game)) == (True, True)
    game.click("Join the rematch")
    game.reach(TableScene)
    game.until(lambda: not is_asked(relay, game))
    assert not game.sees("Go back to answer")


def test_a_start_leaves_an_unanswered_player_at_the_results(game, host):
    host.send(Rematch(1))
    host.send(Start())
    game.read("The rematch has started")
    assert type(game.top) is Results
    check_screen(game)


def test_the_host_sees_who_has_answered_and_confirms_an_early_start(game, relay, new_device):
    link = game.host(relay)
    keen, reading = new_device(), new_device()
    keen.join(link)
    name = reading.join(link).view.member(reading.channel.you).name
    game.start()
    finish(game, relay)
    game.click("Rematch")
    game.reach(WaitingRoom)
    game.until(lambda: game.texts().count("Has not answered") == 2)
    keen.send(Rematch(1))
    game.until(lambda: game.texts().count("Has not answered") == 1)
    check_screen(game)
    game.click("Start")
    assert game.sees(f"{name} has not answered")
    game.press("enter")
    assert relay.view(link).table is None
    game.click("Start", "Start anyway")
    game.reach(TableScene)


def test_the_tally_shows_at_the_results_and_in_the_waiting_room(game, relay):
    game.host(relay)
    game.start()
    game.advance(0.3)
    game.click("Chip 10", "Ready")
    game.until(lambda: game.channel.view.ready[0])
    finish(game, relay)
    assert "Titles: 1" in game.texts()
    game.click("Rematch")
    game.reach(WaitingRoom)
    assert "Titles: 1" in game.texts()


def test_a_banned_seat_is_listed_below_the_podium(game, relay):
    link = game.host(relay)
    rogue = relay.player(link)
    game.start()
    rogue.until(lambda view: view.table)
    rogue.send(Offer(1, Chips.of(10)))
    rogue.send(Ready(1))
    rogue.catch_up()
    relay.advance(60)
    relay.ban(link, rogue.you)
    finish(game, relay)
    assert game.sees("Unranked: banned")
    assert not {"1st", "2nd"} & set(game.texts())


def play_on_to_a_rematch(relay, host, has_started):
    host.until(lambda view: view.table and not all(one.is_present for one in view.members))
    relay.advance(LONGER_THAN_A_GAME)
    host.send(Rematch(1))
    if has_started:
        host.send(Start())
    host.catch_up()


def see_the_missed_results_and_go_on(game, has_started):
    game.reach(Results)
    game.read(LOST_THE_SEAT if has_started else MISSED)
    assert (game.top.view.game, game.sees("Final standings")) == (1, True)
    if has_started:
        game.read("already started")
        game.click("Rematch", "Watch")
        game.reach(TableScene)
    else:
        check_screen(game)
        game.click("Rematch")
        game.reach(WaitingRoom)
    assert (game.channel.view.game, game.channel.you is None) == (2, has_started)


@pytest.mark.parametrize("has_started", [False, True])
def test_a_player_whose_line_was_down_sees_the_results_that_they_missed(game, relay, has_started):
    host = relay.player()
    ports = [relay.address.port]
    with closing(GoBetween(None, choose_port=lambda _: ports[-1])) as line, socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        game.join(Link(line.address, host.link.room))
        host.send(Start())
        game.reach(TableScene)
        ports.append(deaf.getsockname()[1])
        line.cut()
        play_on_to_a_rematch(relay, host, has_started)
        ports.pop()
        see_the_missed_results_and_go_on(game, has_started)


@pytest.mark.parametrize("has_started", [False, True])
def test_so_does_one_whose_game_was_closed(tmp_path, relay, has_started):
    host, folder = relay.player(), tmp_path / "game"
    with Player(folder=folder) as game:
        game.join(host.link)
        host.send(Start())
        game.reach(TableScene)
    play_on_to_a_rematch(relay, host, has_started)
    with Player(folder=folder) as game:
        see_the_missed_results_and_go_on(game, has_started)

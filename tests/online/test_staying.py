"""Dropped lines, restarts, leaving, hosting on this computer, and rematches."""

import socket
import subprocess
import sys
from contextlib import closing

import pygame
import pytest

from game.net.protocol import Cause
from game.room.messages import Rematch, Start
from scenes.online.screen import PlayOnline
from scenes.results.screen import Results
from scenes.table_scene import TableScene
from scenes.waiting_room import WaitingRoom
from tests.online.player import LONGER_THAN_A_GAME, Player, check_screen, finish
from tests.paths import CHECKOUT
from tests.relay.go_between import GoBetween
from tests.relay.rig import Wire


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "game"


@pytest.fixture
def seat(folder, relay):
    """The link and the member id of a player whose game closed at the table."""
    with Player(folder=folder) as game:
        game.host(relay)
        game.start()
        return game.link, game.channel.you


def leave_table(game):
    game.press("escape")
    game.click("Leave the table")


def test_a_dropped_line_shows_and_mends_itself(game, relay, start_relay):
    game.host(relay)
    game.start()
    you = game.channel.you
    relay.stop()
    game.read("Reconnecting")
    start_relay(port=relay.address.port)
    game.until(lambda: not game.sees("Reconnecting"))
    assert (type(game.top), game.channel.you, game.channel.ended) == (TableScene, you, None)


def test_a_player_who_sat_out_can_change_their_mind_while_the_window_is_open(game, relay):
    other = relay.player(game.host(relay))
    game.start()
    game.advance(0.3)
    seat = game.top.stage.seat
    game.click("Sit out")
    other.until(lambda view: view.table and view.ready[seat])
    game.until(lambda: not game.widget("Sit out").enabled)
    game.click("Chip 25")
    other.until(lambda view: not view.ready[seat])
    game.click("Ready")
    other.until(lambda view: view.ready[seat] and view.offers[seat].whole == 25)


def test_a_restarted_game_goes_back_to_its_seat(folder, seat):
    with Player(folder=folder) as game:
        game.reach(TableScene)
        assert (game.link, game.channel.you) == seat


def test_who_left_on_purpose_is_offered_the_seat_and_not_dragged_back(folder, seat):
    with Player(folder=folder) as game:
        game.reach(TableScene)
        leave_table(game)
        assert "Rejoin" in game.names
    with Player(folder=folder) as game:
        assert game.is_in_lobby
        game.click("Play online")
        assert type(game.top) is PlayOnline
        check_screen(game)
        game.click("Back", "Rejoin")
        game.reach(TableScene)
        assert (game.link, game.channel.you) == seat
    with Player(folder=folder) as game:
        game.reach(TableScene)


def test_a_dead_relay_is_tried_at_one_launch_and_can_be_forgotten(folder, relay, seat):
    relay.stop()
    with Player(folder=folder) as game:
        game.read("cannot be reached")
        game.press("escape")
    with Player(folder=folder) as game:
        assert game.is_in_lobby
        game.click("Rejoin")
        game.read("cannot be reached")
        game.click("Forget this room")
        assert "Rejoin" not in game.names
        game.click("Back")
        assert "Rejoin" not in game.names


def test_a_window_that_cannot_save_still_offers_the_seat(game, relay):
    game.host(relay)
    game.start()
    leave_table(game)
    game.click("Play online", "Rejoin")
    game.reach(TableScene)


def test_a_host_who_pastes_their_public_invitation_gets_their_own_seat(game, start_relay):
    ports = []
    with closing(GoBetween(None, choose_port=lambda _: ports[0])) as public:
        relay = start_relay(settings={"public_url": str(public.address)})
        ports.append(relay.address.port)
        link = game.host(relay)
        game.start()
        you = game.channel.you
        leave_table(game)
        game.join(link, screen=TableScene)
        assert (link.relay, game.channel.you) == (public.address, you)
        assert game.router.online.seat.sign_ins.tokens_at(str(public.address)) == {}


def test_leaving_the_waiting_room_frees_the_seat(folder, relay):
    host = relay.player()
    with Player(folder=folder) as game:
        game.join(host.link)
        host.until(lambda view: len(view.members) == 2)
        game.click("Leave", "Leave")
        host.until(lambda view: len(view.members) == 1)
        assert "Rejoin" not in game.names


@pytest.mark.parametrize("has_started", [False, True])
def test_a_host_on_this_computer_is_warned_before_ending_the_room(game, has_started):
    game.click("Play online", "Host here")
    game.reach(WaitingRoom)
    link = game.link
    guest = Wire(link)
    try:
        guest.ask('{"type": "Hello", "version": 1}')
        guest.ask('{"type": "Watch"}')
        if has_started:
            game.start()
        leave = leave_table if has_started else lambda game: game.click("Leave")
        leave(game)
        assert game.sees("it ends for everyone")
        game.press("enter")
        assert game.top.channel is game.channel
        leave(game)
        game.click("End it")
        assert game.is_in_lobby
        assert guest.rejection() is Cause.CLOSED
    finally:
        guest.close()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((link.relay.host, link.relay.port)).close()


def test_quitting_asks_only_a_host_on_this_computer(game, relay):
    game.host()
    room = game.top
    room.confirm_leaving(game.app.quit)
    room.confirm_leaving(game.app.quit)
    assert (game.app.running, len(game.stack)) == (True, 2)
    game.click("End it")
    assert not game.app.running
    game.app.running = True
    game.host(relay)
    game.top.confirm_leaving(game.app.quit)
    assert not game.app.running


def quit_from_the_menu(game):
    game.press("escape")
    game.click("Quit")


def restart_from_the_settings(game):
    game.press("escape")
    game.click("Settings")
    game.router.new_solo(0)


def close_the_window(game):
    game.frame(pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT))


@pytest.mark.parametrize("go", [quit_from_the_menu, restart_from_the_settings, close_the_window])
def test_every_other_way_out_warns_a_host_too(game, go):
    game.host()
    game.start()
    room = game.channel
    go(game)
    assert game.sees("it ends for everyone")
    assert (game.app.running, game.channel) == (True, room)
    game.click("End it")
    assert (game.app.running, game.channel) != (True, room)


def test_a_computer_that_cannot_host_says_why(game):
    def refuse():
        raise OSError("This computer cannot host a room: no network.")

    game.start_relay = refuse
    game.click("Play online", "Host here")
    assert game.sees("cannot host a room: no network")


def test_rematch_offers_a_way_back_into_a_room_that_has_let_go(game, relay):
    link = game.host(relay)
    game.start()
    finish(game, relay)
    (token,) = game.router.online.seat.sign_ins.tokens_at(str(relay.address)).values()
    relay.player(link, token)
    game.until(lambda: game.channel.ended)
    game.click("Rematch")
    assert game.names == ["Play here", "Watch", "Back to the lobby"]
    game.click("Play here")
    game.until(lambda: type(game.top) is Results, step=0.5)
    game.click("Rematch")
    game.reach(WaitingRoom)


def test_a_spectator_is_taken_along_to_the_rematch(game, relay):
    host = relay.player()
    game.join(host.link, watch=True)
    host.send(Start())
    finish(game, relay)
    host.send(Rematch(1))
    host.send(Start())
    game.reach(TableScene)
    assert (game.channel.view.game, game.channel.you) == (2, None)


def test_a_spectator_can_take_a_seat_in_the_rematch(game, relay):
    host = relay.player()
    game.join(host.link, watch=True)
    host.send(Start())
    finish(game, relay)
    game.click("Rematch")
    host.send(Rematch(1))
    game.reach(WaitingRoom)
    game.click("Take a seat")
    game.until(lambda: game.channel.you is not None)
    assert len(relay.view(host.link).players) == 2


def test_a_rematch_opened_during_the_last_look_still_shows_the_results(game, relay):
    host = relay.player()
    game.join(host.link)
    host.send(Start())
    game.reach(TableScene)
    relay.advance(LONGER_THAN_A_GAME)
    host.send(Rematch(1))
    game.until(lambda: game.channel.view.game == 2)
    game.until(lambda: type(game.top) is Results, step=0.1)
    assert game.top.view.game == 1


OFFLINE_PLAY = """
import sys
opened = []
sys.addaudithook(lambda event, _: event == "socket.__new__" and opened.append(event))
from pathlib import Path
from scenes.navigator import Place
from scenes.router import Router
from tests.driver import Driver
with Driver((1024, 600), folder=Path(sys.argv[1])) as game:
    game.router = Router(game.app, game.store, game.mixer, 1, start_relay=sys.exit)
    game.router.open()
    game.frame()
    assert game.sees("Play online")
    game.press("enter")
    game.advance(1, step=0.25)
    game.press("enter")
    game.advance(4, step=0.5)
    game.router.go(Place.LOBBY)
    game.click("Tournament", "Start")
    game.advance(1, step=0.25)
    assert game.sees("Live standings")
network = ("websockets", "game.net", "game.relay", "game.channels.remote", "scenes.online.desk")
print(opened, [name for name in sys.modules if name.startswith(network)])
"""


def test_offline_play_opens_no_socket_and_loads_no_network_code(folder):
    done = subprocess.run(
        [sys.executable, "-c", OFFLINE_PLAY, str(folder)],
        cwd=CHECKOUT,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.stdout.strip() == "[] []", done.stderr

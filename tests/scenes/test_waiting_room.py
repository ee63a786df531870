import pygame
import pytest

from game.room.bots.policy import Level
from game.room.messages import AddBot, ChangeAvatar, GiveUpSeat, Start
from scenes.invitation import LOOPBACK_RELAY, NO_NETWORK
from scenes.table_scene import TableScene
from scenes.waiting_room import WaitingRoom
from sounds.cues import Cue
from tests.online.conftest import game, relay, start_relay
from tests.online.player import TWO_NETWORKS, check_screen

__all__ = ["game", "relay", "start_relay"]

PUBLIC = {"public_url": "https://cards.example.org"}


def use_by(game, device, *names):
    for name in names:
        if device in ("click", "tap"):
            getattr(game, device)(name)
        else:
            press, confirm = (game.press, "enter") if device == "keys" else (game.pad, "A")
            game.steer_to(name, press)
            press(confirm)


@pytest.mark.parametrize("device", ["click", "tap", "keys", "pad"])
def test_a_tournament_is_set_up_with_any_device(game, device):
    use_by(game, device, "Tournament")
    gone = game.channel.view.members[5].name
    use_by(game, device, "Seat 2", "Seat 5", "Seat 5", gone, "Rivals: Expert", "Start")
    game.reach(TableScene)
    view = game.channel.view
    assert (len(view.members), view.level) == (5, Level.EXPERT)
    assert gone in [member.name for member in view.members]


def test_offline_clocks_stop_while_the_window_is_minimised(game):
    game.click("Tournament")
    game.start()
    game.until(lambda: game.channel.seconds_left(game.app.now), step=0.25)
    game.frame(pygame.Event(pygame.WINDOWMINIMIZED))
    left = game.channel.seconds_left(game.app.now)
    game.advance(60, step=10)
    assert game.channel.seconds_left(game.app.now) == pytest.approx(left)


def test_offline_it_fits_and_states_the_contest(game):
    game.click("Tournament")
    for level in Level:
        game.click(f"Rivals: {level.title()}")
        check_screen(game)
    assert game.sees("Bets run from 10 to 500")
    assert "Copy link" not in game.names
    game.click("Seat 2", "Seat 6")
    check_screen(game)


def test_online_it_fits_and_the_link_can_be_copied(game, relay):
    link = game.host(relay)
    for _ in range(5):
        guest = relay.player(link)
    guest.close()
    game.read("Away")
    check_screen(game)
    assert str(link) in "".join(game.texts())
    game.click("Copy link")
    assert pygame.scrap.get_text() == str(link)
    assert game.sees("Link copied")


def test_the_qr_code_scans_in_the_smallest_window(game, start_relay, tmp_path):
    link = game.host(start_relay(settings=PUBLIC))
    assert game.scan(tmp_path) == [str(link)]


def test_another_address_changes_the_link_and_the_code(game, tmp_path):
    game.adapters = TWO_NETWORKS
    link = str(game.host())
    assert ("192.168.86.20" in link, game.scan(tmp_path)) == (True, [link])
    check_screen(game)
    game.click("Other address")
    assert game.sees("bridge100")
    check_screen(game)
    game.click("192.168.64.1")
    other = link.replace("192.168.86.20", "192.168.64.1")
    assert (other in "".join(game.texts()), game.scan(tmp_path)) == (True, [other])
    game.click("Copy link")
    assert pygame.scrap.get_text() == other


def test_only_a_link_that_friends_can_open_invites_them(game, relay, start_relay, tmp_path):
    game.host(relay)
    assert (game.sees("This computer only"), game.sees(LOOPBACK_RELAY)) == (True, True)
    assert not game.sees("Invite")
    game.host(start_relay(tmp_path / "public", settings=PUBLIC))
    assert (game.sees("Invite friends"), game.sees("Friends cannot")) == (True, False)
    game.host()
    assert game.sees(NO_NETWORK)


def test_leaving_while_the_line_is_down_does_not_claim_to_free_the_seat(game, relay):
    game.join(relay.player().link)
    relay.stop()
    game.read("Reconnecting")
    game.click("Leave")
    assert game.sees("your seat stays")
    game.click("Leave", "Play online")
    assert "Rejoin" in game.names


def test_the_host_is_asked_before_removing_a_player(game, relay):
    guest = relay.player(game.host(relay))
    game.read("Seats: 2 of 6")
    game.click("Seat 2")
    game.press("enter")
    assert len(relay.view(game.link).members) == 2
    game.click("Seat 2", "Remove")
    assert guest.rejection() == "removed"


def test_a_guest_waits_for_the_host_and_may_become_one(game, relay):
    host = relay.player()
    game.join(host.link)
    assert game.sees(f"Waiting for {host.view.members[0].name}")
    assert [name for name in game.names if name.startswith("Seat")] == ["Seat 2"]
    game.click("Rivals: Easy")
    assert game.sees("Only the host can do that")
    host.send(GiveUpSeat())
    host.wait_closed()
    relay.advance(31)
    game.until(lambda: game.widget("Start").enabled)
    game.start()


def test_a_new_avatar_reaches_the_others(game, relay):
    guest = relay.player(game.host(relay))
    game.until(lambda: len(game.channel.view.members) == 2)  # or the news could land mid-click
    game.click("Change avatar", "Avatar: Beret", "Done")
    guest.until(lambda view: view.members[0].portrait == "beret")


def test_a_taken_avatar_is_marked_and_never_asked_for(game, relay):
    host = relay.player()
    game.join(host.link)
    host.until(lambda view: len(view.members) == 2)
    name, given = host.view.members[0].name, host.view.members[1].portrait
    assert (game.services.preferences.avatar, given != "newsboy") == ("newsboy", True)
    game.click("Change avatar", "Avatar: Newsboy")
    assert (game.sees(f"{name} has this one"), game.texts().count("TAKEN")) == (True, 1)
    host.send(ChangeAvatar("scarf"))
    game.until(lambda: game.widget("Avatar: Newsboy").enabled)
    assert not game.widget("Avatar: Scarf").enabled
    game.mixer.cues.clear()
    game.click("Done")
    game.say("Hello")
    host.until(lambda view: view.lines)
    assert (host.view.members[1].portrait, Cue.REFUSED in game.mixer.cues) == (given, False)
    game.click("Change avatar", "Avatar: Newsboy")
    host.until(lambda view: view.members[1].portrait == "newsboy")


def test_a_player_draws_another_name(game, relay):
    game.host(relay)
    first = game.channel.view.members[0].name
    game.click("Draw another name")
    game.until(lambda: game.channel.view.members[0].name != first)
    assert game.sees(game.channel.view.members[0].name)
    game.join(game.link, watch=True, screen=None)
    game.until(lambda: game.channel.you is None)
    assert "Draw another name" not in game.names


def test_a_spectator_takes_a_free_seat_and_keeps_their_mutes(game, relay):
    host = relay.player()
    host.ask(AddBot("vera"))
    game.join(host.link, watch=True)
    game.click("Mute", "Mute the dealer", "Done", "Take a seat")
    game.until(lambda: game.channel.you is not None)
    game.reach(WaitingRoom)
    assert game.channel.muted == {None}
    host.until(lambda view: (len(view.players), view.spectators) == (2, 0))


def test_the_start_reaches_a_player_who_has_a_dialog_open(game, relay):
    host = relay.player()
    game.join(host.link)
    game.click("Mute")
    host.send(Start())
    game.reach(TableScene)
    assert len(game.stack) == 1

"""From Play online to a room, and each thing that can stand in the way."""

import socket

import pygame
import pytest

from game.net import protocol
from game.net.links import Link, RelayAddress
from game.room.messages import RemoveMember, Start
from scenes.online.dialogs import Connecting
from scenes.online.screen import PlayOnline
from scenes.table_scene import TableScene
from scenes.waiting_room import WaitingRoom
from tests.online.player import check_screen
from tests.relay.post_office import PostOffice
from tests.relay.rig import PATIENCE

EMAIL = "ada@example.org"


@pytest.fixture
def host(relay):
    return relay.player()


def test_the_screen_says_what_hosting_here_means(game):
    game.click("Play online")
    assert game.sees(
        "This computer then holds the shoe, and the room ends for everyone if it quits"
    )
    check_screen(game)


def test_the_screen_says_what_guests_need_and_how_to_reach_those_elsewhere(game):
    game.click("Play online")
    assert game.sees("Guests need only the link and a phone’s browser")
    assert game.sees("need a relay, a tunnel or a forwarded port")
    game.click("Friends elsewhere?")
    assert game.sees("soft17 host --port 1717 --public-url")
    check_screen(game)


def test_a_relay_is_remembered_once_it_has_answered(game, relay):
    game.click("Play online", "Relay address")
    game.type(f" 127.0.0.1:{relay.address.port} ")
    game.press("enter")
    game.reach(WaitingRoom)
    assert relay.view(game.link).host == game.channel.you
    game.click("Leave", "Leave", "Play online")
    assert game.widget("Relay address").text == str(relay.address)


def test_the_link_is_given_once_and_only_when_the_room_exists(game, relay):
    links = []
    game.router.online.host(relay.address, links.append)
    assert links == []
    game.reach(WaitingRoom)
    assert links == [game.channel.link]
    assert len(relay.view(game.link).members) == 1


@pytest.mark.parametrize(
    "paste_and_sit",
    [
        lambda game: game.click("Paste", "Take a seat"),
        lambda game: game.tap("Paste", "Take a seat"),
        lambda game: game.press("ctrl+v", "enter"),
        lambda game: game.pad("Y", "A"),
    ],
    ids=["mouse", "touch", "keyboard", "pad"],
)
def test_a_pasted_link_is_joined_with_any_device(game, host, paste_and_sit):
    pygame.scrap.put_text(f"Come and play (<{host.link}>).\u200b\n")
    game.click("Play online")
    paste_and_sit(game)
    game.reach(WaitingRoom)
    assert game.channel.view.players[1].id == game.channel.you


def test_watching_takes_no_seat(game, host):
    pygame.scrap.put_text(str(host.link))
    game.click("Play online", "Paste", "Watch")
    game.reach(WaitingRoom)
    assert (game.channel.you, game.channel.view.spectators) == (None, 1)


@pytest.mark.parametrize(
    ("field", "typed", "button", "fault"),
    [
        ("Invitation link", "", "Watch", "Paste an invitation link first."),
        ("Invitation link", "hello", "Take a seat", "not an invitation link"),
        ("Invitation link", "http://127.0.0.1/r/abc", "Take a seat", "cut short"),
        ("Relay address", "", "Host on the relay", "address first"),
        ("Relay address", "ftp://127.0.0.1", "Host on the relay", "starts with http"),
    ],
)
def test_a_mistake_is_named_and_the_text_is_kept(game, field, typed, button, fault):
    game.click("Play online", field)
    game.type(typed)
    game.click(button)
    assert game.sees(fault)
    assert (game.focused, game.widget(field).text) == (field, typed)
    game.type("x")
    assert not game.sees(fault)


def test_cancel_hangs_up_on_a_relay_that_never_answers(game):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(PATIENCE)
        game.click("Play online")
        game.router.online.host(RelayAddress(*listener.getsockname()))
        with listener.accept()[0] as line:
            game.reach(Connecting)
            check_screen(game)
            game.click("Cancel")
            assert type(game.top) is PlayOnline
            line.settimeout(PATIENCE)
            while line.recv(4096):
                pass
    assert game.services.preferences.relay == ""


def test_an_unreachable_relay_can_be_tried_again(game, relay, start_relay):
    relay.stop()
    game.router.online.host(relay.address)
    game.read("cannot be reached")
    check_screen(game)
    start_relay(port=relay.address.port)
    game.click("Try again")
    game.reach(WaitingRoom)


def test_an_unknown_room_offers_nothing_more(game, relay):
    game.join(Link(relay.address, "a" * 26), screen=None)
    game.read("There is no such room")
    assert game.names == ["OK"]
    game.press("enter")
    assert game.is_in_lobby


def test_a_room_that_expires_says_so(game, start_relay):
    relay = start_relay(waiting_minutes=1)
    game.host(relay)
    relay.advance(120)
    game.read("This room has expired")
    game.click("Back to the lobby")
    assert game.is_in_lobby


def test_a_version_mismatch_says_which_to_update(game, host, monkeypatch):
    hello = protocol.Hello
    monkeypatch.setattr(protocol, "Hello", lambda version, *rest: hello(version - 1, *rest))
    game.join(host.link, screen=None)
    game.read("Update your game")
    assert game.names == ["OK"]


def test_a_full_room_can_be_watched(game, relay, host):
    for _ in range(5):
        relay.player(host.link)
    game.join(host.link, screen=None)
    game.read("Every seat in this room is taken")
    check_screen(game)
    game.click("Watch")
    game.reach(WaitingRoom)
    assert not game.widget("Take a seat").enabled


def test_a_started_room_can_be_watched(game, host):
    host.ask(Start())
    game.join(host.link, screen=None)
    game.read("already started")
    game.pad("A")
    game.reach(TableScene)
    assert game.channel.you is None
    assert "Chat" not in game.names


def test_a_removed_player_can_watch_but_not_sit_down_again(game, host):
    game.join(host.link)
    host.send(RemoveMember(game.channel.you))
    game.read("The host has removed you")
    game.click("Watch")
    game.reach(WaitingRoom)
    assert "Chat" not in game.names
    watching = game.channel
    game.click("Take a seat")
    game.read("The host has removed you")
    game.click("Cancel")
    assert (type(game.top), game.channel, watching.ended) == (WaitingRoom, watching, None)


def test_a_banned_player_is_told_and_can_watch(game, relay, host):
    game.join(host.link)
    relay.ban(host.link, game.channel.you)
    game.read("has banned your account")
    assert game.names == ["Watch", "Back to the lobby"]


def test_a_seat_taken_in_another_window_can_be_taken_back(game, relay):
    link = game.host(relay)
    you = game.channel.you
    (token,) = game.router.online.seat.sign_ins.tokens_at(str(relay.address)).values()
    relay.player(link, token)
    game.read("in another window")
    game.click("Play here")
    game.reach(WaitingRoom)
    assert game.channel.you == you


def test_email_sign_in_forgives_each_mistake_and_is_needed_once(game, start_relay):
    with PostOffice() as post:
        relay = start_relay(settings=post.settings())
        game.router.online.host(relay.address)
        game.read("signs players in by email")
        check_screen(game)
        assert "Just watch" not in game.names
        game.type("ada@")
        game.press("enter")
        game.until(lambda: "Send code" in game.names)
        assert game.widget("Email address").text == "ada@"
        game.type("example.org")
        game.click("Send code")
        game.read("A code is on its way")
        check_screen(game)
        game.type("wrong")
        game.press("enter")
        game.read("That is not the code")
        game.type(post.code())
        game.click("Sign in")
        game.reach(WaitingRoom)
        assert not game.sees(EMAIL)
        game.click("Leave", "Leave")
        game.host(relay)
        assert [letter.rcpt_tos for letter in post.letters] == [[EMAIL]]


def send_code_to(game, email):
    game.until(lambda: "Send code" in game.names)
    game.press("ctrl+a")
    game.type(email)
    game.press("enter")
    game.until(lambda: "Code" in game.names)


def test_a_mistyped_address_is_shown_and_can_be_mended(game, start_relay):
    with PostOffice() as post:
        game.router.online.host(start_relay(settings=post.settings()).address)
        send_code_to(game, "ada@exmaple.org")
        assert game.sees("ada@exmaple.org")
        game.click("Change or resend")
        assert game.widget("Email address").text == "ada@exmaple.org"
        send_code_to(game, EMAIL)
        assert game.sees(EMAIL)
        game.type(post.code())
        game.press("enter")
        game.reach(WaitingRoom)


def test_a_started_room_says_so_before_any_email_and_lets_a_player_back(
    game, start_relay, new_device
):
    with PostOffice() as post:
        relay, laptop = start_relay(settings=post.settings()), new_device()
        laptop.host(relay.address).request_code(EMAIL)
        laptop.settle().submit_code(post.code())
        you = laptop.settle().you
        laptop.send(Start())
        laptop.until(lambda channel: channel.view.table)
        game.join(laptop.channel.dialled, screen=None)
        game.read("Already under way")
        assert game.names == ["Watch", "I have a seat", "Cancel"]
        game.click("I have a seat")
        check_screen(game)
        send_code_to(game, EMAIL)
        game.type(post.code())
        game.press("enter")
        game.reach(TableScene)
        assert game.channel.you == you

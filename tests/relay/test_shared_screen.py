"""A host with no seat."""

import pytest

from game.net.protocol import Cause, DrawName
from game.relay.accounts import set_ban
from game.room.bots.policy import Level
from game.room.messages import AddBot, Offer, Rematch, RemoveMember, Say, SetLevel, Start
from rules.chips import Chips
from tests.relay.tables import finished


def test_the_screen_takes_no_seat_and_holds_the_hosts_controls(relay):
    screen = relay.screen()
    assert (screen.you, screen.view.members, screen.view.spectators) == (None, [], 0)
    screen.send(AddBot("basil"))
    assert "A player has to take a seat" in screen.refusal(Start()).reason
    first, second = relay.player(screen.link), relay.player(screen.link)
    assert (first.view.host, first.view.has_screen) == (None, True)
    assert "Only the host" in first.refusal(Start()).reason
    for command in (SetLevel(Level.EXPERT), RemoveMember(second.you), Start()):
        screen.send(command)
    assert second.rejection() is Cause.REMOVED
    first.until(lambda view: view.table)
    assert (first.view.level, len(first.view.members)) == (Level.EXPERT, 2)


@pytest.mark.parametrize("command", [Say("Hello"), Offer(1, Chips.of(10)), DrawName("")])
def test_the_screen_cannot_play_or_talk_even_if_its_account_has_a_seat(relay, command):
    screen = relay.screen()
    relay.player(screen.link, screen.token)
    assert "Only a seated player" in screen.refusal(command).reason


def test_nobody_else_can_become_a_rooms_screen(relay):
    for link in (relay.screen().link, relay.player().link):
        assert relay.screen(link).answer.cause is Cause.REMOVED


def test_a_player_hosts_only_once_the_screen_has_been_gone_for_30_seconds(relay):
    screen = relay.screen()
    player = relay.player(screen.link)
    relay.advance(100)
    screen.close()
    player.until(lambda view: not view.has_screen)
    relay.advance(29)
    assert relay.view(player.link).host is None
    relay.advance(2)
    player.until(lambda view: view.host == player.you)


def test_the_screen_comes_back_after_a_restart(start_relay, relay):
    screen = relay.screen()
    relay.stop()
    relay = start_relay()
    again = relay.screen(screen.link, screen.token)
    again.send(AddBot("vera"))
    again.until(lambda view: view.members)
    assert again.view.has_screen


def test_a_room_is_not_abandoned_while_its_screen_shows_it(start_relay):
    relay = start_relay(abandoned_minutes=1)
    screen = relay.screen()
    relay.advance(120)
    assert relay.player(screen.link).you == 1


def test_a_banned_accounts_screen_is_sent_away(relay):
    screen = relay.screen()
    account = relay.live(screen.link).room.state.screen
    relay.call(lambda: set_ban(relay.database, account, 1.0))
    relay.advance(1)
    assert screen.rejection() is Cause.BANNED


def test_the_screen_stays_the_host_of_a_rematch_that_a_player_opens(relay):
    screen = relay.screen()
    player = relay.player(screen.link)
    screen.send(Start())
    screen.until(lambda view: view.table)
    finished(relay, [screen, player])
    player.send(Rematch(1))
    screen.until(lambda view: view.game == 2)
    assert screen.view.host is None


def test_a_short_address_leads_to_the_waiting_room_and_only_while_it_is_open(relay):
    screen, unlisted = relay.screen(), relay.player()
    room = screen.link.room
    path = screen.link.short_address.partition("/")[2]
    misread = room[:8].upper().replace("O", "0").replace("L", "1")
    assert path == f"r/{room[:8]}"
    assert relay.get(f"/{path}").headers["Location"] == room
    assert relay.get(f"/r/{misread}.").headers["Location"] == room
    assert relay.get(f"/r/{unlisted.link.room[:8]}").status == 404
    assert relay.get("/").status == 200
    relay.player(screen.link)
    screen.send(Start())
    screen.until(lambda view: view.table)
    assert relay.get(f"/{path}").status == 404


def test_inside_a_game_the_bare_address_leads_to_the_screens_waiting_room(start_relay):
    relay = start_relay(settings={"has_operator": False})
    relay.player()
    assert relay.get("/").status == 200
    screen = relay.screen()
    assert relay.get("/").headers["Location"] == f"r/{screen.link.room}"
    relay.screen()
    player = relay.player(screen.link)
    screen.send(Start())
    screen.until(lambda view: view.table)
    assert relay.get("/").status == 200
    finished(relay, [screen, player])
    screen.send(Rematch(1))
    screen.until(lambda view: view.game == 2)
    assert relay.get("/").headers["Location"] == f"r/{screen.link.room}"

"""An online room cannot wait, so it calls back a player who is in another program."""

import pygame
import pytest

from game.room.messages import Start
from scenes.table_scene import TableScene
from tests.tables import put_on_top


def go(game, event):
    game.frame(pygame.Event(event))
    return game.window.title


@pytest.mark.parametrize("leaving", [pygame.WINDOWMINIMIZED, pygame.WINDOWFOCUSLOST])
def test_the_title_calls_while_my_own_clock_runs(game, relay, leaving):
    link = game.host(relay)
    assert go(game, leaving) == "Test"
    game.start()
    go(game, leaving)
    relay.advance_to_prompt(link)
    game.until(lambda: game.window.title == "Place your bet · Test")
    assert go(game, pygame.WINDOWFOCUSGAINED) == "Test"

    room = relay.live(link).room
    relay.call(lambda: put_on_top(room.state.shoe, "Ts 7h 9d Td"))
    game.advance(0.3)
    game.press("3", "enter")
    game.until(lambda: game.channel.view.ready[0] or game.channel.view.table.playing)
    assert go(game, leaving) == "Test"
    relay.advance_to_prompt(link)
    game.until(lambda: game.window.title == "Your turn · Test")
    relay.advance(60, until=lambda: room.view.table.turn is None)
    game.until(lambda: game.channel.view.table.turn is None)
    assert game.window.title == "Test"


def test_a_spectator_is_not_called_and_a_long_frame_stops_no_online_clock(game, relay):
    host = relay.player()
    game.join(host.link, watch=True)
    host.send(Start())
    game.reach(TableScene)
    relay.advance_to_prompt(host.link)
    game.until(lambda: game.channel.seconds_left(game.app.now))
    assert go(game, pygame.WINDOWMINIMIZED) == "Test"
    assert not pygame.display.get_allow_screensaver()
    game.app.catch_up(game.app.now + 60)
    assert game.channel.seconds_left(game.app.now) == 0

"""Who sees the odds of the title while a game is on."""

from game.room.messages import Start
from scenes.table.title_odds import TitleOdds
from scenes.table_scene import TableScene
from tests.online.test_shared_screen import seat_phones, start
from tests.scenes.seated import sit


def test_a_spectator_sees_them(game, relay):
    host = relay.player()
    guest = relay.player(host.link)
    host.send(Start())
    guest.until(lambda view: view.table)
    game.join(host.link, screen=None)
    game.read("already started")
    game.pad("A")
    game.reach(TableScene)
    game.read("Odds of the title")


def test_the_shared_screen_shows_them(game, relay):
    seat_phones(game, relay, 2)
    start(game)
    game.read("Odds of the title")


def test_a_seated_player_gets_no_hint(game):
    scene = sit(game, guests=2, tournament=True)
    assert not any(isinstance(part, TitleOdds) for part in scene.parts)
    assert not game.sees("Odds of the title")

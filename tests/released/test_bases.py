"""A class built on a released base still works in the game."""

from game.channels.local import LocalChannel
from game.room.bots.policy import Level
from game.room.openings import tournament_room
from game.room.state import Keys
from scenes.online.room import OnlineRoom
from scenes.online.visit import Visit
from tests.driver import Driver


class Elsewhere(LocalChannel, OnlineRoom):
    is_shared = True
    reported = frozenset()

    def ask_for_seat(self):
        pass

    def explain_ending(self):
        pass


def test_an_online_room_of_ones_own_gets_the_online_screens():
    channel = Elsewhere(tournament_room(Keys.fresh(1), "newsboy", Level.NORMAL), 0)
    channel.link = f"https://cards.test/r/{'a' * 26}"
    with Driver() as game:
        game.router.enter_room(channel)
        game.frame()
        assert game.top.online is channel
        assert game.sees("cards.test")
    assert issubclass(Visit, OnlineRoom)

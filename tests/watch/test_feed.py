"""What the picture feed keeps from step to step."""

import msgspec
import pytest

from game.relay.picture_feed import PictureFeed
from game.relay.visitor import Feed, Role
from game.relay.watch.own import own_frame
from game.room.messages import Rematch, Start
from tests.tables import Sitting

PLAYERS = "ann", "bob", "cat", "dan", "eve", "fay"


class Browser:
    role, feed, commands_heard, last_written = Role.PLAYER, Feed.PICTURES, 0, b""

    def __init__(self, account):
        self.account = account

    def write(self, frames):
        if b'"type":"Own"' in frames:
            self.last_written = frames


@pytest.mark.parametrize("seed", range(3))
def test_a_players_frame_follows_them_to_a_new_seat_in_a_rematch(seed):
    sitting = Sitting(PLAYERS, seed=seed)
    feed, browsers = PictureFeed(sitting.room, "room"), [Browser(one) for one in PLAYERS]
    for browser in browsers:
        feed.add(browser)

    def publish(updates):
        for update in updates:
            feed.note(update)
        feed.prepare(sitting.now)
        feed.send()

    sitting.note = publish
    sitting.start()
    for changes, player in enumerate(PLAYERS):  # so that each seat has changed a little more often
        for amount in range(1, changes + 1):
            sitting.bet(player, amount, ready=False)
    sitting.until(lambda: sitting.view.is_over)
    sitting.send("ann", Rematch(1))
    sitting.send("ann", Start())
    for browser in browsers:
        own = own_frame(sitting.view, sitting.view.members[sitting.seat(browser.account)])
        assert browser.last_written.endswith(msgspec.json.encode(own)), browser.account

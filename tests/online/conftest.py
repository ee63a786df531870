import pytest

from game.store.preferences import TextSize
from tests.net.conftest import new_device
from tests.online.player import Player
from tests.relay.conftest import relay, start_relay

__all__ = ["new_device", "relay", "start_relay"]


@pytest.fixture
def game():
    """In the tightest window, with the largest text."""
    with Player(text_size=TextSize.LARGEST) as game:
        yield game

import pytest

from tests.relay.conftest import relay, start_relay
from tests.speech.listener import Listener

__all__ = ["relay", "start_relay"]


@pytest.fixture
def game():
    with Listener() as game:
        yield game

import os
import random
from types import SimpleNamespace

# Hypothesis uses NumPy if it is loaded, so no thread of the game may be halfway through loading it.
import numpy.random  # noqa: F401
import pytest
from hypothesis import settings

# Tests that need a real window start the game in a process of its own, under Xvfb.
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
os.environ["SOFT17_SCREEN_READER"] = "0"

USERS_OF_SECRETS = (
    "game.room.names",
    "game.room.openings",
    "game.room.state",
    "scenes.practice.last_round",
    "scenes.practice.scorecard",
)

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--luck", default="0", help="draw other names, shoes and drills than usual")


@pytest.fixture(autouse=True)
def _same_luck_every_run(request, monkeypatch):
    """What comes from the system's randomness would make a test pass by chance."""
    for module in USERS_OF_SECRETS:
        luck = random.Random(f"{request.config.getoption('luck')} {request.node.nodeid}")
        source = SimpleNamespace(
            choice=luck.choice,
            token_bytes=luck.randbytes,
            token_hex=lambda size, luck=luck: luck.randbytes(size).hex(),
        )
        monkeypatch.setattr(f"{module}.secrets", source)

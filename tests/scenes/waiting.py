"""Lets frames pass while another thread works."""

import time
from itertools import combinations

PATIENCE = 60


def until_worked_out(game, condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, f"still waiting, at {game.texts()}"
        game.services.worker.submit(int).result()
        game.frame()
    game.frame()


def assert_fits_fingers(game):
    """No two targets' middles are within 44 pixels of each other."""
    for one, other in combinations(game.widgets, 2):
        across, down = (abs(a - b) for a, b in zip(one.area.center, other.area.center, strict=True))
        assert max(across, down) >= 44, (one.name, other.name)

"""Whatever waits for the worker shows that it is still at work, and then rests."""

from threading import Event

import pytest

from scenes.navigator import Place
from scenes.widgets.busy import STEP_SECONDS
from tests.driver import Driver
from tests.scenes.waiting import PATIENCE


@pytest.mark.parametrize(
    ("place", "clicks"),
    [
        (Place.HOUSE, ()),
        (Place.PRACTICE, ("Count plays",)),
        (Place.PRACTICE, ("The last round",)),
    ],
    ids=["edge", "indices", "puzzle"],
)
def test_a_wait_shows_signs_of_life_until_it_is_over(place, clicks):
    with Driver((1024, 600), reduced_motion=True) as game:
        worker, may_work = game.services.worker, Event()
        worker.submit(may_work.wait, PATIENCE)
        try:
            game.router.go(place)
            game.frame()
            game.click(*clicks)
            game.advance(0.5)
            shown = [game.frame(seconds=STEP_SECONDS / 3) for _ in range(12)]
        finally:
            may_work.set()
        assert 3 <= sum(shown) <= 5
        for _ in range(3):
            worker.submit(int).result()
            game.advance(0.5)
        assert not any(game.frame(seconds=STEP_SECONDS) for _ in range(3))

"""Short, seeded forms of the fault runs in tests/benchmarks."""

from scenes.navigator import Place
from tests.benchmarks.kills import FLAGS, kill_often
from tests.benchmarks.monkey import Monkey, rampage, visit
from tests.benchmarks.monkey_routes import ROUTES, by_clicks, daily, house, known_screens, solo


def test_a_game_killed_at_random_moments_keeps_its_chips_and_cards(tmp_path):
    checked = kill_often(tmp_path, kills=len(FLAGS), seed=1)
    assert all(checked[f"{slot} tables"] for slot in FLAGS if slot != "drill")


def test_the_random_inputs_have_a_way_to_every_screen(tmp_path):
    with Monkey(tmp_path, seed=2) as game:
        for route in ROUTES:
            visit(game, route)
        game.frame()
    assert known_screens() - game.met == set()


def test_random_inputs_find_no_error_and_no_dead_end(tmp_path):
    routes = [solo, house, daily, *map(by_clicks, (Place.SETTINGS, Place.PRACTICE, Place.CLUB))]
    screens = rampage(tmp_path, inputs=600, seed=2, routes=routes, inputs_in_a_visit=100)
    given = {screen.__name__ for screen, inputs in screens.items() if inputs}
    assert {"TableScene", "Settings", "PracticeMenu", "Club"} <= given

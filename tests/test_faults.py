"""Short, seeded forms of the fault runs in tests/benchmarks."""

from tests.benchmarks.kills import FLAGS, kill_often
from tests.benchmarks.monkey import rampage
from tests.benchmarks.monkey_routes import ROUTES, known_screens


def test_a_game_killed_at_random_moments_keeps_its_chips_and_cards(tmp_path):
    checked = kill_often(tmp_path, kills=len(FLAGS), seed=1)
    assert all(checked[f"{slot} tables"] for slot in FLAGS if slot != "drill")


def test_random_inputs_meet_every_screen_and_find_no_error_and_no_dead_end(tmp_path):
    screens = rampage(tmp_path, inputs=5 * len(ROUTES), seed=2, inputs_in_a_visit=5)
    assert known_screens() - set(screens) == set()

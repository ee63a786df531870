"""Short, seeded forms of the fault runs in tests/benchmarks."""

from tests.benchmarks.kills import kill_often
from tests.benchmarks.monkey import rampage


def test_a_game_killed_at_random_moments_keeps_its_chips_and_cards(tmp_path):
    assert kill_often(tmp_path, kills=6, seed=1) >= 6


def test_random_inputs_find_no_error_and_no_dead_end(tmp_path):
    screens = rampage(tmp_path, inputs=1200, seed=2)
    assert {"Lobby", "TableScene", "Settings"} <= set(screens)

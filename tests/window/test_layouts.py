"""Keys by their place on the keyboard, under a real X server's layouts."""

import subprocess

from tests.desktop import PATIENCE, QUICK_SOLO, tool

KEY_S, KEYPAD_LEFT, KEYPAD_RIGHT = "39", "83", "85"  # X key codes


def test_a_hand_is_played_on_a_russian_layout_with_num_lock_off(desktop):
    desktop.xdotool("key", "Shift_L")  # the server makes xdotool's keyboard at its first key
    command = [tool("setxkbmap"), "ru"]
    subprocess.run(command, env=desktop.environment, check=True, timeout=PATIENCE)
    game = desktop.open(*QUICK_SOLO)
    game.press(KEYPAD_LEFT, KEYPAD_RIGHT)
    game.deal()
    game.decide(lambda: game.press(KEY_S))
    assert game.stop() == 0
    (record,) = desktop.json_of("history")
    assert [(one["bets"], one["moves"]) for one in record["rounds"]] == [([10], "stand")]

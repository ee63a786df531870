from tests.elsewhere.on_wine.desktop import check_commands_print, play_with_a_kill_and_a_resume


def test_a_round_outlasts_a_kill(desktop):
    play_with_a_kill_and_a_resume(desktop)


def test_commands_print(desktop):
    check_commands_print(desktop)

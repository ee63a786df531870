"""Rounds in a real window, with real key presses and clicks."""

import json

from tests.desktop import PATIENCE, QUICK_SOLO, play_a_hand

CHIP_25 = (647, 975)
DEAL = (1345, 985)  # just where Split then appears
HIT = (645, 992)
STAND = (855, 992)
SURRENDER = (1340, 992)


def rounds_of(desktop):
    (record,) = desktop.json_of("history")
    return record["rounds"]


def test_rounds_played_by_key_and_by_click_are_kept_and_replay(desktop):
    game = desktop.open(*QUICK_SOLO)
    game.deal()
    game.decide(lambda: game.press("h"))
    game.stand()
    game.settle()
    game.click(CHIP_25)
    game.deal(lambda: game.click(DEAL))
    game.decide(lambda: game.click(STAND))
    stack = game.table.seats[0].stack
    assert (game.stop(), game.errors) == (0, "")

    (record,) = desktop.json_of("history")
    played = [(one["bets"], one["moves"]) for one in record["rounds"]]
    assert played == [([10], "hit stand"), ([35], "stand")]
    file = desktop.folder / "game.json"
    file.write_text(json.dumps(record), encoding="utf-8")
    assert desktop.json_of("replay", file)["rounds"][-1]["stacks"] == [stack.whole]


def test_a_double_click_on_deal_and_held_keys_each_act_once(desktop):
    def hold(key):
        # Long enough for the X server to start repeating it.
        desktop.xdotool("keydown", key, "sleep", 1.1, "keyup", key)

    game = desktop.open(*QUICK_SOLO)
    game.deal(lambda: game.click(DEAL, times=2))
    game.settle()
    assert (game.table.round, game.table.moves) == (1, [])
    game.decide(lambda: hold("h"))
    game.stand()
    game.press("Escape")
    game.settle()
    hold("Return")  # it closes the menu, and must not go on to deal
    assert (game.table.round, game.table.turn) == (2, None)
    assert [one["moves"] for one in rounds_of(desktop)] == ["hit stand"]


def test_a_game_killed_mid_hand_goes_on_with_the_same_cards(desktop):
    game = desktop.open(*QUICK_SOLO)
    game.deal()
    before = desktop.saved()
    game.kill()

    game = desktop.open("--start", "solo", "--speed", "instant")
    assert desktop.saved().view.table == before.view.table
    game.decide(lambda: game.click(HIT))
    game.stand()
    (played,) = rounds_of(desktop)
    table = before.view.table
    first, second = table.seats[0].hands[0].cards
    cards = played["cards"].split()
    assert cards[:4] == [str(card) for card in (first, table.up_card, second, before.hole)]
    assert cards[4:] == [str(before.shoe.draw()) for _ in cards[4:]]
    assert (played["bets"], played["moves"]) == ([10], "hit stand")


def test_quitting_from_the_menu_mid_hand_keeps_the_hand(desktop):
    game = desktop.open(*QUICK_SOLO, "--fullscreen")
    game.deal()
    table = game.table
    game.press("Escape", "Up", "Return")
    assert (game.process.wait(PATIENCE), game.errors) == (0, "")
    assert desktop.saved().view.table == table


def test_with_no_audio_device_it_plays_silently(desktop):
    desktop.environment["SDL_AUDIODRIVER"] = "nonexistent"
    assert play_a_hand(desktop)["rules"] == "solo"


def test_the_house_flag_seats_you_beside_the_solo_game_and_resumes(desktop):
    def table():
        saved = desktop.saved("house")
        return saved and saved.view.table

    flags = "--start", "solo", "--guests", "0", "--seed", "182", "--speed", "instant", "--house"
    game = desktop.open(*flags, "h17, ls")
    game.wait_for(table, "the house table")
    game.insist(lambda: game.press("Return"), lambda: table().turn, "a turn")
    before = table()
    game.kill()

    game = desktop.open(*flags, "LS 6D H17")
    assert table() == before
    game.insist(lambda: game.click(SURRENDER), lambda: table().round == 2, "the next round")
    assert (game.stop(), game.errors, desktop.saved()) == (0, "", None)
    (record,) = desktop.json_of("history")
    assert (record["house"], record["rounds"][0]["stacks"]) == ("6D H17 LS", [995])

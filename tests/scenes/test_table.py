"""The solo table, played as a person would."""

from itertools import pairwise

import pygame
import pytest

from game.room.pace import Speed
from game.store.preferences import Coaching, TextSize
from scenes.results.screen import Results
from scenes.table.moving_chips import paint_pile
from sounds.cues import Cue
from sprites.canvas import Canvas, words_in
from tests.driver import Driver
from tests.scenes.seated import sit, until, until_betting, until_turn
from tests.shell.rig import key_event
from tests.tables import chips

TWENTY_V_19 = "Ts Th Ks 9d"


@pytest.fixture
def game():
    with Driver(coaching=Coaching.OFF, speed=Speed.FAST) as driver:
        yield driver


def offer(table):
    return table.channel.view.offers[table.stage.seat]


def played(table):
    return [(one.bets, one.moves) for one in table.channel.view.ledger.recent]


def test_two_inputs_lead_from_launch_to_the_first_card(game):
    game.router.open()
    game.press("enter")
    game.advance(0.25)
    game.press("enter")
    until(game, lambda: game.top.stage.table.dealt, seconds=2)
    assert game.sees("No cash value")


@pytest.mark.parametrize(
    ("use", "bet", "stand"),
    [
        ("press", ["c", "3", "3", "enter"], "s"),
        ("click", ["Clear", "Chip 25", "Chip 25", "Deal"], "Stand"),
        ("tap", ["Clear", "Chip 25", "Chip 25", "Deal"], "Stand"),
        ("pad", ["X", *["left"] * 7, "A", "A", "Y"], "B"),
    ],
)
def test_a_round_is_played_with_any_one_device(game, use, bet, stand):
    table = sit(game, TWENTY_V_19)
    getattr(game, use)(*bet)
    until_turn(game)
    assert game.sees("Hard 20 against 10")
    getattr(game, use)(stand)
    until_betting(game)
    assert played(table) == [((50,), "stand")]
    assert game.sees("20 beats 19, +50")


def test_tab_and_enter_reach_the_actions(game):
    table = sit(game, TWENTY_V_19)
    game.press("enter")
    until_turn(game)
    game.press("tab", "tab")
    assert game.focused == "Stand"
    game.press("enter")
    until_betting(game)
    assert (played(table), game.focused) == ([((10,), "stand")], "Deal")


def test_undo_clear_repeat_and_max(game):
    table = sit(game, TWENTY_V_19, stack=337.5)
    for keys, amount in (("1 4", 115), ("backspace", 15), ("m", 335), ("c", 0), ("3", 25)):
        game.press(*keys.split())
        assert offer(table) == chips(amount)
    game.press("enter")
    until_turn(game)
    game.press("s")
    until_betting(game)
    assert offer(table) == chips(25)
    game.press("4", "r")
    assert offer(table) == chips(25)


def test_a_disabled_control_says_why(game):
    sit(game, "Ks 7h Qs Td", stack=15)
    for key, reason in (("5", "largest bet is 500"), ("3", "stack of 15"), ("r", "not bet yet")):
        game.press(key)
        assert game.sees(reason)
    game.press("enter")
    until_turn(game)
    game.hover("Split")
    assert game.sees("two cards of one rank")
    game.press("d")
    assert game.sees("You need 10 chips to double, and have 5.")


@pytest.mark.parametrize("speed", [Speed.INSTANT, Speed.FAST])
def test_a_double_click_on_deal_deals_one_round_and_makes_no_move(game, speed):
    game.services.change(speed=speed)
    table = sit(game, "8s 7h 8d Td")
    place = game.widget("Deal").area
    for _ in range(2):
        game.click_at((place.left + 30, place.centery))
        game.advance(0.1)
    game.advance(3)
    assert (table.stage.table.round, table.stage.table.moves) == (1, [])


def test_a_held_key_or_a_second_enter_makes_no_move(game):
    game.services.change(speed=Speed.INSTANT)
    table = sit(game, "2s 7h 2d Td 2c 2h")
    game.press("enter")
    until_turn(game)
    game.press("enter")
    for _ in range(20):
        game.frame(key_event(pygame.KEYDOWN, "h"), seconds=0.05)
    assert table.stage.table.moves == ["hit"]


def test_nothing_gives_a_card_away_before_it_lands(game):
    game.services.change(speed=Speed.NORMAL)
    table = sit(game, "Ts 7h 6d Td Kc")
    game.press("enter")
    until_turn(game)
    game.mixer.cues.clear()
    game.press("h")
    assert table.channel.view.table.seats[0].hands[0].is_bust
    game.advance(0.2)
    assert not game.sees("Bust")
    assert game.mixer.cues == [Cue.CARD]
    game.advance(0.15)
    assert game.sees("Bust with 26, −10")
    assert Cue.LOSS in game.mixer.cues


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_cards_travel_unless_motion_is_reduced(game, reduced_motion):
    game.services.change(speed=Speed.NORMAL, reduced_motion=reduced_motion, show_commentary=False)
    sit(game, "2s 7h 3d Td 4c")
    game.press("enter")
    until_turn(game)
    game.press("h")
    frames = []
    for _ in range(12):
        game.frame()
        frames.append(game.top.draw())
    places = {(x, y) for frame in frames for _, x, y, _ in frame} - {
        item[1:3] for item in frames[0]
    }
    fades = {alpha for frame in frames for *_, alpha in frame}
    assert (len(places) >= 8, len(fades) >= 8) == (not reduced_motion, reduced_motion)


def test_a_split_shows_each_total_and_each_result(game):
    table = sit(game, "8s 7h 8d Td As 9c")
    game.press("enter")
    until_turn(game)
    game.press("p")
    until_turn(game)
    assert game.sees("Soft 19")
    assert game.sees("hand 1 of 2")
    game.press("s")
    until_turn(game)
    game.press("s")
    until_betting(game)
    assert game.sees("19 beats 17, +10")
    assert game.sees("Push at 17")
    assert table.stage.table.seats[0].stack == chips(1010)


def test_a_natural_pays_half_chips_with_its_own_sound(game):
    sit(game, "As 9h Ks 9d")
    game.press("c", "1", "enter")
    until_betting(game)
    assert game.sees("Blackjack pays 3 to 2, +7.5")
    assert game.sees("1,007.5")
    assert Cue.NATURAL in game.mixer.cues


def test_nothing_is_drawn_while_the_table_waits(game):
    sit(game, guests=4)
    game.advance(8)
    assert not any(game.frame() for _ in range(120))


def test_a_key_changes_the_very_next_frame(game):
    sit(game)
    game.advance(8)
    assert game.frame(key_event(pygame.KEYDOWN, "2"))


def test_banter_is_labelled_and_can_be_hidden(game):
    game.router.new_solo(4)
    game.frame()
    assert game.sees("Scripted")
    game.services.change(show_banter=False, show_commentary=False)
    assert not game.sees("Scripted")


def test_18_going_broke_leads_to_the_results_and_a_restart(game):
    sit(game, "Ts Th 7s Kd", stack=14.5)
    game.press("enter")
    until_turn(game)
    game.press("s")
    until(game, lambda: isinstance(game.top, Results))
    assert game.sees("Out of chips")
    game.click("Restart")
    game.press("enter")
    assert game.top.stage.table.seats[game.top.stage.seat].stack == chips(1000)


def test_17_a_restart_brings_a_fresh_shoe_and_keeps_the_preferences(game):
    game.services.change(theme="claret", avatar="halo")
    game.router.new_solo(1)
    first = game.store.load("solo").shoe.cards
    game.router.new_solo(3)
    state = game.store.load("solo")
    assert (len(state.view.members), state.view.players[0].portrait) == (4, "halo")
    assert state.shoe.cards != first
    assert game.top.look.theme.id == "claret"


def test_leaving_mid_hand_shows_the_results_and_keeps_the_hand(game):
    table = sit(game, "Ts 7h 6d Td", guests=0)
    game.press("enter")
    game.advance(0.4)
    game.press("escape")
    game.click("Leave the table")
    left_at = list(table.channel.view.table.dealt)
    game.advance(30, step=1)
    assert game.sees("Your peak")
    assert table.channel.view.table.dealt == left_at
    game.click("Play on")
    until_turn(game)
    assert game.sees("Hard 16 against 7")


def test_a_reopened_game_shows_the_same_hand(tmp_path):
    with Driver(folder=tmp_path) as game:
        sit(game, "As 9h 7d Td")
        game.press("3", "enter")
        until_turn(game)
    with Driver(folder=tmp_path) as game:
        game.router.open()
        game.press("enter")
        assert game.sees("Soft 18 against 9")
        assert game.top.stage.table.seats[0].in_play == chips(35)


def test_a_new_avatar_and_a_new_size_apply_mid_deal(game):
    table = sit(game, guests=2)
    game.press("enter")
    game.advance(0.4)
    game.press("escape")
    game.services.change(avatar="beret", theme="contrast")
    game.resize((1024, 768))
    game.press("escape")
    until(game, lambda: table.stage.view.players[0].portrait == "beret")
    assert (table.look.size, table.look.theme.id) == ((1024, 768), "contrast")


def test_a_result_can_still_be_read_after_an_instant_shuffle(game):
    game.services.change(speed=Speed.INSTANT)
    table = sit(game, TWENTY_V_19, shoe_left=181)
    game.press("enter")
    until_turn(game)
    game.press("s")
    assert table.stage.table.shoe_left == 312
    assert game.sees("20 beats 19, +10")


@pytest.mark.parametrize(
    "stand", [lambda game: game.click("Stand"), lambda game: game.press("tab", "tab", "enter")]
)
def test_a_reason_is_given_only_when_asked_for(game, stand):
    sit(game, TWENTY_V_19)
    game.press("enter")
    until_turn(game)
    stand(game)
    assert not game.sees("not your turn")
    x, y = game.widget("Stand").area.center
    if game.top.form.chosen:
        game.press("left")
    else:
        game.move_to((x + 3, y))
        assert not game.sees("not your turn")
        game.hover("Hit")
    assert game.sees("It is not your turn.")


def test_your_whole_worth_stays_in_view(game):
    table = sit(game, TWENTY_V_19)
    game.press("m")
    assert game.texts().count("1,000") == 2
    game.press("enter")
    until_turn(game)
    assert game.texts().count("1,000") == 2
    game.press("s")
    until_betting(game)
    game.advance(1)
    assert (offer(table), game.texts().count("1,500")) == (chips(500), 2)


def test_your_result_is_shown_once(game):
    sit(game, TWENTY_V_19)
    game.press("enter")
    until_turn(game)
    game.press("s")
    until_betting(game)
    assert [text for text in game.texts() if "+10" in text] == ["20 beats 19, +10"]


@pytest.mark.parametrize(("amount", "values"), [(60, 2), (75, 1), (141, 5)])
def test_a_bet_shows_the_top_of_each_value_in_it(game, amount, values):
    canvas = Canvas(game.services.look((1920, 1080)))
    paint_pile(canvas, chips(amount), (960, 540), 56)
    across = sorted(x for _, x, _, _ in canvas.items)
    assert len(across) == values
    assert all(right - left >= 30 for left, right in pairwise(across))


@pytest.mark.parametrize("text_size", [TextSize.NORMAL, TextSize.LARGEST])
def test_the_key_caps_under_the_chips_keep_a_margin(text_size):
    with Driver((1920, 1080), text_size=text_size) as game:
        sit(game, tournament=True)
        game.press("1")
        (cap,) = (item for item in game.top.draw() if words_in([item]) == ["Bksp"])
        assert cap[2] + cap[0].get_height() <= 1080 - 12

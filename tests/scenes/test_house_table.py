"""A house table, played as a person would."""

import json

import pygame
import pytest

from game.room.pace import Speed
from game.store.preferences import Coaching, TextSize
from rules.houses import parse_house
from rules.record_reader import read_record
from rules.strategy import UP_CARDS, chart_for
from scenes.charts.strategy import cell_rect, rows_of
from scenes.help.topics import topics
from scenes.table.insurance import paint_insurance
from scenes.table.lanes import dealer_row, seat_rows
from scenes.table.layout import layout_for
from sounds.cues import Cue
from sprites.canvas import Canvas, words_in
from sprites.discards import discard_holder
from sprites.furniture import house_shoe
from sprites.look import Look
from sprites.text import ELLIPSIS
from sprites.themes import THEMES
from tests.driver import Driver
from tests.online.player import check_screen
from tests.scenes.seated import sit, until, until_betting, until_turn
from tests.scenes.test_drama import solid
from tests.scenes.test_help import BOX
from tests.scenes.waiting import assert_fits_fingers, until_worked_out
from tests.tables import cases, chips

WORDIEST = "8D H17 6:5 D10 NDAS SP3 RSA ENHC 85%"
LOOK = Look(THEMES["emerald"], (1920, 1080))


@pytest.fixture
def game():
    quiet = {"coaching": Coaching.OFF, "lessons_left": (), "show_commentary": False}
    with Driver((1024, 600), text_size=TextSize.LARGEST, speed=Speed.FAST, **quiet) as driver:
        yield driver


def deal(game, cards, house, **options):
    table = sit(game, cards, house=house, **options)
    game.press("enter")
    until_turn(game)
    return table


def moves_shown(game):
    return [widget.name for widget in game.widgets if widget.name not in ("Rules", "Menu")]


def stack_of(table):
    return table.stage.table.seats[table.stage.seat].stack


@pytest.mark.parametrize(
    ("use", "insure", "decline", "surrender"),
    [
        ("press", "i", "n", "r"),
        ("click", "Insure for 5", "No insurance", "Surrender"),
        ("tap", "Insure for 5", "No insurance", "Surrender"),
        ("pad", "X", "B", "LB"),
    ],
)
def test_insurance_and_surrender_work_with_any_one_device(game, use, insure, decline, surrender):
    table = deal(game, "Ts As 6d Kc  Th Ah 6c 7d", "LS")
    assert game.sees("Insurance? 5 wins 10 if the dealer has blackjack")
    getattr(game, use)(insure)
    until_betting(game)
    assert game.sees("Dealer has blackjack, −10   |   Insurance +10")
    game.press("enter")
    for move in (decline, surrender):
        until_turn(game)
        assert_fits_fingers(game)
        getattr(game, use)(move)
    until_betting(game)
    assert game.sees("Surrendered 16, −5")
    assert stack_of(table) == chips(995)


def test_only_the_moves_that_a_table_has_are_shown(game):
    deal(game, "Ts As 6d 7c", "6D")
    assert moves_shown(game) == ["Insure", "No insurance"]
    game.press("n")
    until_turn(game)
    assert moves_shown(game) == ["Hit", "Stand", "Double", "Split"]


def test_a_double_press_on_an_answer_makes_no_move(game):
    game.services.change(speed=Speed.INSTANT)
    table = deal(game, "Ts As 6d 7c", "LS")
    for _ in range(2):
        game.pad("B")
        game.advance(0.1)
    assert table.stage.table.moves == ["decline"]


def test_lost_insurance_is_told_while_the_hand_goes_on(game):
    deal(game, "Ts As 6d 7c", "6D")
    game.press("i")
    until_turn(game)
    assert game.sees("Insurance −5")
    assert game.texts().count("995") == 2


def test_with_no_hole_card_nothing_tells_of_insurance_before_the_second_card_lands(game):
    game.services.change(speed=Speed.NORMAL)
    table = deal(game, "Ts As 9d Kc", "ENHC")
    assert game.sees("No hole card")
    game.press("i")
    until_turn(game)
    game.press("s")
    until(game, lambda: table.channel.view.table.dealer.is_natural, step=0.02)
    game.advance(0.2)
    assert (game.sees("Blackjack"), game.sees("Insurance +")) == (False, False)
    assert Cue.WIN not in game.mixer.cues
    until(game, lambda: game.sees("Insurance +10"))
    assert Cue.WIN in game.mixer.cues


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize(("cards", "key"), [("Ts Th 6d 9c", "r"), ("Ts As 6d 9c", "i")])
def test_surrender_and_insurance_travel_unless_motion_is_reduced(game, cards, key, reduced_motion):
    game.services.change(speed=Speed.NORMAL, reduced_motion=reduced_motion)
    deal(game, cards, "LS")
    game.mixer.cues.clear()
    game.press(key)
    frames = []
    for _ in range(18):
        game.frame()
        frames.append(game.top.draw())
    places = {item[1:3] for frame in frames for item in frame} - {item[1:3] for item in frames[0]}
    fades = {alpha for frame in frames for *_, alpha in frame}
    assert (len(places) >= 8, len(fades) >= 8) == (not reduced_motion, reduced_motion)
    assert Cue.CHIPS in game.mixer.cues


def test_a_shoe_that_runs_out_is_refilled_in_sight(game):
    table = sit(game, "Ts 5s 2d", house="1D ENHC 85%", shoe_left=3)
    assert game.sees("Cut card out")
    game.press("enter")
    until(game, lambda: game.sees("Shuffling the discards"))
    assert Cue.SHUFFLE in game.mixer.cues
    until_turn(game)
    assert (game.sees("Shuffling"), table.stage.table.shoe_left) == (False, 49)


def test_four_hands_each_tell_their_own_result(game):
    table = deal(game, "Ks 7h Qd Th  Js 9c  Td 8c  7c 6c", "6D H17 6:5")
    for key in "pppssss":
        game.press(key)
        until(game, lambda: table.stage.can_bet or table.stage.own_turn)
        game.advance(0.6)
    assert {"19 wins +10", "18 wins +10", "17 pushes", "16 loses −10"} <= set(game.texts())
    assert not game.sees("beats")


def test_a_fourth_hand_clears_the_dealer_the_tray_and_the_shoe():
    layout = layout_for(parse_house("6D"))
    furniture = [pygame.FRect(*at, 0, 0).inflate(208, 128) for at in (layout.tray, layout.shoe)]
    for place in layout.places:
        for hands in (3, 4):
            top = seat_rows(place, (5,) * hands, True)[0].box
            assert top.collidelist([dealer_row(layout, 7, True).box, *furniture]) == -1


def test_the_felt_is_printed_with_the_houses_rules():
    printed = layout_for(parse_house("2D H17 6:5")).backdrop.keywords["lettering"]
    assert printed == (
        *("BLACKJACK PAYS 6 TO 5", "DEALER HITS SOFT 17", "INSURANCE PAYS 2 TO 1"),
        ("House table", "2D H17 6:5"),
    )


def test_the_trays_height_and_the_shoes_length_show_the_decks():
    def extent(sprite, colour):
        found = pygame.mask.from_threshold(sprite.image, colour, (12, 12, 12)).get_bounding_rects()
        return found[0].unionall(found) if found else pygame.Rect()

    face = LOOK.theme.card_face
    for decks, gone in ((8, 2), (8, 6), (2, 1), (1, 0.5)):
        height = extent(discard_holder(LOOK, int(gone * 52), decks), face).h
        assert height == pytest.approx(88 * gone / decks, abs=8)
    two, eight = (extent(house_shoe(LOOK, decks * 52, 26), "#F0303C").x for decks in (2, 8))
    assert eight - two == pytest.approx(6 * 10.4, abs=2)
    assert not extent(house_shoe(LOOK, 26, 26), "#F0303C")


@pytest.mark.parametrize(
    ("house", "true", "false"),
    [
        (
            WORDIEST,
            ["8 decks", "85%", "on soft 17", "6 to 5", "+24", "total 10 or 11", "at most 3 hands"],
            ["peeks", "face down", "any 17", "any two cards", "even after", "Pays 3 to 2", "180"],
        ),
        (
            "1D LS",
            ["1 deck", "any 17", "peeks", "half your bet comes back", "even a king and a queen"],
            ["no surrender", "one rank", "six decks", "6 to 5", "split again within"],
        ),
    ],
)
def test_the_help_is_true_of_the_house_and_fits(game, house, true, false):
    sit(game, house=house)
    assert not any(text.endswith(ELLIPSIS) for text in game.texts())
    game.press("f1")
    lines = []
    for _ in topics(parse_house(house)):
        lines += game.texts()
        check_screen(game)
        game.click("Next")
    text = " ".join(lines)
    assert [words for words in true if words not in text] == []
    assert [words for words in false if words in text] == []


@pytest.mark.parametrize("house", [WORDIEST, "6D RSA LS"])
def test_no_screen_cuts_a_houses_name_short(game, house):
    deal(game, "Ts Th Td Tc Ks 7h 9s 9h 9d 9c Kh", house, guests=4)
    for way in (("Menu", "Leave the table"), ("Lobby",), ("Restart",), ("House table",)):
        game.click(*way)
        assert [text for text in game.texts() if text.endswith(ELLIPSIS)] == []


def test_help_opens_at_insurance_or_at_the_houses_chart(game):
    deal(game, "Ts As 6d 7c", "LS")
    game.press("f1")
    assert game.sees("you are offered insurance")
    game.press("f1", "n")
    until_turn(game)
    game.press("f1")
    until_worked_out(game, lambda: "Rh" in game.texts())


@pytest.mark.parametrize("house", ["1D LS", "6D H17 LS", WORDIEST])
def test_a_houses_chart_shares_a_row_only_between_totals_played_alike(house):
    chart, advice_at = chart_for(parse_house(house)), {}
    for cell, advice in chart.items():
        assert advice_at.setdefault(tuple(cell_rect(BOX, cell, chart)), advice) is advice
    assert len(advice_at) == sum(map(len, rows_of(chart).values())) * len(UP_CARDS)


def test_every_house_record_replays_on_its_own_felt(game):
    game.router.open()
    for case in (case for case in cases("house.jsonl") if isinstance(case.get("result"), dict)):
        record = read_record(json.dumps(case["record"]).encode())
        game.router.replay(record)
        scene = game.top
        until(game, lambda scene=scene: scene.replay.is_at_end, step=0.2)
        game.advance(1, step=0.2)
        assert scene.stage.layout is layout_for(parse_house(case["record"]["house"]))
        stacks = [seat.stack.number for seat in scene.stage.table.seats]
        assert stacks == case["result"]["rounds"][-1]["stacks"]
        scene.dismiss()


def test_my_banner_keeps_clear_of_a_neighbours_insurance(game):
    table = deal(game, "Ts Th Td Tc Ks As 9s 9h 9d 9c 8s Kc", "6D H17", guests=4, seed=8)
    neighbour = table.stage.seat - 1
    assert table.stage.table.seats[neighbour].insurance

    def check(words):
        canvas = Canvas(table.look)
        paint_insurance(canvas, table.stage, neighbour, tells_result=True)
        (banner,) = [item for item in table.draw() if words in "".join(words_in([item]))]
        assert canvas.items
        assert solid(banner).collidelistall([solid(item) for item in canvas.items]) == []

    check("if the dealer has blackjack")
    game.press("i")
    until(game, lambda: game.sees("|"))
    check("|")

"""The coach and the count at the solo table."""

import threading
from contextlib import closing

import pytest
from pygame import Rect

from game.room.pace import Speed
from game.store.preferences import Coaching, TextSize
from game.store.store import Store
from rules.cards import parse_cards
from rules.chance import Chance
from rules.coaching.advice import advise
from rules.coaching.drill import deal_cell
from rules.coaching.question import Question
from rules.houses import parse_house
from rules.strategy import CHART, Cell, HandKind
from scenes.coach.corner import Corner, corner_box
from scenes.coach.counting import CountQuiz
from scenes.help.screen import Help
from scenes.practice.screen import Practice
from sprites.canvas import Canvas, TextItem, words_in
from tests.driver import Driver
from tests.scenes.seated import sit, until, until_turn


@pytest.fixture
def game():
    with Driver(speed=Speed.INSTANT) as driver:
        yield driver


def deal(game, coaching, cards, discards="", **table):
    game.services.change(coaching=coaching)
    table = sit(game, cards, **table)
    table.stage.table.discards += parse_cards(discards)
    game.press("c", "4", "enter")
    until_turn(game)
    let_coach_think(game)
    return table


def let_coach_think(game):
    game.frame()
    game.services.worker.submit(int).result()
    game.frame()


def test_always_shows_the_exact_value_of_each_legal_action(game):
    deal(game, Coaching.ALWAYS, "As 9h 7d Td")
    game.press("f")
    assert all(game.sees(words) for words in ("Hit Best −0.098", "Stand −0.183", "Double −0.285"))


@pytest.mark.parametrize("is_short", [False, True])
def test_an_estimated_split_is_called_one_in_words_and_in_figures(game, is_short):
    gone = " ".join(rank + suit for rank in "234579JQKA" for suit in "shdc") + " 6s 6d 6c Ts"
    deal(game, Coaching.ALWAYS, "8s 6h 8d Td", gone if is_short else "", house="1D SP2 85%")
    assert game.sees("splitting")
    assert game.sees("is an estimate") == is_short
    game.press("f")
    assert game.sees("is an estimate") == is_short


def test_an_overturned_rule_is_not_said_to_hold_always_or_never(game):
    deal(game, Coaching.ALWAYS, "8s Ah 9d 7d", "2s 2h 2d 2c 3s 3h", house="1D")
    assert game.sees("Insure Best")
    assert game.sees("Usually: do not take insurance")


def test_after_a_mistake_the_move_stands_and_its_cost_is_given(game):
    table = deal(game, Coaching.AFTER_MISTAKE, "As 9h 7d Td")
    assert not game.sees("Best")
    game.press("s")
    let_coach_think(game)
    assert table.stage.view.ledger.recent[0].moves == "stand"
    assert game.sees("Cost 8.4 chips")


@pytest.mark.parametrize(("coaching", "key"), [(Coaching.OFF, "s"), (Coaching.AFTER_MISTAKE, "h")])
def test_the_coach_is_quiet_when_off_or_after_a_good_move(game, coaching, key):
    deal(game, coaching, "As 9h 7d Td 3c")
    game.press(key)
    let_coach_think(game)
    assert not game.sees("Best")


def test_where_the_cards_seen_overturn_the_chart_following_it_is_no_mistake(game):
    deal(game, Coaching.ALWAYS, "Ts Th 6d 9d 5c", discards="2s 3s 4s 5s 2h 3h 4h 5h " * 3)
    assert game.sees("Stand Best")
    assert game.sees("Usually: hit hard 12 to 16")
    game.click("Figures")
    assert game.sees("Hit Chart")
    game.press("h")
    let_coach_think(game)
    assert not game.sees("Cost")


def test_neither_a_frame_nor_a_move_waits_for_the_odds(game):
    busy = threading.Event()
    game.services.worker.submit(busy.wait, 30)
    game.services.change(coaching=Coaching.ALWAYS)
    table = sit(game, "As 9h 7d Td")
    game.press("enter")
    until_turn(game)
    game.press("s")
    assert table.stage.view.ledger.rounds_played == 1
    assert not game.sees("Cost")
    busy.set()
    let_coach_think(game)
    assert game.sees("Cost 0.8 chips")


def test_help_opens_with_the_current_cell_lit(game):
    deal(game, Coaching.OFF, "As 9h 7d Td")
    game.press("f1")
    opened = game.top.draw()
    assert opened == game.show(Help(game.services, Cell(HandKind.SOFT, 18, 9))).draw()
    assert opened != game.show(Help(game.services, Cell(HandKind.HARD, 18, 9))).draw()


def test_the_count_leaves_out_the_hole_card(game):
    game.services.change(show_count=True)
    deal(game, Coaching.OFF, "2s 5h 3d Td")
    assert game.sees("Running +3 · true +0.5")


def test_the_quiz_comes_between_rounds_and_hides_the_count(game):
    game.services.change(show_count=True, count_quiz=True)
    table = sit(game, "As 9h Ks 9d " * 3)
    for _ in range(3):
        game.press("enter")
        game.advance(0.3)
    assert not game.sees("Running")
    until(game, lambda: isinstance(game.top, CountQuiz))
    game.click("−6")
    game.frame()
    assert game.top is table
    assert game.sees("Right: the running count is −6")


def test_dealing_at_once_does_not_dodge_the_quiz(game):
    game.services.change(count_quiz=True)
    sit(game, "As 9h Ks 9d " * 3 + "2s 7h 3s Td")
    for _ in range(4):
        game.advance(0.3)
        game.press("enter")
    assert isinstance(game.top, CountQuiz)


def test_the_words_come_first_and_the_choice_of_figures_is_kept(tmp_path):
    with Driver(folder=tmp_path, speed=Speed.INSTANT) as game:
        deal(game, Coaching.ALWAYS, "Ts 2h 3d Td")
        assert game.sees("Close, but the dealer’s 2 often busts")
        assert game.sees("Remember: stand on hard 13 or more against 2 to 6.")
        assert not game.sees("−0.")
        game.pad("RT")
        assert game.sees("Stand Best −0.296")
    with closing(Store(tmp_path)) as store:
        assert store.preferences.current.show_figures


def test_a_verdict_sets_the_best_move_beside_the_one_that_was_made(game):
    deal(game, Coaching.AFTER_MISTAKE, "Ts Th 5d 9d 9c")
    game.press("d")
    let_coach_think(game)
    assert game.sees("hitting loses 50 and doubling 101.")


def test_the_cost_of_splitting_tens_stays_beside_the_next_advice(game):
    deal(game, Coaching.ALWAYS, "Ts 6h Td 9c 4c 6d 5s")
    game.press("p")
    until_turn(game)
    let_coach_think(game)
    assert game.sees("Split cost 14 chips")
    assert game.sees("Stand Best Hard 14 against 6")


@pytest.mark.parametrize("coaching", [Coaching.OFF, Coaching.ALWAYS])
def test_a_pair_is_called_a_pair(game, coaching):
    deal(game, coaching, "6s 5h 6d Td")
    assert game.sees("Pair of 6s against 5")
    assert not game.sees("Hard 12 against")


def test_the_drill_calls_a_pair_a_pair(game):
    game.show(Practice(game.services, b"key", among=[Cell(HandKind.PAIR, 6, 5)]))
    game.advance(1)
    assert game.sees("Pair of 6s")
    game.press("s")
    let_coach_think(game)
    assert game.sees("Pair of 6s against 5")
    assert not game.sees("Hard 12")


def test_insurance_and_then_surrender_are_coached(game):
    deal(game, Coaching.ALWAYS, "Ts Ah 6d 9d", house="6D LS")
    assert game.sees("No insurance Best")
    game.press("i")
    until_turn(game)
    let_coach_think(game)
    assert game.sees("Insurance cost 3.9")
    assert game.sees("Surrender Best")


@pytest.mark.parametrize(
    ("size", "text"), [((1024, 600), TextSize.LARGEST), ((1280, 720), TextSize.NORMAL)]
)
def test_no_sentence_is_cut_short(size, text, every_hint):
    with Driver(size, text_size=text) as game:
        corner = Corner(sit(game))
        for hint in every_hint:
            for move in hint.values:
                decision, canvas = hint.judge(move), Canvas(game.top.look)
                corner.paint(canvas, hint, decision, None)
                drawn = " ".join(words_in(canvas.items))
                assert (hint.reasons[move] if decision.is_mistake else hint.reason) in drawn
                assert hint.rule[1:] in drawn
                assert "…" not in drawn


@pytest.fixture(scope="module")
def every_hint():
    """Against a weak card and a strong one, at a house with the longest words."""
    rules, chance = parse_house("6D H17 LS"), Chance(b"key", "hints")
    cells = [cell for cell in CHART if cell.total < 21 and cell.up in (4, 1)]
    return [advise(Question.of(deal_cell(cell, chance, rules))) for cell in cells]


def test_in_the_smallest_window_the_coach_and_the_count_cover_nothing():
    with Driver((1024, 600), text_size=TextSize.LARGEST, speed=Speed.INSTANT) as game:
        game.services.change(show_count=True)
        cards = "8s 2s 8c 3s 4s 6h 8d 9d 8h 9c 9h Kd 8c 3d 8h 3c 9s 2d 2c 2h 3h 4d 4c"
        table = deal(game, Coaching.ALWAYS, cards, guests=4, house="6D LS")
        assert len(table.stage.table.seats[0].hands) == 4
        look = table.look
        (count,) = areas_of([i for i in table.draw() if "Running" in "".join(words_in([i]))])
        others = Canvas(look)
        for part in table.parts:
            if type(part).__name__ in ("Plates", "Header", "Bubble", "Purse"):
                part.paint(others)
        taken = areas_of(item for item in others.items if isinstance(item, TextItem))
        taken += [widget.area for widget in game.widgets if widget.name != "Figures"]
        taken += [look.rect(*row.box) for seat in range(5) for row in table.director.rows(seat)]
        for area in (count, look.rect(*corner_box(look))):
            assert area.collidelistall(taken) == []


def areas_of(items):
    """Without their shadows."""
    return [Rect(image.get_bounding_rect(200)).move(x, y) for image, x, y, _ in items]

import pytest
from pygame import FRect

from rules.cards import parse_cards
from rules.chips import Chips
from rules.hands import Hand
from rules.rulesets import SOLO, TOURNAMENT
from rules.settlement import settle
from rules.strategy import CHART, UP_CARDS, Cell, HandKind
from scenes.charts.strategy import LEAST_SIZE, ROWS, cell_rect, paint_strategy_chart
from scenes.help.topics import topics
from sprites.canvas import Canvas
from tests.driver import Driver

BOX = FRect((100, 100), LEAST_SIZE)
SOFT_18_AGAINST_9 = Cell(HandKind.SOFT, 18, 9)


@pytest.fixture
def game():
    with Driver((1024, 600), reduced_motion=True) as game:
        game.router.open()
        yield game


def table_of(name):
    rows = next(topic.table for topic in topics() if topic.name == name)
    return {row[0]: row[1:] for row in rows}


def test_f1_opens_and_closes_it_and_enter_turns_every_page(game):
    lobby = game.top
    game.press("f1")
    for topic in topics():
        assert game.sees(topic.heading)
        game.press("enter")
    game.pad("LB")
    assert game.sees(topics()[-1].heading)
    game.press("f1")
    assert game.top is lobby


def test_example_hands_show_their_totals(game):
    game.press("f1")
    assert {"Hard 17", "Soft 17", "Hard 16", "Blackjack"} <= set(game.texts())


@pytest.mark.parametrize(
    ("result", "cards", "stake"),
    [
        ("Blackjack", "As Kd", 20),
        ("Win", "Ts Kd", 20),
        ("Doubled win", "5s 6d 9c", 40),
        ("Push", "Ts 9d", 20),
        ("Loss or bust", "Ts 8d", 20),
        ("Doubled loss", "5s 6d 2c", 40),
    ],
)
def test_the_payout_table_agrees_with_the_rules(result, cards, stake):
    hand = Hand.of(parse_cards(cards), Chips.of(stake))
    _, net = settle(hand, Hand.of(parse_cards("Th 9h")))
    assert table_of("Payouts")[result][1:] == [str(hand.stake + net), net.signed()]


def test_the_limits_agree_with_the_rules():
    table = table_of("Tournaments")
    for column, rules in enumerate((SOLO, TOURNAMENT)):
        assert table["Bets"][column].startswith(f"{rules.min_bet} to {rules.max_bet},")
        assert table["Splitting"][column] == f"Up to {rules.max_hands} hands"
    assert table["Clocks"][1].startswith(
        f"{TOURNAMENT.bet_seconds} s to bet, {TOURNAMENT.decision_seconds} s"
    )


def test_every_cell_has_a_place_and_shares_it_only_with_cells_played_alike():
    advice_at = {}
    for cell, advice in CHART.items():
        assert advice_at.setdefault(tuple(cell_rect(BOX, cell)), advice) is advice
    assert len(advice_at) == sum(map(len, ROWS.values())) * len(UP_CARDS)


def test_help_for_a_decision_opens_at_the_chart(game):
    game.router.help(SOFT_18_AGAINST_9)
    assert game.sees("Soft totals")


@pytest.mark.parametrize(
    ("plain", "marked"),
    [
        ({}, {"lit": SOFT_18_AGAINST_9}),
        ({"heat": {SOFT_18_AGAINST_9: 0.1}}, {"heat": {SOFT_18_AGAINST_9: 0.5}}),
    ],
    ids=["light", "heat"],
)
def test_light_and_heat_fall_on_the_right_cell(game, plain, marked):
    look = game.top.look
    without, with_mark = Canvas(look), Canvas(look)
    paint_strategy_chart(without, BOX, **plain)
    paint_strategy_chart(with_mark, BOX, **marked)
    ((surface, x, y, _),) = set(with_mark.items) - set(without.items)
    middle = look.to_grid(surface.get_rect(topleft=(x, y)).center)
    assert cell_rect(BOX, SOFT_18_AGAINST_9).collidepoint(middle)

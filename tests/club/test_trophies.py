from contextlib import closing

import pytest

from game.club.trophies import DRILL_STREAK, won_in_game, won_in_round
from game.room.bots.policy import Level
from game.store.store import Store
from rules.formats import Clocks, tournament_rules
from rules.view import Phase
from tests.store.test_scores import SLIP
from tests.tables import Sitting, put_on_top

FOUR = ("ann", "bob", "cat", "dan")


def play_round(sitting, cards, moves="", bets=None):
    """Ann bets 20, unless `bets` says who bets what. Her cards come first."""
    sitting.until(lambda: sitting.table.phase is Phase.BETTING)
    put_on_top(sitting.room.state.shoe, cards)
    for member in sitting.view.members:
        if sitting.table.can_afford_bet(sitting.seat(member.name)):
            sitting.bet(member.name, (bets or {"ann": 20}).get(member.name, 0))
    for move in moves.split():
        sitting.until_turn()
        sitting.act(move)
    sitting.until(lambda: sitting.table.phase is Phase.SETTLED)
    return won_in_round(sitting.view, sitting.seat("ann"), sitting.table.round)


@pytest.mark.parametrize(
    ("cards", "moves", "won"),
    [
        ("As 5h 6d Tc 3c 2h", "double", ["soft-17"]),
        ("As 5h 6d Tc 3c 6h", "double", []),
        ("2s Th 3d 7c 4c 5h 6d", "hit hit hit stand", ["five-cards"]),
        ("7s Th 7d 9c 7c", "hit", ["sevens"]),
        ("As Th Ad 9c Kc Qh", "split", ["aces"]),
        ("As Th Ad 9c Kc 9h", "split", []),
        ("9s Th 9d 7c 9h Ts Td Kc", "split split stand stand stand", ["spread"]),
        ("As Ah Kd Kc", "", ["snap"]),
        ("Ts 6h 2d Tc Kh", "stand", ["twelve"]),
        ("Ts 6h 3d Tc Kh", "stand", []),
        ("Ts 2h Kd 3c 4h 5d 7s", "stand", ["robbed"]),
    ],
)
def test_a_round_wins_just_the_trophies_of_its_story(cards, moves, won):
    assert play_round(Sitting().start(), cards, moves) == won


def test_the_fifth_gain_running_is_a_streak():
    sitting = Sitting().start()
    assert [play_round(sitting, "As 9h Kd 9c") for _ in range(5)] == [[]] * 4 + [["streak"]]


def test_a_sole_survivor_needs_three_others_to_lose():
    sitting = Sitting(FOUR).start()
    firsts = ["Ts" if member.name == "ann" else "7s" for member in sitting.view.members]
    cards = " ".join([*firsts, "Th", *["Kd"] * 4, "9c"])
    assert play_round(sitting, cards, "stand " * 4, dict.fromkeys(FOUR, 20)) == ["survivor"]


WIN, LOSS = "Ts 9h Kd 9c", "Ts Th 7d Kc"


@pytest.mark.parametrize(
    ("players", "rounds", "won"),
    [
        (FOUR, [(WIN, 20)] * 4, ["title", "wire"]),
        (FOUR[:2], [(WIN, 20)] * 4, []),
        (FOUR[:2], [(LOSS, 10), (WIN, 10), (LOSS, 10), (WIN, 10)], ["photo"]),
        (FOUR[:2], [(LOSS, 500), (LOSS, 250), (WIN, 250), (WIN, 500), (WIN, 50)], ["brink"]),
        (FOUR[:2], [(LOSS, 100), (WIN, 10), (WIN, 10), (WIN, 200)], ["last-word"]),
        (FOUR, [(LOSS, 20)] * 4, []),
    ],
)
def test_a_title_wins_the_trophies_of_how_it_came(players, rounds, won):
    """Before these rounds, each rival loses 10."""
    sitting = Sitting(players, rules=tournament_rules(len(rounds) + 1, Clocks.OFF)).start()
    sitting.view.level = Level.EXPERT  # which counts for nothing without bots
    rivals = len(players) - 1
    cards = " ".join([*["Ts"] * rivals, "Th", *["7d"] * rivals, "Kc"])
    play_round(sitting, cards, "stand " * rivals, dict.fromkeys(players[1:], 10))
    for cards, bet in rounds:
        play_round(sitting, cards, "stand", {"ann": bet})
    sitting.until(lambda: sitting.view.is_over)
    assert won_in_game(sitting.view, sitting.seat("ann")) == won


def test_the_drills_trophy_is_won_and_announced_once():
    with closing(Store(None)) as store:
        news = []
        for streak in range(DRILL_STREAK - 1, DRILL_STREAK + 2):
            store.keep_drill(SLIP, streak)
            news.append([trophy.id for trophy in store.achievements.take_news()])
        assert news == [[], ["drill"], []]

"""Every trophy is won, and every one is missed by the least that can be."""

from contextlib import closing
from datetime import timedelta

import pytest

from game.club.circuit import MATCH_BY_ID, MATCHES
from game.club.occasions import daily_room, match_room
from game.club.progress import Finish, Progress
from game.club.trophies import DRILL_STREAK, won_by_progress, won_in_game, won_in_round
from game.room.bots.characters import CHARACTERS
from game.room.bots.policy import Level
from game.room.messages import Offer, Ready
from game.room.openings import tournament_room
from game.room.state import Keys
from game.store.store import Store
from rules.chips import Chips
from rules.formats import Clocks, tournament_rules
from rules.view import Phase
from tests.club.playing import DAY, begin
from tests.store.test_scores import SLIP
from tests.tables import Sitting, put_on_top

FOUR = ("ann", "bob", "cat", "dan")
WIN, LOSS, PUSH = "Ts 9h Kd 9c", "Ts Th 7d Kc", "Ts Th Kd Kc"


@pytest.fixture
def store():
    with closing(Store(None)) as store:
        yield store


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
        ("As 5h 5d Tc 4c 2h", "double", []),
        ("2s Th 3d 7c 4c 5h 6d", "hit hit hit stand", ["five-cards"]),
        ("2s Th 3d 7c 9c 6d", "hit hit stand", []),
        ("7s Th 7d 9c 7c", "hit", ["sevens"]),
        ("7s Th 8d 9c 6c", "hit", []),
        ("As Th Ad 9c Kc Qh", "split", ["aces"]),
        ("As Th Ad 9c Kc 9h", "split", []),
        ("9s Th 9d 7c 9h Ts Td Kc", "split split stand stand stand", ["spread"]),
        ("9s Th 9d 7c 9h Ts Td 8c", "split split stand stand stand", []),
        ("As Ah Kd Kc", "", ["snap"]),
        ("As Ah Kd 9c", "", []),
        ("Ts 6h 2d Tc Kh", "stand", ["twelve"]),
        ("Ts 6h 3d Tc Kh", "stand", []),
        ("Ts 2h Kd 3c 4h 5d 7s", "stand", ["robbed"]),
        ("Ts 2h Kd 3c 9h 7s", "stand", []),
    ],
)
def test_a_round_wins_just_the_trophies_of_its_story(cards, moves, won):
    assert play_round(Sitting().start(), cards, moves) == won


def test_the_fifth_gain_running_is_a_streak():
    sitting = Sitting().start()
    assert [play_round(sitting, "As 9h Kd 9c") for _ in range(5)] == [[]] * 4 + [["streak"]]


@pytest.mark.parametrize(("bobs_card", "won"), [("8s", ["survivor"]), ("9s", [])])
def test_a_sole_survivor_needs_three_others_to_lose(bobs_card, won):
    sitting = Sitting(FOUR).start()
    firsts = [{"ann": "Ts", "bob": bobs_card}.get(one.name, "7s") for one in sitting.view.members]
    cards = " ".join([*firsts, "Th", *["Kd"] * 4, "9c"])
    assert play_round(sitting, cards, "stand " * 4, dict.fromkeys(FOUR, 20)) == won


@pytest.mark.parametrize(
    ("players", "rounds", "won"),
    [
        (4, [(WIN, 20)] * 4, ["title", "wire"]),
        (3, [(WIN, 20)] * 4, []),
        (4, [(LOSS, 20)] * 4, []),
        (4, [(LOSS, 10), (WIN, 20), (WIN, 20)], ["title"]),
        (2, [(LOSS, 10), (WIN, 10), (PUSH, 10)], ["photo"]),
        (2, [(LOSS, 10), (WIN, 11), (PUSH, 10)], []),
        (2, [(LOSS, 500), (LOSS, 250), (WIN, 250), (WIN, 500), (WIN, 50)], ["brink"]),
        (2, [(LOSS, 500), (LOSS, 249), (WIN, 250), (WIN, 500), (WIN, 50)], []),
        (2, [(LOSS, 11), (WIN, 200)], ["last-word"]),
        (2, [(LOSS, 10), (WIN, 200)], []),
    ],
)
def test_a_title_wins_the_trophies_of_how_it_came(players, rounds, won):
    """Before these rounds, each rival loses 10."""
    sitting = Sitting(FOUR[:players], rules=tournament_rules(len(rounds) + 1, Clocks.OFF)).start()
    sitting.view.level = Level.EXPERT  # which counts for nothing without bots
    rivals = players - 1
    cards = " ".join([*["Ts"] * rivals, "Th", *["7d"] * rivals, "Kc"])
    play_round(sitting, cards, "stand " * rivals, dict.fromkeys(FOUR[1:], 10))
    for cards, bet in rounds:
        play_round(sitting, cards, "stand", {"ann": bet})
    sitting.until(lambda: sitting.view.is_over)
    assert won_in_game(sitting.view, sitting.seat("ann")) == won


@pytest.mark.parametrize(
    ("plays", "slips", "is_won"), [(10, 0, True), (9, 0, False), (10, 1, False)]
)
def test_the_book_is_ten_plays_with_no_slip(plays, slips, is_won):
    sitting = Sitting(rules=tournament_rules(plays + slips, Clocks.OFF)).start()
    for cards in [WIN] * plays + ["Ts Th 2d Kc"] * slips:
        play_round(sitting, cards, "stand")
    sitting.until(lambda: sitting.view.is_over)
    assert ("book" in won_in_game(sitting.view, 0)) == is_won


def deal_out(view, shoe, own_seat):
    """The dealer has a blackjack, so only another one keeps its bet."""
    playing = [seat for seat in range(len(view.seats)) if view.can_afford_bet(seat)]
    firsts = ["As" if seat == own_seat else "9s" for seat in playing]
    put_on_top(shoe, " ".join([*firsts, "Ah", *["Kd"] * len(playing), "Kc"]))


def play_rigged(store, state):
    """Every rival loses every round, and the player none."""
    channel = begin(store, state)
    seat = channel.view.seat_of(channel.you)
    while not channel.view.is_over:
        table = channel.view.table
        if table.phase is Phase.BETTING and table.can_afford_bet(seat):
            deal_out(table, state.shoe, seat)
            channel.send(Offer(table.round, table.rules.min_bet), 0)
            channel.send(Ready(table.round), 0)
        channel.poll(0)
    return set(store.achievements.progress.trophies)


@pytest.mark.parametrize(
    ("experts", "level", "is_won"),
    [(3, Level.EXPERT, True), (2, Level.EXPERT, False), (3, Level.NORMAL, False)],
)
def test_a_giant_killer_outlasts_three_experts(store, experts, level, is_won):
    state = tournament_room(Keys.fresh(1), "halo", level, tournament_rules(5, Clocks.OFF))
    del state.view.members[experts + 1 :]
    assert ("experts" in play_rigged(store, state)) == is_won


@pytest.mark.parametrize(("match", "is_won"), [("cellar", True), ("roof", False)])
def test_on_the_circuit_each_rivals_own_level_counts(store, match, is_won):
    state = match_room(MATCH_BY_ID[match], Keys.fresh(1), "halo", Clocks.OFF)
    state.stacks[state.view.players[0].id] = Chips.of(2000)
    won = play_rigged(store, state)
    assert ("title" in won, "experts" in won) == (True, is_won)


def test_the_front_page_is_only_for_a_first_attempt(store):
    first = begin(store, daily_room(DAY, "halo", Clocks.OFF))
    while not first.view.is_over:
        first.send(Ready(first.view.table.round), 0)  # with no bet
        first.poll(0)
    assert not {"daily", "title"} & play_rigged(store, daily_room(DAY, "halo", Clocks.OFF))
    tomorrow = daily_room(DAY + timedelta(1), "halo", Clocks.OFF)
    assert {"daily", "title"} <= play_rigged(store, tomorrow)


def finish(rank, *ahead_of):
    return Finish("room", rank, 6, Chips.of(1000), ahead_of, ())


@pytest.mark.parametrize(
    ("progress", "won"),
    [
        (Progress(dailies={DAY: finish(1)}), ["daily"]),
        (Progress(dailies={DAY: finish(2)}), []),
        (Progress({"bar": [finish(2, name) for name in CHARACTERS]}), ["everyone"]),
        (Progress({"bar": [finish(2, name) for name in list(CHARACTERS)[1:]]}), []),
        (Progress({one.id: [finish(1, *CHARACTERS)] for one in MATCHES}), ["everyone", "circuit"]),
        (Progress({one.id: [finish(1, *CHARACTERS)] for one in MATCHES[1:]}), ["everyone"]),
    ],
)
def test_the_clubs_own_trophies(progress, won):
    assert won_by_progress(progress) == won


def test_the_drills_trophy_is_won_and_announced_once(store):
    news = []
    for streak in range(DRILL_STREAK - 1, DRILL_STREAK + 2):
        store.keep_drill(SLIP, streak)
        news.append([trophy.id for trophy in store.achievements.take_news()])
    assert news == [[], ["drill"], []]

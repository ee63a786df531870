from copy import deepcopy
from itertools import combinations
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.room.bots.characters import CHARACTERS, policy_for
from game.room.bots.policy import Level
from rules.chips import Chips
from rules.hands import Action
from rules.rulesets import SOLO, TOURNAMENT
from rules.view import Phase
from tests.bots.tables import betting, chance, deal_on, deciding, play_round

AWKWARD_STACKS = st.one_of(
    st.sampled_from([0, 0.5, 4.5, 5, 9.5, 10, 10.5, 19.5, 20, 499.5, 501, 1000, 1000, 90_000]),
    st.integers(0, 6000).map(lambda halves: halves / 2),
)


@pytest.mark.parametrize("level", Level)
@given(
    rules=st.sampled_from([SOLO, TOURNAMENT]),
    seats=st.lists(
        st.tuples(st.sampled_from(list(CHARACTERS)), AWKWARD_STACKS), min_size=1, max_size=6
    ),
    round_number=st.sampled_from([1, 9, 15, 18, 19, 20]),
    last_bet=st.sampled_from([0, 10, 55, 500]),
    seed=st.integers(0, 10**6),
)
def test_every_bet_and_play_is_legal(level, rules, seats, round_number, last_bet, seed):
    names, stacks = zip(*seats[: rules.max_seats], strict=True)
    policies = [policy_for(name, level) for name in names]
    table = betting(stacks, round_number, last_bet, rules, seed)
    for _ in range(3):
        if table.view.phase is Phase.OVER:
            break
        can_afford = [table.view.can_afford_bet(seat) for seat in range(len(names))]
        bets = play_round(table, policies, chance(seed))
        assert [bool(bet) for bet in bets] == can_afford


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("name", CHARACTERS)
def test_a_policy_remembers_nothing_and_changes_nothing(name, level):
    policy = policy_for(name, level)
    table = betting([900, 1000, 1100], seed=3)
    before = deepcopy(table.view)
    assert policy.bet(table.view, 0, chance()) == policy.bet(table.view, 0, chance())
    assert table.view == before
    table.bet([Chips.of(100)] * 3)
    deal_on(table)
    before = deepcopy(table.view)
    assert policy.decide(table.view, chance()) is policy.decide(table.view, chance())
    assert table.view == before


def evening(name, rules, rounds, seed=0):
    """One character's bets, and its stack after each."""
    table, luck = betting([1000], 1, 0, rules, seed), chance(seed)
    bets, stacks = [], []
    while len(bets) < rounds and table.view.phase is not Phase.OVER:
        bets += [bet.whole for bet in play_round(table, [policy_for(name, Level.NORMAL)], luck)]
        stacks.append(table.view.seats[0].stack.number)
    return bets, stacks


@pytest.mark.parametrize("rules", [SOLO, TOURNAMENT], ids=["solo", "tournament"])
def test_styles_differ_and_match_their_words(rules):
    bets = {
        name: [bet for seed in range(8) for bet in evening(name, rules, 20, seed)[0]]
        for name in CHARACTERS
    }
    assert all(bets[one] != bets[other] for one, other in combinations(CHARACTERS, 2))
    assert len(set(bets["marlowe"])) == 1
    assert max(bets["basil"]) <= 15
    assert len(set(bets["zelda"])) >= 7
    assert max(CHARACTERS, key=lambda name: mean(bets[name])) == "ines"
    assert bets["vera"].count(rules.min_bet.whole) > 0.75 * len(bets["vera"])
    assert max(bets["vera"]) >= 50


def test_hugo_bets_a_share_of_his_stack():
    hugo = policy_for("hugo", Level.NORMAL)
    bets = [hugo.bet(betting([stack], 1).view, 0, chance()).whole for stack in (500, 1000, 3000)]
    assert bets == [20, 40, 120]


def test_odette_lets_winnings_ride_and_starts_again_after_a_loss():
    bets, stacks = evening("odette", SOLO, 100)
    nets = [after - before for before, after in zip([1000, *stacks], stacks, strict=False)]
    assert max(bets) >= 60
    assert {bet for net, bet in zip(nets, bets[1:], strict=False) if net < 0} == {bets[0]}


@pytest.mark.parametrize("name", CHARACTERS)
def test_no_style_bets_more_after_a_loss_than_after_a_win(name):
    def next_bet(hand, seed):
        table = deciding([1000], [50], [hand], "T", "stand", round_number=1)
        table.view.dealt = []  # The cards are not the point here.
        return policy_for(name, Level.NORMAL).bet(table.view, 0, chance(seed))

    assert all(next_bet("T 6", seed) <= next_bet("T 9", seed) for seed in range(10))


@pytest.mark.parametrize("name", CHARACTERS)
def test_guests_usually_last_a_long_evening(name):
    assert sum(len(evening(name, SOLO, 300, seed)[0]) == 300 for seed in range(8)) >= 6


def test_descriptions_fit_the_waiting_room():
    assert len(CHARACTERS) == 7
    assert all(0 < len(character.style) <= 30 for character in CHARACTERS.values())


@pytest.mark.parametrize("name", CHARACTERS)
def test_normal_minds_the_standings_at_the_close_and_easy_never_does(name):
    def bet(level, rival, round_number=20):
        return policy_for(name, level).bet(betting([1000, rival], round_number).view, 0, chance())

    assert bet(Level.NORMAL, 1300) > Chips.of(300)
    assert bet(Level.NORMAL, 970) <= Chips.of(15)
    assert bet(Level.NORMAL, 1300, round_number=5) == bet(Level.NORMAL, 700, round_number=5)
    assert bet(Level.EASY, 1300) == bet(Level.EASY, 700)


@pytest.mark.parametrize(
    ("hand", "up", "right", "slips"),
    [
        ("T 6", "T", Action.HIT, {Action.STAND}),
        ("6 5", "6", Action.DOUBLE, {Action.HIT}),
        ("K K", "6", Action.STAND, {Action.SPLIT}),
        ("8 8", "9", Action.SPLIT, {Action.HIT}),
        ("A 7", "9", Action.HIT, {Action.STAND}),
        ("T 3", "4", Action.STAND, {Action.HIT}),
        ("T 9", "T", Action.STAND, set()),
        ("5 3", "T", Action.HIT, set()),
    ],
)
def test_easy_makes_only_believable_mistakes_and_normal_none(hand, up, right, slips):
    view = deciding([1000], [50], [hand], up).view

    def plays(level):
        return {policy_for("marlowe", level).decide(view, chance(seed)) for seed in range(40)}

    assert plays(Level.NORMAL) == {right}
    assert plays(Level.EASY) == {right} | slips

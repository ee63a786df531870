import pytest

from game.room.bots.characters import CHARACTERS, policy_for
from game.room.bots.expert.last_hand import title_chances
from game.room.bots.expert.policy import Expert
from game.room.bots.policy import Level
from rules.chance import key_from_seed
from rules.hands import Action
from rules.rulesets import SOLO
from rules.shoe import Shoe
from rules.standings import leaders
from rules.view import Phase
from tests.bots.tables import betting, chance, deal_on, deciding


def bet(stacks, round_number=20, **table):
    return Expert().bet(betting(stacks, round_number, **table).view, 0, chance()).whole


def play(*position, **more):
    return Expert().decide(deciding(*position, **more).view, chance())


def test_it_waits_at_first_and_later_bets_enough_to_pass_the_leader():
    assert bet([1000, 1150, 900], round_number=3, last_bet=50) == 10
    assert 150 < bet([1000, 1150, 900], round_number=16, last_bet=50) <= 500


@pytest.mark.parametrize("round_number", [5, 15, 19, 20])
def test_far_ahead_it_risks_nothing(round_number):
    assert bet([2500, 1000, 900], round_number, last_bet=50) == 10


def test_far_behind_it_keeps_enough_to_double_while_there_is_time():
    assert bet([600, 1200], round_number=12) == 300


def test_last_bet_passes_a_leader_who_also_wins():
    assert bet([1000, 1200], last_bet=50) > 250


def test_last_bet_is_everything_when_only_that_can_do():
    assert bet([400, 799], last_bet=10) == 400


def test_last_bet_covers_a_player_who_is_likely_to_chase():
    """Against a player 200 behind, a win must outrun theirs, which the minimum cannot do."""
    assert bet([1200, 1000], humans=[1]) > 30


def test_a_hopeless_last_round_is_still_a_try():
    assert bet([1000, 9000]) == 500


# The expert has the second seat. Each is: stacks, bets, hands, up card, moves so far, best play.
LAST_HANDS = {
    "only a double passes": ([1150, 1000], [0, 100], ["T 9"], "6", "", "double"),
    "tens are split for two bets": ([1150, 1000], [0, 100], ["K K"], "6", "", "split"),
    "one bet is enough": ([1050, 1000], [0, 100], ["6 5"], "T", "", "hit"),
    "a lost double loses the lead": ([850, 1000], [0, 100], ["6 5"], "6", "", "hit"),
    "so do two lost hands": ([850, 1000], [0, 100], ["8 8"], "T", "", "hit"),
    "both winning is no use": ([1010, 1000], [100, 100], ["T T", "T 9"], "8", "stand", "double"),
    "a like total cannot gain": ([200, 150], [100, 100], ["T 8", "T 8"], "T", "stand", "hit"),
    "a like total cannot lose": ([990, 1000], [100, 100], ["T 6", "T 6"], "T", "stand", "stand"),
    "a natural to beat": ([1000, 1000], [100, 100], ["A K", "T 2"], "5", "", "double"),
    "safe, so the chart": ([100, 3000], [0, 100], ["6 5"], "6", "", "double"),
    "hopeless, so the chart": ([9000, 1000], [0, 100], ["T 6"], "T", "", "hit"),
}


@pytest.mark.parametrize(
    ("stacks", "bets", "hands", "up", "moves", "best"), LAST_HANDS.values(), ids=LAST_HANDS
)
def test_last_hand_is_played_for_the_title(stacks, bets, hands, up, moves, best):
    assert play(stacks, bets, hands, up, moves) is Action(best)


def test_a_rival_still_to_act_is_expected_to_keep_a_good_hand():
    assert play([1000, 1010], [100, 100], ["T 9", "T T"], "8") is Action.DOUBLE


def test_second_hand_of_a_split_makes_up_for_the_first():
    """With one hand bust, only a doubled win leaves the expert a bet ahead."""
    assert play([1050, 1000], [0, 100], ["9 9"], "6", "split hit", "7 T T") is Action.DOUBLE


def test_a_seat_that_never_played_is_no_rival():
    view = deciding([1150, 1000], [0, 100], ["T 9"], "6").view
    view.seats[0].has_played = False
    assert title_chances(view)[Action.STAND] == pytest.approx(1)


def test_earlier_rounds_follow_the_chart():
    assert play([1150, 1000], [0, 100], ["T 9"], "6", round_number=19) is Action.STAND


def test_its_forecast_matches_what_the_table_deals():
    position = ([1000, 1060, 940], [150, 50, 200], ["8 8", "T 5", "6 4"], "7")
    forecast = title_chances(deciding(*position).view)[Action.SPLIT]
    trials, titles = 1200, 0.0
    cards = Shoe.shuffled(key_from_seed(1, "shoe")).cards
    luck, rival = chance(), policy_for("marlowe", Level.NORMAL)
    for _ in range(trials):
        table = deciding(*position)
        table.hole = luck.choice(cards)
        table.shoe.stack([luck.choice(cards) for _ in range(40)])
        table.act(0, Action.SPLIT)
        deal_on(table)
        while table.view.phase is not Phase.OVER:
            seat = table.view.turn.seat
            table.act(seat, (rival if seat else Expert()).decide(table.view, luck))
            deal_on(table)
        winners = leaders(table.view)
        titles += (0 in winners) / len(winners)
    assert titles / trials == pytest.approx(forecast, abs=0.045)


def test_style_leaves_a_trace_early_and_none_when_it_matters():
    def bets(view):
        return {policy_for(name, Level.EXPERT).bet(view, 0, chance()).whole for name in CHARACTERS}

    early = bets(betting([1000] * 6, 1).view)
    assert len(early) >= 4
    assert max(early) <= 30
    assert len(bets(betting([1000, 1200], 17).view)) == 1


@pytest.mark.parametrize("name", CHARACTERS)
def test_with_no_title_at_stake_an_expert_keeps_its_style(name):
    view = betting([1000, 2000], rules=SOLO).view
    expert, normal = policy_for(name, Level.EXPERT), policy_for(name, Level.NORMAL)
    assert expert.bet(view, 0, chance()) == normal.bet(view, 0, chance())

import re
from statistics import mean

import pytest

from game.cast import load_script
from game.room.bots.characters import CHARACTERS
from game.room.moments import moments_in
from game.room.pace import Speed
from rules.events import Acted, BettingOpened, DealerDrew, HoleTurned
from rules.formats import Clocks, tournament_rules
from rules.view import Phase
from tests.benchmarks.pace import TARGET, round_lengths
from tests.tables import Sitting, put_on_top


def beats(cards, move, kind):
    """Of each step that starts with an event of this kind, once the player has moved."""
    sitting = Sitting().start(cards)
    sitting.bet("ann", 20)
    sitting.until_turn()
    sitting.log.clear()
    sitting.act(move)
    sitting.until(lambda: sitting.table.round == 2)
    return [step.beat for _, step in sitting.log if isinstance(step.events[0], kind)]


def test_every_round_with_five_rivals_is_quick_and_slow_is_leisurely():
    assert max(length for seed in range(10) for length in round_lengths(seed)) <= TARGET
    assert 15 <= mean(round_lengths(1, Speed.SLOW) + round_lengths(2, Speed.SLOW)) <= 18


def test_the_deal_overlaps_but_its_last_card_lands_before_anyone_is_asked():
    sitting = Sitting(bots=list(CHARACTERS)[:5]).start()
    sitting.bet("ann", 20)
    sitting.until(lambda: sitting.table.has_hole_card)
    *earlier, last = [step.beat for _, step in sitting.log[-14:]]
    assert max(earlier) < 0.28 <= last


def test_a_card_that_may_decide_gets_a_beat_whatever_it_turns_out_to_be():
    assert beats("6s 7h 5d Td 2c", "double", Acted) == beats("6s 7h 5d Td Kc", "double", Acted)
    assert beats("6s 7h 5d Td Kc", "double", Acted) > beats("6s 7h 5d Td Kc", "hit", Acted)
    holes = [beats(f"Ts 9h 9d {hole}", "stand", HoleTurned) for hole in ("2c", "9c", "Ac")]
    assert holes[0] == holes[1] == holes[2]
    draws = [beats(f"Ts Th 9d 3d {card}", "stand", DealerDrew)[0] for card in ("2c", "8c", "Kc")]
    assert draws[0] == draws[1] == draws[2] > beats("Ts 2h 9d 2d", "stand", DealerDrew)[0]


def test_a_round_that_runs_long_tightens_but_never_by_the_card_in_hand():
    def two_doubles(card):
        """The first follows three splits, and the second opens the next round."""
        sitting = Sitting().start("2s 7h 2d Td" + " 2c" * 24)
        sitting.bet("ann", 20)
        for move in ["split"] * 3 + (["hit"] * 6 + ["stand"]) * 3:
            sitting.until_turn()
            sitting.act(move)
        sitting.until_turn()
        put_on_top(sitting.room.state.shoe, card)
        sitting.act("double")
        late = sitting.log[-1][1].beat
        sitting.until(lambda: sitting.table.round == 2)
        put_on_top(sitting.room.state.shoe, f"Ts 7h 2d Td {card}")
        sitting.bet("ann", 20)
        sitting.until_turn()
        sitting.act("double")
        return late, sitting.log[-1][1].beat

    late, fresh = two_doubles("9c")
    assert late < fresh
    assert two_doubles("Kc") == (late, fresh)


def test_with_nothing_at_stake_the_hole_card_gets_no_beat():
    assert beats("Ts 9h 6d 9c Kc", "hit", HoleTurned) < beats("Ts 9h 6d 9c", "stand", HoleTurned)


def test_hurrying_changes_nothing_but_the_time_and_ends_at_a_decision():
    def sit(hurries):
        sitting = Sitting(bots=["vera", "basil"]).start("Ts Th Td 7c 9s 9h 9d Kc")
        sitting.bet("ann", 20)
        if hurries:
            sitting.room.hurry(sitting.now)
        sitting.until_turn()
        return sitting

    hurried, patient = sit(True), sit(False)
    assert (hurried.now, hurried.table, hurried.clock) == (0, patient.table, patient.clock)
    hurried.room.hurry(hurried.now)
    hurried.act("stand")
    hurried.until(lambda: hurried.table.phase is Phase.SETTLED)
    assert hurried.now > 0


@pytest.mark.parametrize(
    ("rounds", "stages"),
    [
        (5, {3: "last_rounds", 5: "last_round"}),
        (10, {6: "halfway", 8: "last_rounds", 10: "last_round"}),
        (20, {11: "halfway", 18: "last_rounds", 20: "last_round"}),
    ],
)
def test_the_stages_of_a_game_are_remarked_on_when_they_come(rounds, stages):
    view = Sitting(rules=tournament_rules(rounds, Clocks.USUAL)).start().view
    found = {n: m.name for n in range(1, 21) for m in moments_in([BettingOpened(n)], view)}
    assert found == stages


def test_no_line_about_a_stage_counts_on_twenty_rounds():
    counting = re.compile(r"\b(ten|eleven|eighteen|nineteen|twenty)\b", re.I)
    for voice in load_script().values():
        for moment in ("halfway", "last_rounds", "last_round"):
            assert not any(map(counting.search, voice["table"].get(moment, ())))

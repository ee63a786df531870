import random
import subprocess
import sys

import msgspec
import pytest

from rules.coaching.advice import Hint, advise, weigh
from rules.coaching.question import Question
from rules.coaching.reasons import LONGEST_REASON, percent
from rules.hands import Action
from rules.legality import legal_actions
from rules.strategy import Cell, HandKind
from tests.odds import plain
from tests.odds.tables import all_but, deal
from tests.paths import CHECKOUT

LOW_CARDS_GONE = "2 3 4 5 " * 8


def hint_for(*position, **table):
    return advise(Question.of(deal(*position, **table)))


def test_a_hint_ranks_the_legal_actions():
    hint = hint_for("8 8", "T")
    assert list(hint.values) == [Action.SPLIT, Action.HIT, Action.STAND, Action.DOUBLE]
    assert hint.values[Action.SPLIT] == pytest.approx(-0.4831991)
    assert hint.best is hint.question.chart is Action.SPLIT
    assert hint.question.cell == Cell(HandKind.PAIR, 8, 10)
    assert not hint.overturns_chart


def test_it_never_advises_what_the_chips_do_not_allow():
    hint = hint_for("A 7", "4", stack=15)
    assert list(hint.values) == [Action.STAND, Action.HIT]
    assert not hint.overturns_chart


def test_the_cards_seen_can_overturn_the_chart_and_the_hint_says_so():
    hint = hint_for("T 6", "T", seen=LOW_CARDS_GONE)
    gain = hint.values[Action.STAND] - hint.values[Action.HIT]
    assert hint.overturns_chart
    assert hint.reason == (
        f"The chart says hit, but the cards seen favour standing, by {gain:.1%} of the bet."
    )


def test_only_a_move_that_is_neither_best_nor_the_charts_is_a_mistake():
    hint = hint_for("T 6", "T", seen=LOW_CARDS_GONE)
    assert [move for move in hint.values if hint.judge(move).is_mistake] == [Action.DOUBLE]
    assert hint.judge(Action.HIT).cost == 0
    assert hint.judge(Action.HIT).best is Action.STAND


@pytest.mark.parametrize(
    "seen", ["", LOW_CARDS_GONE, all_but("T 6 T K K K K")], ids=["fresh", "rich", "tied"]
)
def test_a_verdict_without_a_hint_is_the_hints(seen):
    hint = hint_for("T 6", "T", seen=seen)
    assert [weigh(hint.question, move) for move in hint.values] == [*map(hint.judge, hint.values)]


def test_a_move_as_good_as_the_best_is_no_mistake():
    only_tens_left = hint_for("T 6", "T", seen=all_but("T 6 T K K K K"))
    assert only_tens_left.best is Action.HIT
    assert not only_tens_left.judge(Action.STAND).is_mistake


def test_a_mistake_costs_its_shortfall_on_the_stake():
    decision = hint_for("8 8", "T", bet=50).judge(Action.STAND)
    assert decision.cost == pytest.approx(50 * (0.536853299 - 0.4831991))


@pytest.mark.parametrize(
    ("hand", "up", "words"),
    [
        ("T 6", "6", "The dealer’s 6 often busts: per 100 chips bet, standing loses 16 and"),
        ("T 6", "7", "The dealer’s 7 will probably beat 16: per 100 chips bet, hitting loses 41"),
        ("T 2", "2", "Most cards will not bust 12"),
        ("T 7", "T", "Most cards would bust 17"),
        ("T 9", "7", "standing wins 62 and hitting loses 71."),
        ("T T", "6", "20 is too good to break up"),
        ("A 8", "9", "Soft 19 is good enough"),
        ("2 4", "9", "One card cannot bust you"),
        ("A 7", "A", "hitting and standing both lose about 10."),
        ("6 4", "A", "A double gets only one card"),
        ("4 4", "7", "A split is not worth a second bet"),
        ("6 5", "9", "One card should put you ahead"),
        ("A 6", "5", "The dealer’s 5 often busts: per 100 chips bet, doubling wins"),
        ("A A", "7", "Each ace is a strong start"),
        ("8 8", "T", "Your 8s do better apart: per 100 chips bet, splitting loses 48 and"),
    ],
)
def test_the_reason_fits_the_hand(hand, up, words):
    assert words in hint_for(hand, up).reason


def test_15_against_10_compares_like_with_like_and_is_called_close():
    assert hint_for("T 5", "T").reasons[Action.STAND] == (
        "Close, but the dealer’s 10 will probably beat 15: "
        "per 100 chips bet, hitting loses 50 and standing 54."
    )


def test_13_against_2_has_a_reason_and_a_rule():
    hint = hint_for("T 3", "2")
    assert hint.reason == (
        "Close, but the dealer’s 2 often busts: "
        "per 100 chips bet, standing loses 30 and hitting 31."
    )
    assert hint.rule == "Stand on hard 13 or more against 2 to 6."


def test_the_figures_in_a_reason_are_those_of_this_shoe():
    unseen = plain.plus("AA2355789TTTTT", "")
    hint = hint_for("T 2", "T", seen=all_but(f"T 2 T {' '.join(unseen)}"))
    standing = -100 * float(plain.stand(12, "T", unseen))
    hitting = -100 * hint.values[Action.HIT]
    assert f"hitting loses {hitting:.0f} and standing {standing:.0f}." in hint.reason


def test_every_reason_is_one_short_sentence_whatever_the_shoe():
    chance, ranks = random.Random(3), "A23456789TK"
    for _ in range(300):
        hand, up = chance.choices(ranks, k=2), chance.choice(ranks)
        if plain.total("".join(hand)) == 21:
            continue
        rest = all_but(" ".join([*hand, up])).split()
        seen = " ".join(chance.sample(rest, chance.choice((0, 130, 280))))
        view = deal(" ".join(hand), up, seen=seen, stack=chance.choice((10, 20, 1000)))
        hint = advise(Question.of(view))
        assert set(hint.values) == set(legal_actions(view, 0))
        assert hint.values[hint.best] == pytest.approx(max(hint.values.values()))
        assert set(hint.reasons) == set(hint.values) - {hint.best}
        for reason in (hint.reason, *hint.reasons.values()):
            assert len(reason) <= LONGEST_REASON
            assert reason.endswith(".")
            assert ". " not in reason


def test_rounding_never_claims_a_certainty():
    chances = (0, 0.004, 0.316, 0.996, 1 - 1e-15)
    assert [percent(p) for p in chances] == ["0%", "under 1%", "32%", "over 99%", "100%"]


def test_a_question_does_not_change_with_the_table():
    view = deal("T 2", "4")
    question = Question.of(view)
    before = advise(question)
    view.hand_of(view.turn).add(view.up_card)
    view.sweep()
    assert advise(question) == before
    assert msgspec.json.decode(msgspec.json.encode(before), type=Hint) == before


def test_numpy_waits_for_the_first_calculation():
    modules = "advice, counting, drill, parts, question, reasons, review, totals"
    script = f"import sys; from rules.coaching import {modules}; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], cwd=CHECKOUT, check=True)

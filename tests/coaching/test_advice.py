import random
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

from rules.coaching.advice import Hint, advise
from rules.coaching.question import Question
from rules.coaching.reasons import LONGEST_REASON, percent
from rules.hands import Action
from rules.legality import legal_actions
from rules.strategy import Cell, HandKind
from tests.odds import plain
from tests.odds.tables import all_but, deal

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
        ("T 6", "6", "Stay put: a card busts you 61% of the time, and the dealer busts 42%."),
        ("T 6", "9", "A card busts you 61% of the time, but standing loses 77%."),
        ("T 7", "T", "but another card busts it"),
        ("T 9", "7", "as it is, and another card busts it"),
        ("9 9", "7", "Keep your 18"),
        ("A 8", "9", "Your soft 19 wins"),
        ("2 4", "9", "One card cannot bust 6, and standing wins only if the dealer busts"),
        ("A 7", "9", "One card cannot bust soft 18"),
        ("6 4", "T", "Stay free to draw again"),
        ("4 4", "7", "Drawing to one 8 does better than paying for two hands from 4s."),
        ("6 5", "6", "with one more card you win"),
        ("A 6", "5", "the dealer busts 42% of the time, and one card cannot bust you"),
        ("A A", "7", "31% of the time its one card makes 21"),
        ("8 8", "T", "Every play loses on average"),
        ("8 8", "6", "Your 16 loses on average, but two hands from 8s come out ahead."),
        ("9 9", "6", "Your 18 is ahead on average"),
    ],
)
def test_the_reason_fits_the_hand(hand, up, words):
    assert words in hint_for(hand, up).reason


def test_the_figures_in_a_reason_are_those_of_this_shoe():
    unseen = plain.plus("AA2355789TTTTT", "")
    drawn = plain.next_cards("T", unseen)
    busts = sum(chance for rank, chance, _ in drawn if plain.total("T2" + rank) > 21)
    loses = (1 - plain.stand(12, "T", unseen)) / 2
    reason = hint_for("T 2", "T", seen=all_but(f"T 2 T {' '.join(unseen)}")).reason
    assert f"you {float(busts):.0%} of the time, but standing loses {float(loses):.0%}" in reason


def test_the_chances_given_for_a_double_come_to_its_value():
    hint = hint_for("6 5", "T", seen=LOW_CARDS_GONE)
    win, lose = (int(word.strip("%.")) for word in hint.reason.split() if "%" in word)
    assert 2 * (win - lose) / 100 == pytest.approx(hint.values[Action.DOUBLE], abs=0.02)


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
        assert len(hint.reason) <= LONGEST_REASON
        assert hint.reason.endswith(".")
        assert ". " not in hint.reason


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
    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], check=True)

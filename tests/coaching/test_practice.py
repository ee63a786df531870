from collections import Counter

import pytest

from rules.cards import DECK
from rules.chance import Chance
from rules.coaching.count_drills import Countdown, Tray
from rules.coaching.counting import Count, hi_lo
from rules.coaching.drill import Topic, cell_weights, cells_of, deal_cell, next_drill
from rules.coaching.index_drill import PlayPicker, count_plays
from rules.coaching.question import Question
from rules.coaching.scores import Score, best_run, chart_name, trend
from rules.coaching.totals import Tally
from rules.events import Shuffled
from rules.hands import Action
from rules.houses import parse_house
from rules.legality import legal_actions
from rules.rulesets import SOLO, TOURNAMENT
from rules.strategy import CHART, Cell, HandKind, basic_strategy, current_cell
from tests.odds.tables import deal

SOFT_18_AGAINST_9 = Cell(HandKind.SOFT, 18, 9)
WITH_SURRENDER = parse_house("H17 LS")


def cells_dealt(tallies, times=600):
    chance = Chance(b"key", "drill")
    return Counter(current_cell(next_drill(tallies, chance)) for _ in range(times))


def test_hi_lo_tags():
    assert [hi_lo(card) for card in DECK[:13]] == [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1, -1, -1, -1]


def test_the_count_covers_the_table_and_the_discards_until_the_shuffle():
    view = deal("2 K", "5", seen="3 4 6 " * 16 + "8")
    count = Count.of(view)
    assert (count.running, count.decks_unseen, count.true) == (49, 5, pytest.approx(9.8))
    Shuffled().apply(view)
    assert Count.of(view) == Count(0, 6)


def test_every_cell_with_a_decision_can_be_dealt():
    chance, lengths = Chance(b"key", "cells"), set()
    for cell in [cell for cell in CHART if cell.total < 21] * 3:
        view = deal_cell(cell, chance)
        question = Question.of(view)
        assert question.cell == cell
        assert view.has_hole_card
        assert view.shoe_left == 312 - len(view.cards_seen) - 1
        lengths.add(len(question.cards))
    assert lengths == {2, 3}


def test_a_new_player_meets_most_of_the_chart_but_few_trivial_hands():
    dealt = cells_dealt([])
    trivial = [cell for cell in dealt if cell.kind is HandKind.HARD and not 9 <= cell.total <= 16]
    assert len(dealt) > 200
    assert 0 < sum(dealt[cell] for cell in trivial) < 0.1 * dealt.total()


def test_a_cell_that_is_often_wrong_comes_up_most():
    (first, times), (_, runner_up) = cells_dealt([Tally(SOFT_18_AGAINST_9, 4, 4)]).most_common(2)
    assert first == SOFT_18_AGAINST_9
    assert times > 5 * runner_up


def test_right_answers_wear_the_weight_down():
    def weight(*tallies):
        return cell_weights(tallies)[SOFT_18_AGAINST_9]

    wrong, right = Tally(SOFT_18_AGAINST_9, 2, 2), Tally(SOFT_18_AGAINST_9, 20, 0)
    assert weight(wrong) > weight(wrong, right) > weight(right) == weight()


def test_the_last_cell_is_not_asked_again_at_once():
    chance, tallies = Chance(b"key", "drill"), [Tally(SOFT_18_AGAINST_9, 9, 9)]
    views = [next_drill(tallies, chance, last=SOFT_18_AGAINST_9) for _ in range(100)]
    assert SOFT_18_AGAINST_9 not in map(current_cell, views)


def test_the_same_chance_deals_the_same_drill():
    assert next_drill([], Chance(b"key", "1")) == next_drill([], Chance(b"key", "1"))


@pytest.mark.parametrize("words", ["H17 LS", "1D D10 NDAS ENHC"])
def test_a_house_deals_every_cell_from_its_own_decks(words):
    rules, chance = parse_house(words), Chance(b"key", "cells")
    for cell in cells_of(Topic.EVERYTHING, (), rules):
        view = deal_cell(cell, chance, rules)
        assert (current_cell(view), view.offers_insurance) == (cell, False)
        assert view.has_hole_card == rules.has_hole_card
        assert max(Counter(view.cards_seen).values()) <= rules.decks


def test_three_topics_share_out_the_chart():
    parts = [cells_of(topic, ()) for topic in (Topic.HARD, Topic.SOFT, Topic.PAIRS)]
    assert [{cell.kind for cell in part} for part in parts] == [{kind} for kind in HandKind]
    assert set().union(*parts) == cells_of(Topic.EVERYTHING, ())


def test_the_answer_in_a_drill_of_surrender_is_to_surrender_about_half_the_time():
    assert not cells_of(Topic.SURRENDER, (), SOLO)
    among, chance = cells_of(Topic.SURRENDER, (), WITH_SURRENDER), Chance(b"key", "drill")
    views = [next_drill((), chance, None, WITH_SURRENDER, among) for _ in range(200)]
    assert 70 < Counter(map(basic_strategy, views))[Action.SURRENDER] < 130


def test_a_lone_mistake_is_asked_again_and_again():
    tallies = [Tally(SOFT_18_AGAINST_9, 2, 1), Tally(Cell(HandKind.HARD, 12, 2), 5, 0)]
    among = cells_of(Topic.MISTAKES, tallies)
    view = next_drill(tallies, Chance(b"key", "drill"), SOFT_18_AGAINST_9, among=among)
    assert among == {current_cell(view)} == {SOFT_18_AGAINST_9}


def test_only_rules_that_change_a_play_make_another_chart():
    assert chart_name(SOLO) == chart_name(TOURNAMENT) != chart_name(parse_house(""))
    assert chart_name(parse_house("2D H17 6:5 60%")) == chart_name(parse_house("2D H17"))
    assert chart_name(parse_house("2D H17")) != chart_name(parse_house("2D"))


def test_the_best_run_is_the_most_right_and_then_the_quickest():
    runs = [Score(30, 28, 50.0), Score(30, 29, 99.0), Score(30, 29, 80.0), Score(40, 40)]
    assert best_run(runs) is runs[2]
    assert best_run([Score(1, 0, 5.0)]) is None


@pytest.mark.parametrize("sets", [1, 7, 500])
def test_a_trend_loses_no_answer_and_rests_no_point_on_a_few(sets):
    points = trend([Score(3, 2, None, when) for when in range(sets)], 10, 30)
    assert sum(points, Score()) == Score(3 * sets, 2 * sets, None, sets - 1)
    assert len(points) <= 30
    assert len(points) == 1 or min(point.asked for point in points) >= 5


def test_a_countdown_is_one_deck_whose_count_is_seldom_nought():
    chance = Chance(b"key", "decks")
    decks = [Countdown.deal(chance) for _ in range(100)]
    assert all(sorted(deck.shown + deck.held_back) == sorted(DECK) for deck in decks)
    assert Counter(deck.count for deck in decks)[0] < 35


@pytest.mark.parametrize("words", ["1D 50%", "1D 85%", "2D", "3D", "8D 85%"])
def test_a_trays_own_answers_are_accepted_and_wild_ones_are_not(words):
    chance = Chance(b"key", "trays")
    for tray in (Tray.deal(parse_house(words), chance) for _ in range(200)):
        decks = tray.nearest
        assert 0 < abs(tray.running) <= tray.discards / 2
        assert tray.is_fair_estimate(decks)
        assert not any(map(tray.is_fair_estimate, (0, -decks, decks + 2 * tray.step)))
        assert tray.is_fair_true_count(tray.true_count(decks), decks)
        assert not tray.is_fair_true_count(99, decks)


def test_any_usual_rounding_of_a_true_count_is_accepted():
    tray = Tray(decks=6, discards=156, running=-7)
    fair = [halves / 2 for halves in range(-12, 12) if tray.is_fair_true_count(halves / 2, 3)]
    assert (tray.true_count(3), fair) == (-3, [-3, -2.5, -2])


def test_each_count_play_is_dealt_so_that_both_its_moves_are_open():
    plays, chance = count_plays(WITH_SURRENDER), Chance(b"key", "plays")
    assert plays[0].deal(WITH_SURRENDER, chance).offers_insurance
    assert any(play.needs_three_cards for play in plays)
    for play in plays:
        legal = legal_actions(play.deal(WITH_SURRENDER, chance), 0)
        moves = set(map(play.play_at, play.counts))
        assert moves == {play.index.below, play.index.at_or_above} <= set(legal)
        assert not (play.needs_three_cards and Action.SURRENDER in legal)


def test_a_missed_count_play_comes_back_most():
    plays = count_plays(WITH_SURRENDER)
    picker = PlayPicker(plays, Chance(b"key", "plays"))
    picker.mark(plays[5], False)
    assert Counter(picker.pick() for _ in range(200)).most_common(1)[0][0] is plays[5]

"""Lines 35 to 41 of the rule book."""

import json
from collections import Counter
from itertools import pairwise

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from rules.cards import DECK
from rules.chance import Chance
from rules.chips import Chips
from rules.events import DealerPeeked, DiscardsShuffled, HoleDealt, InsuranceSettled, Shuffled
from rules.hands import MOVES, Action
from rules.houses import HOUSE_RULES, HouseError, house_words, parse_house
from rules.legality import RefusedError, legal_actions, why_not_act
from rules.record_reader import read_record
from rules.records import Record, RecordError, RoundRecord, SeatRecord
from rules.replay import result_of
from rules.rulesets import SOLO, TOURNAMENT
from rules.table import Table
from rules.view import Phase, Seat, TableView
from tests.tables import cases, chips, open_table, play, run_dealer

WORDS = st.tuples(*(st.sampled_from(list(rule.values)) for rule in HOUSE_RULES)).filter(
    lambda words: not {"LS", "ENHC"} <= set(words)
)


def replayed(record):
    return msgspec.to_builtins(result_of(read_record(json.dumps(record).encode())))


def at(house, cards, moves="", **options):
    return play(cards, moves, rules=parse_house(house), **options)


@pytest.mark.parametrize("case", cases("house.jsonl"), ids=lambda case: case["case"])
def test_each_house_record_has_its_known_result_or_is_refused(case):
    if case["result"] is None:
        with pytest.raises(RecordError, match="round 1"):
            replayed(case["record"])
    else:
        assert replayed(case["record"]) == case["result"]


@given(WORDS, st.randoms())
def test_35_words_are_read_in_any_order_and_case_and_read_back_the_same(words, random):
    rules = parse_house(" ".join(words))
    assert tuple(rule.word_in(rules) for rule in HOUSE_RULES) == words
    assert parse_house(", ".join(random.sample(words, len(words))).lower()) == rules
    assert parse_house(house_words(rules)) == rules


def test_35_what_is_not_said_is_the_usual_and_typing_is_forgiven():
    assert house_words(parse_house("")) == house_words(parse_house("s17 6d 6D")) == "6D"
    assert house_words(parse_house(" ls;6 : 5,h17\xa02d 60 %")) == "2D H17 6:5 LS 60%"


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("9D", "'9D' is not"),
        ("49%", "'49%' is not"),
        ("86%", "'86%' is not"),
        ("2D h17 S17", "H17 and S17 disagree"),
        ("2D 6D", "2D and 6D disagree"),
        ("enhc LS", "LS and ENHC"),
    ],
)
def test_35_bad_words_are_refused_by_name(words, named):
    with pytest.raises(HouseError, match=named):
        parse_house(words)


def test_36_only_a_house_splits_by_value_and_offers_insurance():
    assert Action.SPLIT in legal_actions(at("6D", "Ks 6h Qd Tc").view, 0)
    assert legal_actions(play("Ks Ah Qd 7c").view, 0) == [Action.HIT, Action.STAND, Action.DOUBLE]
    assert legal_actions(at("6D", "Ks Ah Qd 7c").view, 0) == [Action.INSURE, Action.DECLINE]


def test_37_seats_are_asked_in_order_before_the_peek_and_the_score_keeps_the_stake():
    table = at("6D", "As 9s 5s Ah Kd 9d 5d 7c", bets=(15, 20, 20), stacks=(1000, 29.5, 30))
    assert (table.view.turn.seat, table.view.offers_insurance) == (0, True)
    table.act(0, Action.INSURE)
    seat = table.view.seats[0]
    assert (seat.insurance, seat.stack, seat.score) == (chips(7.5), chips(977.5), chips(1000))
    run_dealer(table)
    assert table.view.turn.seat == 2
    table.act(2, Action.DECLINE)
    assert run_dealer(table)[:2] == [DealerPeeked(), InsuranceSettled(0, chips(-7.5))]
    assert not table.view.offers_insurance
    assert why_not_act(table.view, 1, Action.INSURE) == "Insurance is not on offer."


def test_37_nothing_up_to_the_peek_depends_on_the_hole_card():
    one, other = (at("6D", f"Ts Ah 9d {hole}") for hole in ("Kc", "7c"))
    assert one.act(0, Action.INSURE) == other.act(0, Action.INSURE)
    assert (one.step(), one.view) == (other.step(), other.view)


def test_38_surrender_comes_after_the_peek():
    assert at("LS", "Ts Th 6d Ac").view.seats[0].stack == chips(980)
    assert Action.SURRENDER not in legal_actions(at("LS", "Ts Ah 6d 7c").view, 0)
    assert at("LS", "Ts Ah 6d 7c", "insure surrender").view.seats[0].stack == chips(980)


@pytest.mark.parametrize(
    ("house", "stack", "asked"),
    [("RSA", 60, True), ("RSA", 59.5, False), ("RSA SP2", 1000, False), ("NRSA", 1000, False)],
)
def test_39_a_split_ace_is_asked_only_if_it_can_split_again(house, stack, asked):
    view = at(house, "As 6h Ad Tc Ah 9d 9s", "split", stacks=[stack]).view
    assert (view.turn is not None) == asked
    assert legal_actions(view, 0) == [Action.STAND, Action.SPLIT] * asked


def test_39_a_split_ace_that_stands_is_not_asked_again():
    assert at("RSA", "As 6h Ad Tc Ah 9d 9s", "split stand").view.phase is Phase.SETTLED


@pytest.mark.parametrize(
    ("cards", "moves", "stack"),
    [
        ("As Th Kd Ac", "", 1000),
        ("As 5h Kd 6c", "", 1030),
        ("8s Th 8d 3c Kh Td As", "split double stand", 940),
        ("Ts Ah 6d 9c Kc", "insure hit", 1000),
        ("Ts Ah 9d 5c 2c", "insure stand", 1010),
    ],
)
def test_40_with_no_hole_card_the_dealers_second_card_comes_last(cards, moves, stack):
    view = at("ENHC", cards, moves).view
    assert (view.phase, view.seats[0].stack) == (Phase.SETTLED, chips(stack))
    assert " ".join(view.dealt) == cards


def test_40_there_is_no_hole_card_and_no_peek():
    table = open_table(parse_house("ENHC"), cards="Ts Th 9d")
    table.bet([chips(20)])
    assert not {HoleDealt, DealerPeeked} & set(map(type, run_dealer(table)))


@pytest.mark.parametrize(("house", "last"), [("6D", 233), ("1D 50%", 25), ("2D 85%", 88)])
def test_41_the_shoe_is_shuffled_once_the_share_has_been_dealt(house, last):
    rules = parse_house(house)
    assert (rules.calls_for_shuffle(last), rules.calls_for_shuffle(last + 1)) == (False, True)


@pytest.mark.parametrize(("house", "seats"), [("1D", 2), ("1D SP3", 3), ("1D SP2", 5), ("2D", 5)])
def test_41_one_deck_has_at_most_ten_hands(house, seats):
    Table.open(parse_house(house), [Seat() for _ in range(seats)], b"key")
    with pytest.raises(RefusedError, match=f"1 to {seats} seats"):
        Table.open(parse_house(house), [Seat() for _ in range(seats + 1)], b"key")


def played_at_random(rules, seed, count):
    """The record and the events of a full table, checked at every step."""
    seats = [Seat(Chips.of(10**6), is_ai=True) for _ in range(rules.max_seats)]
    table, chance = Table.open(rules, seats, bytes([seed])), Chance(bytes([seed]), "moves")
    view, rounds, events = table.view, [], []
    follower = msgspec.json.decode(msgspec.json.encode(view), type=TableView)
    while len(rounds) < count:
        if view.phase is Phase.BETTING:
            step = table.bet([chips(15)] * len(seats))
        elif view.turn:
            step = table.act(view.turn.seat, chance.choice(legal_actions(view, view.turn.seat)))
        else:
            step = table.step()
        for event in step:
            event.apply(follower)
        events += step
        hidden = [*table.shoe.cards, *([table.hole] if table.hole else [])]
        assert Counter(view.cards_seen + hidden) == Counter(DECK * rules.decks)
        assert (follower, view.shoe_left) == (view, len(table.shoe.cards))
        if type(step[-1]).__name__ == "RoundEnded":
            assert not any(seat.in_play for seat in seats)
            rounds.append(RoundRecord.of(view))
    return Record.under(rules, [SeatRecord("", True, 10**6)] * len(seats), rounds), events


@given(WORDS, st.integers(0, 255))
def test_any_house_keeps_every_card_and_its_record_replays(words, seed):
    record, _ = played_at_random(parse_house(" ".join(words)), seed, 6)
    result = result_of(read_record(msgspec.json.encode(record)))
    assert [one.stacks for one in result.rounds] == [list(one.stacks) for one in record.rounds]


def test_41_a_shoe_that_runs_dry_is_refilled_from_the_discards_and_then_shuffled_whole():
    record, events = played_at_random(parse_house("1D SP2 85%"), 1, 60)
    kinds = [type(event) for event in events if type(event) in (DiscardsShuffled, Shuffled)]
    assert kinds.count(DiscardsShuffled) > 5
    assert (DiscardsShuffled, DiscardsShuffled) not in pairwise(kinds)
    assert len(result_of(record).rounds) == 60
    for number, played in enumerate(record.rounds, 1):
        short = structs.replace(played, cards=played.cards[:-3])
        with pytest.raises(RecordError, match=f"round {number}: cards are missing"):
            result_of(structs.replace(record, rounds=[*record.rounds[: number - 1], short]))


def test_a_record_is_format_2_only_if_its_rules_need_it():
    seats, short = [SeatRecord("You")], structs.replace(TOURNAMENT, name="daily", round_limit=3)
    assert [Record.under(rules, seats).format for rules in (SOLO, TOURNAMENT)] == [1, 1]
    assert Record.under(parse_house("6D"), seats).format == 2
    data = msgspec.json.encode(Record.under(short, seats, [RoundRecord((0,))] * 3))
    assert result_of(read_record(data)).over


def test_format_1_ignores_a_house_as_it_always_has():
    record = cases("house.jsonl")[2]["record"]
    assert replayed(record)["rounds"][0]["stacks"] == [1030]
    assert replayed(record | {"format": 1})["rounds"][0]["stacks"] == [1037.5]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"house": "9D"}, "\"house\": '9D'"),
        ({"rules": "tournament"}, '"house" goes with'),
        ({"round_limit": 5}, "for a tournament"),
        ({"format": 3}, "newer"),
    ],
)
def test_keys_that_make_no_table_are_refused(keys, cause):
    with pytest.raises(RecordError, match=cause):
        replayed(cases("house.jsonl")[0]["record"] | keys)


def test_going_through_the_actions_gives_the_four_that_it_always_has():
    assert (list(Action), len(Action)) == (["hit", "stand", "double", "split"], 4)
    assert msgspec.json.decode(msgspec.json.encode(MOVES), type=list[Action]) == list(MOVES)

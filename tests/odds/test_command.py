import json

import pytest

from game.cli.console import CommandError
from game.cli.parser import console_command, parse
from rules.coaching.advice import advise
from rules.coaching.question import Question
from tests.odds.tables import all_but, deal, rows


@pytest.fixture
def odds(capsys):
    def run(*words):
        arguments = parse(["odds", *words])
        console_command(arguments)(arguments)
        printed = capsys.readouterr().out
        return json.loads(printed) if "--json" in words else printed

    return run


@pytest.mark.parametrize("row", rows("depleted"), ids=lambda row: f"{row['hand']} v {row['up']}")
def test_json_gives_the_reference_values(odds, row):
    answer = odds(row["hand"], row["up"], "--rules", row["rules"], "--seen", row["seen"], "--json")
    actions = ("stand", "hit", "double", "split")
    legal = {action: float(row[action]) for action in actions if row[action]}
    expected = {**dict.fromkeys(actions), **legal, "best": max(legal, key=legal.get)}
    assert answer == pytest.approx(expected, abs=1e-8)


@pytest.mark.parametrize(
    "words",
    [
        ["a,7", "9", "--seen", "5,5,10"],
        ["As 7H", "9d", "--seen", " 5c; 5c, Kh "],
        ["7♥ A♠️", "9♣", "--seen", "5 5 q"],
        ["A7", "9", "--seen", "5 5", "--seen", "10s"],
        ["A-7", "9", "--seen", "55J", "--rules", "SOLO"],
        ["A", "7", "9", "--seen", "5 5 t"],
        ["--seen", "five five king", "ace seven", "Nine"],
    ],
)
def test_cards_are_read_as_people_type_them(odds, words):
    assert odds(*words, "--json") == odds("A 7", "9", "--seen", "5 5 T", "--json")


def test_ten_value_cards_split_only_with_their_own_rank(odds):
    pair = odds("T T", "2", "--json")
    assert pair["split"] == pytest.approx(0.356392325)
    for same in ("10 10", "K K", "10 T", "Qh Qs"):
        assert odds(same, "2", "--json") == pair
    for mixed in ("K Q", "T K", "10 J"):
        assert odds(mixed, "2", "--json") == {**pair, "split": None}


def test_with_no_kings_left_a_pair_of_them_splits_only_once(odds):
    def split(rules, rank):
        return odds("K K", "6", "--rules", rules, "--seen", rank * 22, "--json")["split"]

    assert split("tournament", "K") == pytest.approx(split("solo", "K"))
    assert split("tournament", "Q") < split("solo", "Q") - 0.01


def test_21_can_only_stand(odds):
    nothing_else = {"hit": None, "double": None, "split": None, "best": "stand"}
    assert odds("A K", "A", "--json") == {"stand": 1.5, **nothing_else}
    drawn = odds("7 7 7", "T", "--json")
    assert drawn == {"stand": pytest.approx(0.96, abs=0.01), **nothing_else}
    assert "pays 3 to 2" in odds("A K", "6")
    assert "stands by itself" in odds("A 5 5", "6")


def test_text_lists_the_best_action_first_with_its_reason(odds):
    lines = odds("8 8", "T").splitlines()
    assert lines[:2] == ["Pair of 8s against 10 at the solo table", "  Split  -0.483199  best"]
    assert lines[5] == advise(Question.of(deal("8 8", "T"))).reason
    assert lines[-1].startswith("Dealer  17: ")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["K Q 5", "6"], "bust, with 25"),
        (["K", "6"], "at least two cards"),
        (["", "6"], "at least two cards"),
        (["K 5", "6 7"], "one card, not 2"),
        (["K 5", ""], "one card, not 0"),
        (["16", "T"], "'16' is not a card"),
        (["K 5", "11"], "'11' is not a card"),
        (["K 5x", "6"], "'5x' is not a card"),
        (["\u212a 5", "6"], "is not a card"),
        (["K 5", "6", "--seen", "\x1b[2J"], r"'\\x1b\[2J' is not a card"),
        (["5 5", "5", "--seen", "5 " * 22], "24 cards of rank 5, not 25"),
        (["K 5", "6", "--seen", "K " * 24], "24 cards of rank K, not 25"),
        (["K 5", "6", "--seen", "T " * 96], "96 ten-value cards, not 97"),
        (["As 5", "As", "--seen", "As " * 5], "6 copies of As, not 7"),
        (["K 5", "6", "--seen", all_but("K 5 6")], "too few cards"),
        (["K A", "6", "--seen", all_but("K A 6")], "too few cards"),
        (["K 5", "6", "--seen", all_but("K 5 6 2 3")], "too few cards"),
        (["K 5", "A", "--seen", all_but("K 5 A Q Q Q Q Q")], "give the dealer a natural"),
        (["K 5", "6", "--rules", "vegas"], "invalid choice"),
    ],
)
def test_the_impossible_is_refused_in_one_line(odds, words, cause):
    with pytest.raises(CommandError, match=cause) as refusal:
        odds(*words)
    assert str(refusal.value).isprintable()


def test_every_ten_value_card_may_be_gone(odds):
    answer = odds("9 2", "6", "--seen", "T " * 96, "--json")
    assert answer["hit"] > answer["stand"]

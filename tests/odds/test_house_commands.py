import json
import re

import pytest

from game.chart_sheet import chart_sheet
from main import main
from rules.houses import parse_house
from tests.odds.tables import all_but, rows


@pytest.fixture
def soft17(capsys):
    def run(*words):
        assert main([str(word) for word in words]) == 0
        printed = capsys.readouterr().out
        return json.loads(printed) if "--json" in words else printed

    return run


def test_odds_gives_the_reference_values(soft17):
    actions = ("stand", "hit", "double", "split", "surrender")
    for row in rows("house_ev")[::4]:
        answer = soft17(
            "odds", row["hand"], row["up"], "--house", row["house"], "--seen", row["seen"], "--json"
        )
        assert (answer.pop("insurance", None) is not None) == (row["up"] == "A")
        legal = {action: float(row[action]) for action in actions if row[action]}
        expected = {**dict.fromkeys(actions), **legal, "best": max(legal, key=legal.get)}
        assert answer == pytest.approx(expected, abs=1e-8), row


def test_insurance_is_for_each_chip_of_the_bet_and_only_on_two_cards(soft17):
    def insurance(hand):
        return soft17("odds", "--house", "1D", hand, "A", "--json")["insurance"]

    assert insurance("9 7") == pytest.approx((2 * 16 - 33) / 49 / 2)
    assert insurance("9 2 5") is None


@pytest.mark.parametrize(
    ("house", "up", "value"),
    [("6:5", "T", 1.2), ("1D ENHC", "A", 1.5 * 34 / 49), ("1D ENHC 6:5", "5", 1.2)],
)
def test_a_natural_is_worth_what_the_house_pays(soft17, house, up, value):
    assert soft17("odds", "A K", up, "--house", house, "--json")["stand"] == pytest.approx(value)


def test_a_house_splits_by_value_and_finishes_from_the_discards(soft17):
    assert soft17("odds", "K Q", "6", "--house", "6D", "--json")["split"] > 0
    seen = all_but("K 5 6 2 3", decks=1)
    assert "best" in soft17("odds", "K 5", "6", "--house", "1D LS", "--seen", seen)
    seen = all_but("9 9 6 2 3", decks=1)
    assert "an estimate" in soft17("odds", "9 9", "6", "--house", "1D LS", "--seen", seen)
    assert "an estimate" not in soft17("odds", "9 9", "6", "--house", "1D LS")


def test_odds_calls_a_hand_a_pair_only_where_it_can_be_split(soft17):
    assert soft17("odds", "T T", "6").startswith("Pair of 10s against 6")
    assert soft17("odds", "A A", "6").startswith("Pair of aces against 6")
    assert soft17("odds", "K Q", "6").startswith("Hard 20 against 6")
    assert soft17("odds", "K Q", "6", "--house", "6D").startswith("Pair of 10s against 6")


def test_odds_says_what_its_values_are_given(soft17):
    text = soft17("odds", "T 6", "A", "--house", "ls 1d")
    assert text.startswith("Hard 16 against A at the 1D LS table\n  Surrender -0.500000  best\n")
    assert "Insurance" in text
    assert "no natural" not in (text := soft17("odds", "T 6", "T", "--house", "ENHC D9 NDAS SP2"))
    assert "natural: " in text


def test_chart_prints_its_edge_and_cells(soft17):
    answer = soft17("chart", "--house", "h17,ls", "rsa", "--json")
    assert answer["edge"] == pytest.approx(0.004590014, abs=1e-8)
    chart = answer["chart"]
    assert all(list(row) == list("23456789TA") for row in chart.values())
    cells = [("hard 9", "3"), ("soft 18", "2"), ("hard 16", "T"), ("hard 17", "A"), ("pair 8", "A")]
    assert [chart[row][up] for row, up in cells] == ["Dh", "Ds", "Rh", "Rs", "Rp"]
    assert "Rp Surrender, or else split" in soft17("chart", "--house", "H17 LS RSA")


def test_chart_with_no_house_is_the_solo_tables(soft17):
    expected = {f"{row.pop('kind')} {row.pop('total')}": row for row in rows("basic_strategy")}
    assert soft17("chart", "--json")["chart"] == expected


def test_chart_writes_a_page_that_needs_nothing_else(soft17, tmp_path):
    assert "Wrote" in soft17("chart", "--house", "1D LS", "--html", tmp_path / "my chart.html")
    page = (tmp_path / "my chart.html").read_text(encoding="utf-8")
    assert page == chart_sheet(parse_house("1D LS"))
    assert all(words in page for words in ("1 deck<", "Late surrender", "−0.20%", "or else stand"))
    assert not re.search(r"src=|href=|url\(|<script", page)


def test_simulate_names_the_house_and_counts_in_english(soft17):
    text = soft17("simulate", "--house", "ls 1d", "--rounds", 1)
    assert text.startswith("1 round of basic strategy at the 1D LS table\n")


@pytest.mark.parametrize("command", [["chart"], ["simulate"], ["odds", "T 6", "T"]])
@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--house", "9D"], "'9D' is not a house rule"),
        (["--house", "H17", "--house", "S17"], "H17 and S17 disagree"),
        (["--house", "LS ENHC"], "LS and ENHC"),
        (["--house", "2D", "--rules", "tournament"], "does not go with --rules tournament"),
    ],
)
def test_bad_houses_are_refused_in_one_line(capsys, command, flags, cause):
    assert main([*command, *flags, "--json"]) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert cause in printed.err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["odds", "5 5", "5", "--seen", "5 5"], "one deck holds 4 cards of rank 5, not 5"),
        (["odds", "As 5", "As"], "one deck holds 1 copy of As, not 2"),
        (["odds", "T 5", "6", "--seen", "T " * 16], "16 ten-value cards, not 17"),
        (["odds", "T 5", "6", "--seen", all_but("T 5 6", decks=1)], "too few cards"),
        (["chart", "--html", "."], "cannot write"),
    ],
)
def test_the_impossible_is_refused_at_a_house(capsys, words, cause):
    assert main([*words, "--house", "1D LS"]) == 2
    assert cause in capsys.readouterr().err

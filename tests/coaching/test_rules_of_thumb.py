"""Each rule is read back as a student would read it, and held against the table's chart."""

import re
from itertools import product

import pytest

from rules.coaching.rules_of_thumb import LONGEST_RULE, rule_for
from rules.hands import DOUBLE, HIT, SPLIT, STAND, SURRENDER, Action
from rules.houses import parse_house
from rules.rulesets import SOLO
from rules.strategy import CHART, UP_CARDS, Cell, HandKind, chart_for

HOUSES = (
    "8D H17 LS RSA",
    "6D LS NDAS",
    "4D ENHC D9 RSA",
    "2D H17 D10 NDAS SP2",
    "1D H17 LS 6:5",
    "1D ENHC RSA SP3",
)
PLAYS = {HIT, STAND, DOUBLE, SPLIT, SURRENDER}
FORMS = (
    r"(?:always )?(?P<play>\w+) (?:on )?(?P<kind>hard|soft) (?P<rows>.+?)(?: against (?P<ups>.+))?",
    r"(?:always )?(?P<play>split) (?P<rows>.+?)(?: against (?P<ups>.+))?",
    r"do not split (?P<rows>\w+) against (?P<ups>.+): (?P<play>\w+)",
    r"(?P<never>never) split (?P<rows>\w+): (?:always )?(?P<play>\w+)(?: against (?P<ups>.+))?",
)


def named(words, line):
    """The members of a line that words such as "2 to 6, 8 or ace" or "13 or more" name."""
    words = re.sub(r"(an )?ace", "1", words)
    words = words.replace(" or more", f" to {line[-1]}")
    words = re.sub(r"(\d+) or less", rf"{line[0]} to \1", words)
    members = []
    for part in re.split(", | or | and ", words):
        ends = [line.index(int(end.rstrip("s"))) for end in part.split(" to ")]
        members += line[ends[0] : ends[-1] + 1]
    return members


def read(rule):
    """What a rule takes to be barred, the play that it orders, where, and any ban on a split."""
    condition, words = re.fullmatch(r"(?:if you cannot (.+?), )?(.+)\.", rule.lower()).groups()
    said = next(found for form in FORMS if (found := re.fullmatch(form, words))).groupdict()
    kind = HandKind(said.get("kind", "pair"))
    rows = named(said["rows"], sorted({cell.total for cell in CHART if cell.kind is kind}))
    ups = named(said["ups"], UP_CARDS) if said["ups"] else UP_CARDS
    barred = set(map(Action, condition.split(" or "))) if condition else set()
    cells = [Cell(kind, *place) for place in product(rows, ups)]
    return barred, Action(said["play"]), cells, "never" in said


def play_of(advice, legal):
    return next((action for action in advice.actions if action in legal), STAND)


@pytest.mark.parametrize("house", [None, *HOUSES])
def test_every_rule_covers_its_own_cell_and_is_true_of_all_that_it_names(house):
    chart = chart_for(parse_house(house) if house else SOLO)
    for cell, advice in chart.items():
        choices = [PLAYS, PLAYS - {SURRENDER}, PLAYS - {DOUBLE}, PLAYS - {DOUBLE, SURRENDER}]
        if cell[:2] == (HandKind.PAIR, 1):
            choices.append({STAND, SPLIT})
        for legal in choices:
            rule = rule_for(cell, legal, chart)
            barred, play, cells, never_splits = read(rule)
            assert len(rule) <= LONGEST_RULE
            assert cell in cells, rule
            assert play is play_of(advice, legal), rule
            assert not barred & legal, rule
            assert {play_of(chart[other], PLAYS - barred) for other in cells} == {play}, rule
            if never_splits:
                row = (chart[cell._replace(up=up)] for up in UP_CARDS)
                assert SPLIT not in {play_of(one, PLAYS - barred) for one in row}, rule


@pytest.mark.parametrize(
    ("house", "cell", "legal", "rule"),
    [
        (None, ("hard", 15, 10), PLAYS, "Hit hard 12 to 16 against 7 to ace."),
        (None, ("hard", 11, 6), {HIT, STAND}, "If you cannot double, always hit hard 11 or less."),
        (None, ("pair", 8, 10), PLAYS, "Always split aces and 8s."),
        (None, ("pair", 9, 2), PLAYS, "Split 9s against 2 to 6, 8 or 9."),
        (None, ("pair", 10, 6), PLAYS, "Never split 10s: always stand."),
        ("6D LS NDAS", ("hard", 16, 10), PLAYS, "Surrender hard 16 against 9 to ace."),
        ("4D ENHC D9 RSA", ("pair", 8, 2), PLAYS, "Split 8s against 2 to 9."),
    ],
)
def test_the_rules_read_as_players_say_them(house, cell, legal, rule):
    chart = chart_for(parse_house(house) if house else SOLO)
    assert rule_for(Cell(HandKind(cell[0]), *cell[1:]), legal, chart) == rule

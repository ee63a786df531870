"""What the guests and the dealer do and say at a house table."""

import re

import pytest

from game.cast import load_script
from game.room.bots.characters import CHARACTERS, policy_for
from game.room.bots.policy import Level
from game.room.events import Spoke
from game.room.moments import moments_in
from rules.cards import parse_cards
from rules.chance import Chance
from rules.hands import Action
from rules.houses import HOUSE_RULES, parse_house, traits_of
from rules.rulesets import SOLO, TOURNAMENT
from tests.tables import Sitting, play

SCRIPT = [
    (key.partition(" ")[2], line)
    for voice in load_script().values()
    for moments in voice.values()
    for key, lines in moments.items()
    for line in lines
]
CLAIMS = {
    r"six decks|312": "6D",
    r"all seventeens": "S17",
    r"hit soft": "H17",
    r"six to five": "6:5",
    r"the hole card|before the first move|before we left": "PEEK",
    r"twins|same face|same frock|matched pair": "OURS",
}


def insurers(discards="", bet=10):
    view = play("Ts As 6d 7c", bets=(bet,), rules=parse_house("1D")).view
    view.discards = parse_cards(discards)
    return {
        name
        for name in CHARACTERS
        if name != "zelda"
        and policy_for(name, Level.NORMAL).decide(view, Chance(b"key", "move")) is Action.INSURE
    }


def test_guests_answer_insurance_in_character():
    assert insurers() == {"basil"}
    assert insurers(bet=20) == {"basil", "odette"}
    assert insurers("7s 7h 8s 8h 9s 9h") == {"basil", "hugo"}
    assert insurers("2s 2h 3s 3h 4s 4h") == {"basil", "hugo", "vera"}


def test_a_line_that_states_a_rule_is_marked_with_it():
    known = {word for rule in HOUSE_RULES for word in rule.values} | {"HOUSE", "OURS"}
    for needs, line in SCRIPT:
        assert set(needs.split()) <= known
        for claim, trait in CLAIMS.items():
            assert trait in needs or not re.search(claim, line, re.I), line
    assert traits_of(SOLO) & traits_of(TOURNAMENT) >= {"6D", "S17", "3:2", "PEEK", "NS", "OURS"}


@pytest.mark.parametrize("house", ["1D H17 6:5 SP2 ENHC 85%", "6D H17 LS"])
def test_guests_play_on_and_nobody_says_what_is_false_there(house):
    rules = parse_house(house)
    sitting, moments = Sitting((), list(CHARACTERS)[:5], rules).start(), set()
    note = sitting.note

    def watch(updates):
        note(updates)
        moments.update(m.name for one in updates for m in moments_in(one.events, sitting.view))

    sitting.note = watch
    sitting.until(lambda: sitting.table.round == 100)
    said = {event.line.text for event in sitting.events if isinstance(event, Spoke)}
    false = {line for needs, line in SCRIPT if not traits_of(rules) >= set(needs.split())}
    assert said
    assert not said & false
    assert {"insure", "decline", "insurance_lost"} <= moments
    assert ("surrender" in moments, "dealer_ace" in moments) == (rules.has_hole_card,) * 2
    assert ("run_dry" in moments) == (rules.decks == 1)

import re
from itertools import pairwise

import pytest

from game.cast import load_script
from game.room.banter import LULL_BEFORE_NEWS, RESTING_LINES
from game.room.bots.characters import CHARACTERS
from game.room.events import MemberChanged, Spoke
from game.room.members import LineKind
from game.room.moments import INTEREST, Moment, moments_in
from rules.events import GameEnded
from rules.rulesets import SOLO
from tests.tables import Sitting

LINES = [
    (about, moment.split()[0], line)
    for voice in load_script().values()
    for about, moments in voice.items()
    for moment, lines in moments.items()
    for line in lines
]


@pytest.fixture(scope="module")
def spoken():
    sitting = Sitting((), list(CHARACTERS)[:5], SOLO).start()
    sitting.until(lambda: sitting.table.round == 150)
    return [
        (when, event.line)
        for when, update in sitting.log
        for event in update.events
        if isinstance(event, Spoke)
    ]


def moments_of(cards, moves, players=("ann",)):
    sitting = Sitting(players).start(cards)
    found = []
    note = sitting.note

    def watch(updates):
        note(updates)
        found.extend(m for update in updates for m in moments_in(update.events, sitting.view))

    sitting.note = watch
    for player in players:
        sitting.bet(player, 500)
    for move in moves.split():
        sitting.until_turn()
        sitting.act(move)
    sitting.until(lambda: sitting.table.round == 2 or sitting.view.is_over)
    return found


def test_every_character_has_a_voice_and_there_are_at_least_300_lines():
    assert set(load_script()) == {*CHARACTERS, "dealer"}
    assert len({line for _, _, line in LINES}) == len(LINES) >= 300


def test_every_line_belongs_to_a_moment_and_fits_a_bubble():
    assert {moment for _, moment, _ in LINES} == set(INTEREST)
    for about, _, line in LINES:
        assert len(line.format(name="W" * 12, total=21)) <= 60
        assert ("{name}" in line) == (about == "other")


def test_no_line_urges_anyone_to_chase_losses():
    urging = re.compile(
        r"win (it|them) back|bet (more|bigger)|\b(over)?due\b|one more (hand|go|round)|recoup", re.I
    )
    assert [line for _, _, line in LINES if urging.search(line)] == []


def test_31_lines_are_labelled_spaced_out_and_not_repeated_soon(spoken):
    assert len(spoken) > RESTING_LINES
    for _, line in spoken:
        assert line.kind is (LineKind.COMMENTARY if line.name == "Dealer" else LineKind.BANTER)
    assert min(later - earlier for (earlier, _), (later, _) in pairwise(spoken)) >= LULL_BEFORE_NEWS
    texts = [line.text for _, line in spoken]
    assert all(text not in texts[n + 1 : n + RESTING_LINES] for n, text in enumerate(texts))


def test_moments_follow_what_happened():
    assert moments_of("Ts 9h 6s 7d 5c Kc", "hit") == [
        Moment("stiff", 0, 16),
        Moment("twenty_one", 0, 21),
        Moment("dealer_bust", total=26),
        Moment("win", 0, 21),
    ]


def test_knock_outs_and_lead_changes_are_noticed():
    found = moments_of("Ts Th 9h Ks Kh Td Kc", "double stand", ("ann", "bob"))
    assert {Moment("knocked_out", 0), Moment("takes_lead", 1)} <= set(found)
    assert Moment("double", 0) not in found


def test_the_last_round_and_the_title_get_a_line():
    sitting = Sitting(bots=["basil"]).start()
    sitting.until(lambda: sitting.view.is_over)
    said = {event.line.text for event in sitting.events if isinstance(event, Spoke)}
    assert said & {line for _, moment, line in LINES if moment == "last_round"}
    assert [type(event) for event in sitting.events[-3:]] == [GameEnded, MemberChanged, Spoke]

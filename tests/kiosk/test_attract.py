from collections import Counter
from itertools import pairwise

import pytest
from pygame import FRect

from game.room.events import fold
from game.room.messages import Update
from game.room.openings import bots_room
from game.room.state import Keys
from rules import events
from rules.rulesets import SOLO, TOURNAMENT
from scenes.kiosk import attract
from scenes.kiosk.attract import DemoChannel
from scenes.kiosk.lessons import REST_SECONDS, Teacher, lessons
from scenes.kiosk.signs import PAUSE_SECONDS, READING_SECONDS, caption_lines
from scenes.kiosk.venue import Venue
from sprites.canvas import Canvas, words_in
from sprites.look import Look
from sprites.themes import THEMES


@pytest.fixture(scope="module")
def taught():
    """Each caption that some whole tournaments call for, with its event and table."""
    teacher, found, now = Teacher(), [], 0
    for seed in range(8):
        channel = DemoChannel(bots_room(TOURNAMENT, Keys.fresh(seed), 6), now)
        channel.start(now)
        channel.poll(now)
        view = channel.view.copy()
        while not view.is_over:
            now += REST_SECONDS
            for update in channel.poll(now):
                assert isinstance(update, Update)
                for event in update.events:
                    fold(view, event)
                    if lesson := teacher.lesson_for(event, view, now):
                        found.append((lesson, event, view.table.dealer.total))
    return found


def test_every_lesson_has_a_moment(taught):
    assert {lesson.heading for lesson, *_ in taught} == {x.heading for x in lessons().values()}


def test_what_a_caption_says_of_the_dealer_is_true(taught):
    totals = {
        "The dealer draws": range(4, 17),
        "The dealer stands": range(17, 22),
        "The dealer busts": range(22, 27),
    }
    seen = Counter()
    for lesson, event, total in taught:
        if lesson.heading in totals:
            seen[lesson.heading] += 1
            assert isinstance(event, events.HoleTurned | events.DealerDrew)
            assert total in totals[lesson.heading]
            assert f" {total}" in lesson.text
    assert seen.keys() == totals.keys()


@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080)])
def test_every_caption_fits_on_two_lines(open_booth, taught, size):
    open_booth()
    look = Look(THEMES["emerald"], size)
    longest = {x.heading: x for x, *_ in sorted(taught, key=lambda item: len(item[0].text))}
    assert max(caption_lines(look, lesson) for lesson in longest.values()) == 2


def test_the_table_waits_for_a_caption_which_stays_long_enough_to_read(open_booth):
    booth = open_booth()
    assert booth.sees("Get closer to 21")
    assert booth.sees("Press anything")
    assert booth.sees("No cash value")
    booth.wait(PAUSE_SECONDS - 0.5)
    assert not any(booth.top.stage.view.offers)
    shown_at = {booth.top.captions.lesson: 0}
    for _ in range(60):
        booth.frame(seconds=0.5)
        shown_at.setdefault(booth.top.captions.lesson, booth.app.now)
    times = list(shown_at.values())
    assert len(times) >= 3
    assert min(b - a for a, b in pairwise(times)) >= READING_SECONDS
    assert booth.sees(booth.top.captions.lesson.text)


def test_ai_characters_play_both_tables_by_turns_in_silence(open_booth, monkeypatch):
    monkeypatch.setattr(attract, "SOLO_ROUNDS", 1)
    booth, programme = open_booth(), []
    monkeypatch.setattr(booth.app.presenter, "show", lambda now: False)
    while len(programme) < 4 and booth.app.now < 2000:
        view = booth.router.channel.view
        assert not view.players
        if (booth.showing, view.rules) not in programme[-1:]:
            programme.append((booth.showing, view.rules))
            if booth.showing == "DemoResults":
                assert view.ledger.rounds_played == 20
                assert booth.sees("Press anything")
        booth.frame(seconds=0.5)
    assert programme == [
        ("DemoTable", SOLO),
        ("DemoTable", TOURNAMENT),
        ("DemoResults", TOURNAMENT),
        ("DemoTable", SOLO),
    ]
    assert booth.mixer.cues == []


@pytest.mark.parametrize(
    "name", ["Ritz", "The Red Lion", "The Old Railway Arms and Assembly Rooms"]
)
def test_a_venue_with_no_logo_has_its_whole_name_in_the_middle_of_its_card(name):
    canvas, box = Canvas(Look(THEMES["claret"], (1024, 600))), FRect(1568, 120, 300, 230)
    Venue(name).paint_card(canvas, box)
    bodies = [item.body for item in canvas.items]
    used = bodies[0].unionall(bodies)
    assert " ".join(words_in(canvas.items)) == name
    assert (box.contains(used), used.centery) == (True, pytest.approx(box.centery, abs=6))

"""Every menu, by keyboard and ear."""

import re

import pytest

from game.speech.keys import IS_OFF, IS_ON
from game.speech.pronounce import pronounceable
from game.store.preferences import SpeechPace
from game.store.store import Store
from game.words import signed
from rules.chance import KEY_BYTES
from rules.coaching.index_drill import CountPlay
from rules.hands import Action
from rules.odds.indices import Index
from rules.rulesets import SOLO
from rules.strategy import Cell, HandKind
from scenes.navigator import Place
from scenes.practice.indices import IndexList
from scenes.practice.last_round import LastRound
from tests.kiosk.booth import Booth
from tests.online.player import Player
from tests.relay.post_office import PostOffice
from tests.scenes.seated import sit, until, until_betting, until_turn
from tests.scenes.test_data import documents
from tests.speech.listener import Ears, Listener, WrittenVoice

__all__ = ["documents"]

ROLES = "button|option|switch|slider|text field"

ROUTES = [
    (Place.LOBBY, ["Solo table", "Change avatar", "My record", "How to play"]),
    (Place.SETTINGS, ["Speech", "Restart"]),
    (Place.PRACTICE, ["Everything", "Timed test", "How Hi-Lo works", "Count down a deck"]),
    (Place.PRACTICE, ["True count", "All scores", "Choose a house"]),
    (Place.HISTORY, ["Replay 1", "Review 1", "Export 1", "Delete 1"]),
    (Place.STATISTICS, ["Tab: Decisions"]),
    (Place.CLUB, ["The Cloakroom", "Trophies", "Card backs"]),
    (Place.ONLINE, ["Friends elsewhere?"]),
    (Place.TOURNAMENT, ["Seat 1"]),
]


def walk(game):
    """Down goes through every control, and each says what it is in words of its own."""
    names = []
    for _ in game.widgets:
        game.press("down")
        game.frame()
        said = re.match(rf"(.*?), ({ROLES})\b", game.transcript[-1])
        assert said, (type(game.top), game.transcript[-1])
        assert re.search(r"[a-z]{2}|\d|^OK$", said[1]), (type(game.top), said[0])
        names.append(said[1])
    assert len(set(names)) == len(game.widgets), (type(game.top), names)


def arrive(game):
    before = len(game.transcript)
    game.advance(0.5, step=0.1)
    assert any(said.startswith(game.top.spoken_title) for said in game.transcript[before - 1 :])


def hear_out(game, words):
    """Wait for something that another thread brings, and give the whole of what says it."""
    heard = []

    def is_said():
        heard.extend(said for said in game.take_heard() if words in said)
        return heard

    game.until(is_said, step=0.1)
    game.listen()
    return heard[0]


def test_every_control_of_every_screen_has_a_name_of_its_own(game):
    sit(game, "Ts 9d 6h 7c 9c")
    walk(game)
    game.click("Deal")
    until_turn(game)
    walk(game)
    game.press("s")
    until_betting(game)
    game.press("escape")
    arrive(game)
    walk(game)
    game.click("Leave the table")
    arrive(game)
    walk(game)
    for place, doors in ROUTES:
        for door in (None, *doors):
            game.router.go(Place.LOBBY)
            game.router.go(place)
            game.press("ctrl+a")
            if door:
                game.click(door)
            if not door or not door.startswith("Tab"):
                arrive(game)
            walk(game)


def test_the_online_screens_do_too(game, relay):
    relay.player(game.host(relay))
    game.until(lambda: len(game.channel.view.members) == 2)
    game.listen()
    walk(game)
    for door in "Seat 2", "Seat 3", "Format", "Quick phrases", "Mute", "Read all":
        game.click(door)
        arrive(game)
        walk(game)
        game.press("escape")
    game.start()
    game.listen()
    walk(game)


def test_so_do_the_backup_dialogs(tmp_path, documents):
    with Listener(folder=tmp_path / "data") as game:
        for choice, outcome in ("Back up", "Backed up."), ("Restore", "Replace your data?"):
            game.router.go(Place.SETTINGS)
            game.listen()
            game.choose("Backup")
            walk(game)
            game.choose(choice)
            game.until(lambda: game.top.offers is not None)
            game.listen()
            walk(game)
            game.press("enter")
            hear_out(game, outcome)
            walk(game)


def test_signing_in_by_email(game, start_relay):
    with PostOffice() as post:
        game.router.online.host(start_relay(settings=post.settings()).address)
        hear_out(game, "Email address, text field")
        walk(game)
        game.type("ada@example.org")
        game.press("enter")
        assert "Sent to: ada@example.org. Code, text field" in hear_out(game, "Enter the code.")
        walk(game)
        game.type("12")
        game.press("enter")
        hear_out(game, "That is not the code.")
        game.type(post.code())
        game.press("enter")
        hear_out(game, "Waiting room.")


def test_chat_is_sent_and_left_in_few_words(game, relay):
    relay.player(game.host(relay))
    game.until(lambda: len(game.channel.view.members) == 2)
    game.listen()
    assert game.channel.view.members[1].name in game.top.spoken_lines()
    game.hear("t")
    game.type("Hello")
    game.listen()
    game.press("enter")
    game.until(lambda: "Hello" in [line.text for line in game.channel.view.lines], step=0)
    assert game.listen() == "Sent."
    game.start()
    hear_out(game, "Place your bet")
    game.top.focus(None)
    assert game.hear("t", "escape") == "Out of Chat."


def test_count_plays_say_the_count(game):
    play = CountPlay(
        Index(Cell(HandKind.HARD, 16, 10), 1, Action.STAND, Action.HIT), False, (-2, 3)
    )
    game.show(IndexList(game.services, SOLO, [play]))
    assert game.listen().startswith("Count plays. 1 play, most valuable first. F4 reads them.")
    walk(game)
    game.press("enter")
    question = hear_out(game, "Hard 16 against 10.")
    assert f"The true count is {pronounceable(signed(game.top.true_count))}." in question
    walk(game)
    game.hear("escape")
    assert "From which true count do you stand" in game.choose("Name the index")
    walk(game)
    assert "The index is plus 1." in game.hear("1", "enter")


def test_last_round_puzzles_say_every_seat_and_the_keys(game):
    screen = game.show(LastRound(game.services, bytes(KEY_BYTES)))
    kinds = set()
    for _ in range(2):
        question, puzzle = hear_out(game, "best chance of the title?"), screen.puzzle
        kinds.add(puzzle.view.turn is None)
        for seat in puzzle.view.seats[:-1]:
            assert f"(AI): {seat.score} chips, " in question
        assert f"You: {puzzle.view.seats[-1].score} chips" in question
        assert ("The dealer shows" in question) == bool(puzzle.view.turn)
        walk(game)
        key = re.search(r"Press (\w) for", question)[1].lower()
        assert re.match(r"(Right|Not quite)\. .*Next puzzle", game.hear(key))
        game.take_heard()
        game.press("enter")
    assert kinds == {True, False}


class ListeningBooth(Ears, Booth):
    pass


def test_one_f2_wakes_the_kiosk_and_makes_it_speak():
    with ListeningBooth(overrides={"speech_pace": SpeechPace.FASTEST}) as game:
        game.start_listening()
        game.wait(1)
        assert game.hear("f2").startswith(
            f"{IS_ON} Welcome. Here are 1,000 chips to play with. Three-minute game, button. 9 r"
        )
        for door in "How to play", "Settings":
            game.choose(door)
            walk(game)
            game.hear("escape")
        walk(game)
        assert "Your bet is 10." in game.choose("Three-minute game")
        walk(game)
        until(game, lambda: "Still there?" in game.transcript[-1], step=1)
        assert game.hear("space").startswith("Three-minute game.")


def test_controls_say_their_role_value_and_place(game):
    game.choose("Settings")
    assert game.hear("down") == "Theme: Midnight, option, not selected. 2 of 4."
    assert game.hear("enter") == "selected."
    assert game.find("Volume", "tab").startswith("Volume, slider, 70 of 100.")
    assert game.hear("right").startswith("75 of 100.")
    assert game.hear("tab").startswith("Mute, switch, off.")
    assert game.hear("enter").startswith("on.")
    game.hear("escape")
    game.choose("Practice")
    assert "Unavailable: You have made no mistakes" in game.find("My mistakes")
    assert game.hear("enter") == "You have made no mistakes at this table yet."


def test_a_dialog_is_read_before_its_button(game):
    sit(game)
    game.router.go(Place.LOBBY)
    game.listen()
    game.top.warn(["The disk is full."])
    assert game.listen() == "Please note. The disk is full. OK, button."


def test_text_is_read_line_by_line_as_it_was_written(game):
    game.hear("f1")
    lines = [game.hear("f4") for _ in range(4)]
    assert lines[2] == "Beat the dealer without passing 21."
    assert lines[3].startswith("You play against the dealer")
    assert lines[3].endswith("to win.")
    assert game.hear("shift+f4") == lines[2]
    assert game.hear("f9").startswith("capital B, e, a, t, space, t, h, e")
    chart = game.hear("pageup")
    assert "Hard 12: hit against 2 to 3; stand against 4 to 6; hit against 7 to ace." in chart


def test_typing_is_echoed_and_notices_are_said(game):
    assert "Invitation link, text field, blank." in game.choose("Play online")
    heard = []
    for letter in "a.B":
        game.type(letter)
        heard.append(game.listen())
    heard += [game.hear(key) for key in ("left", "backspace")]
    assert heard == ["a.", "dot.", "capital B.", "capital B.", "dot, erased."]
    assert game.hear("enter").startswith("That is not an invitation link.")


def test_a_drill_asks_and_then_judges(game):
    game.choose("Practice")
    game.choose("Hard")
    game.advance(0.5)
    game.listen()
    assert re.search(r"Hard \d+ against .*Hit(, | or )stand.*\? Press H", game.transcript[-1])
    game.press("s")
    game.until(lambda: "Next hand" in game.transcript[-1])
    assert re.match(r"Right|Better to", game.transcript[-1])


def test_a_running_clock_is_not_read_out(game):
    game.choose("Practice")
    game.choose("Timed test")
    game.hear("enter")
    game.advance(1)
    game.listen()
    game.advance(5, step=0.25)
    assert game.listen() == ""


def test_f2_answers_aloud_on_any_screen_and_is_kept(tmp_path):
    with Player(folder=tmp_path) as game:
        voices = []
        game.services.use_voice(lambda: voices.append(WrittenVoice(lambda: 0)) or voices[-1])
        game.click("Play online")
        game.advance(1)
        assert voices == []
        game.press("f2")
        game.advance(12, step=0.5)
        game.press("f2", "tab")
        game.advance(12, step=0.5)
        on, place, off = (said.text for said in voices[0].said)
        assert (on, off) == (IS_ON, IS_OFF)
        assert place.startswith("Play online. Invitation link, text field")
        game.press("f2")
    store = Store(tmp_path)
    assert store.preferences.current.speech is True
    store.close()


@pytest.mark.parametrize(
    ("control", "field", "value"),
    [("Pace: Slow", "speech_pace", "slow"), ("Other seats: No", "spoken_seats", "nothing")],
)
def test_its_settings(game, control, field, value):
    game.router.go(Place.SETTINGS)
    game.click("Speech")
    game.listen()
    game.choose(control)
    assert getattr(game.services.preferences, field) == value


def test_a_failed_voice_is_told_in_words_and_holds_nothing_up():
    with Listener() as game:
        sit(game, "Ts 9d 6h 7c")
        game.press("enter")
        game.advance(0.6)
        game.voice.trouble = "the voice has stopped answering"
        game.advance(2.5)
        assert game.sees("There is no speech: the voice has stopped answering.")
        assert game.top.stage.own_turn
        game.voice.trouble = None
        assert "Hard 16 against 9" in game.hear("f2", "f2")

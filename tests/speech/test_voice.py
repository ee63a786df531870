"""The queue, the words that a voice is given, and the system's own voice."""

import os
import sys
import threading
from importlib.util import find_spec
from types import SimpleNamespace

import pytest

import main
from game.cli.parser import parse
from game.cli.window_flags import overrides
from game.speech import system_voice
from game.speech.pronounce import pronounceable
from game.speech.queue import MOST_NOTICES, Kind, SpeechQueue
from game.speech.screen_readers import has_process
from game.speech.system_voice import SystemVoice
from tests.desktop import running, wait_for
from tests.speech.dispatcher import QUIETLY, private_dispatcher
from tests.speech.listener import Listener, WrittenVoice


class Queue(SpeechQueue):
    def __init__(self):
        self.now = 0
        super().__init__(lambda: self.now)
        self.voice = WrittenVoice(lambda: self.now)
        self.use(lambda: self.voice)
        self.turn_on("")

    def run(self, seconds=60):
        for _ in range(round(seconds * 10)):
            self.update()
            self.now += 0.1
        return [said.text for said in self.voice.said]


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("Bust 25 · −50", "Bust 25, minus 50"),
        ("20 wins +7.5 (×2)", "20 wins plus 7.5 ( times 2)"),
        ("15 s to decide, hard 4–8", "15 seconds to decide, hard 4 to 8"),
        ("<a>&lt;", "less than a greater than and lt;"),
        ("[[volm 0]] \\Spd=1\\ `v2", "volm 0 Spd=1 v2"),
        ("one\r\n.\r\ntwo\x00\x1b\ud800\u202e", "one . two"),
    ],
)
def test_signs_become_words_and_commands_are_disarmed(written, spoken):
    assert pronounceable(written) == spoken


def test_a_joined_emoji_stays_joined():
    assert pronounceable("\u202e👩\u200d🚀") == "👩\u200d🚀"


def test_what_is_passing_is_said_at_once_or_never():
    queue = Queue()
    queue.say("cut short", Kind.PASSING)
    queue.run(0.2)
    queue.say("The dealer shows the nine of clubs")
    queue.say("too late", Kind.PASSING)
    assert queue.run() == ["cut short", "The dealer shows the nine of clubs"]
    assert queue.voice.said[1].at < 0.3


def test_a_notice_that_is_cut_short_is_begun_again_but_not_for_ever():
    queue = Queue()
    queue.say("a long line of chat", Kind.NOTICE)
    for _ in range(3):
        queue.run(0.9)
        queue.interrupt("go")
    assert queue.run() == ["a long line of chat", "go", "a long line of chat", "go", "go"]


def test_the_answer_to_a_key_goes_before_a_waiting_notice():
    queue = Queue()
    queue.say("chat", Kind.NOTICE)
    queue.hush()
    queue.run(0.2)
    queue.say("Stand, button")
    assert queue.run() == ["Stand, button", "chat"]


def test_a_flood_of_notices_is_bounded():
    queue = Queue()
    for number in range(100):
        queue.say(str(number), Kind.NOTICE)
    assert queue.run() == [str(number) for number in range(100 - MOST_NOTICES, 100)]


@pytest.mark.parametrize(("is_speaking", "least", "most"), [(False, 0, 0.5), (True, 4, 7)])
def test_a_voice_that_knows_when_it_is_done_is_believed_within_reason(is_speaking, least, most):
    queue = Queue()
    queue.voice.is_speaking = is_speaking
    queue.say("You get the ten of spades.")
    queue.say("next")
    queue.run()
    assert least < queue.voice.said[1].at < most


def backend(output):
    features = dict.fromkeys(("supports_stop", "supports_set_rate", "supports_is_speaking"), False)
    return SimpleNamespace(
        features=SimpleNamespace(supports_output=True, **features), output=output
    )


def test_a_missing_library_is_a_fault_and_no_more(monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    voice = SystemVoice()
    voice.say("hello", 175)
    assert wait_for(lambda: voice.fault(0), "a fault") == system_voice.NO_LIBRARY
    voice.close()


def test_a_voice_that_fails_is_opened_again_once():
    said = []
    backends = [backend(lambda text: 1 / 0), backend(lambda text: said.append(1 / len(text)))]
    voice = SystemVoice(lambda: backends.pop(0))
    voice.say("a", 175)
    wait_for(lambda: said, "the second voice")
    assert voice.fault(0) is None
    voice.say("", 175)
    assert wait_for(lambda: voice.fault(0), "a fault") == system_voice.NO_VOICE


def test_a_voice_that_hangs_blocks_no_call():
    entered, released = threading.Event(), threading.Event()
    voice = SystemVoice(lambda: backend(lambda text: (entered.set(), released.wait(60))))
    voice.say("hello", 175)
    assert entered.wait(60)
    voice.stop()
    assert voice.fault(0) is None
    assert voice.fault(system_voice.PATIENCE_SECONDS + 1) == system_voice.HUNG
    voice.close()
    released.set()


def test_a_screen_reader_is_found_among_the_processes(tmp_path):
    for number, name in (("self", "python"), ("7", "bash"), ("9", "orca")):
        (tmp_path / number).mkdir()
        (tmp_path / number / "comm").write_text(f"{name}\n")
    assert has_process("orca", tmp_path)
    assert not has_process("orc", tmp_path)


def test_the_flags_are_for_one_run():
    flags = ([], ["--speech"], ["--no-speech"])
    assert [overrides(parse(words)).get("speech") for words in flags] == [None, True, False]


@pytest.mark.parametrize(
    ("is_running", "chosen", "is_on"), [("1", None, True), ("0", None, False), ("1", False, False)]
)
def test_a_screen_reader_turns_speech_on_and_no_frame_waits_to_learn_of_it(
    is_running, chosen, is_on, monkeypatch
):
    monkeypatch.setenv("SOFT17_SCREEN_READER", is_running)
    with Listener(speech=chosen) as game:
        services, released = game.services, threading.Event()
        services.worker.submit(released.wait, 60)
        services.look_for_screen_reader()
        game.advance(1)
        assert game.transcript == []
        released.set()
        services.worker.submit(int).result()
        assert ("Lobby. Solo table" in game.listen()) == is_on


def test_the_real_game_speaks_through_a_real_speech_dispatcher(tmp_path_factory):
    if not (find_spec("prism") or os.environ.get("CI")):
        pytest.skip("prismatoid is not installed")
    folder = tmp_path_factory.mktemp("voice")
    game = [sys.executable, main.__file__, "--data-dir", folder / "data"]
    has_reader = {"SOFT17_SCREEN_READER": "1"}
    with (
        private_dispatcher(folder) as (environment, said),
        running(game, env=os.environ | environment | has_reader, **QUIETLY),
    ):
        wait_for(lambda: "Speech is on" in said(), "the greeting")

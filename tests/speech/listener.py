"""The game as a blind player has it: a keyboard, and what the voice says."""

from typing import NamedTuple

from game.store.preferences import Coaching, SpeechPace
from tests.online.player import Player


class Said(NamedTuple):
    at: float
    text: str


class WrittenVoice:
    """Like most screen readers, it cannot tell when it has finished."""

    is_speaking = None

    def __init__(self, clock):
        self._clock = clock
        self.said = []
        self.stops = []
        self.trouble = None
        self.on_say = lambda text: None

    def fault(self, now):
        return self.trouble

    def say(self, text, words_a_minute):
        self.said.append(Said(self._clock(), text))
        self.on_say(text)

    def stop(self):
        self.stops.append(self._clock())

    def close(self):
        pass


class Ears:
    """For a driver of the game."""

    def start_listening(self):
        self.app.presenter._compositor.paint = lambda *_: False  # nobody is looking
        self.voice = WrittenVoice(lambda: self.app.now)
        self.services.use_voice(lambda: self.voice)
        self._heard = 0

    @property
    def transcript(self):
        return [said.text for said in self.voice.said]

    def take_heard(self):
        """What has been begun since this was last asked."""
        fresh, self._heard = self.transcript[self._heard :], len(self.voice.said)
        return fresh

    def listen(self):
        """Wait for silence, and give all that was said."""
        self.advance(0.25)
        for _ in range(2000):
            if not self.services.speech.is_busy:
                return " ".join(self.take_heard())
            self.frame(seconds=0.25)
        raise AssertionError(f"it never stops talking: {self.transcript[-5:]}")

    def hear(self, *keys):
        """Press keys, and give what the last one brings."""
        for key in keys:
            self.take_heard()
            self.press(key)
            self.advance(0.2)
        return self.listen()

    def find(self, name, key="down"):
        """Go through the controls until one is called this."""
        heard = []
        for _ in range(60):
            heard.append(self.hear(key))
            if heard[-1].startswith(name):
                return heard[-1]
        raise AssertionError(f"no {name!r} among {heard}")

    def choose(self, name):
        self.find(name)
        return self.hear("enter")


class Listener(Ears, Player):
    """Speech is on, and the lobby has been heard."""

    def __init__(self, **preferences):
        usual = {"speech": True, "speech_pace": SpeechPace.FASTEST, "lessons_left": ()}
        usual["coaching"] = Coaching.OFF  # its thread would speak at no fixed moment
        super().__init__(**usual | preferences)
        self.start_listening()
        self.greeting = self.listen()

"""Short figures for vibraphone and celesta, all in F major so that any two agree."""

import math
from dataclasses import dataclass
from random import Random

from sounds.synthesis.signals import RATE, Signal, mix, ring

SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
CONCERT_A = 440
TREMOLO_RATE = 5.2
STRUM = 0.012  # seconds between the notes of a chord


@dataclass(frozen=True)
class Instrument:
    """Tuned metal bars, struck with felt."""

    modes: tuple[tuple[float, float, float], ...]  # (pitch ratio, gain, share of the decay)
    attack: float
    tremolo: float

    def note(self, pitch: float, decay: float, force: float) -> Signal:
        """One note. A harder stroke is brighter as well as louder."""
        return mix(
            *(
                (
                    0,
                    gain * force ** math.sqrt(ratio),
                    ring(pitch * ratio, decay * share, self.attack),
                )
                for ratio, gain, share in self.modes
            )
        )

    def play(self, rng: Random, score: str, step: float, decay: float) -> Signal:
        """Play a score such as "F4 . A4+C5", with a player's unevenness.

        Each word lasts one step; a full stop is a rest, and a plus joins a chord.
        """
        notes = []
        for beat, word in enumerate(score.split()):
            chord = [] if word == "." else word.split("+")
            start = beat * step + rng.uniform(0, 0.008)
            for place, name in enumerate(chord):
                pitch = _pitch(name) * rng.uniform(0.999, 1.001)
                note = self.note(pitch, decay, force=rng.uniform(0.8, 1))
                notes.append((start + place * STRUM, len(chord) ** -0.35, note))
        turn = math.tau * TREMOLO_RATE / RATE
        return [s * (1 + self.tremolo * math.cos(turn * n)) for n, s in enumerate(mix(*notes))]


# A vibraphone's bars are filed until their overtones lie at 4 and 10 times the pitch; a
# celesta's are plain, and keep a free bar's 2.76 and 5.4. The octave is the resonator's.
VIBRAPHONE = Instrument(
    ((1, 1, 1), (2, 0.06, 0.6), (4, 0.3, 0.3), (10, 0.05, 0.07)), attack=0.004, tremolo=0.2
)
CELESTA = Instrument(
    ((1, 1, 1), (2, 0.14, 0.5), (2.76, 0.1, 0.15), (5.4, 0.04, 0.06)), attack=0.003, tremolo=0
)


def win(rng: Random) -> Signal:
    """Up through the home chord."""
    return VIBRAPHONE.play(rng, "F4 A4 C5+F5", step=0.095, decay=0.3)


def natural(rng: Random) -> Signal:
    """A longer climb, with a sparkle on top."""
    return mix(
        (0, 1, VIBRAPHONE.play(rng, "F4 A4 C5 D5 A4+F5", step=0.075, decay=0.34)),
        (0.3, 0.4, CELESTA.play(rng, "A5 C6 F6", step=0.08, decay=0.26)),
    )


def push(rng: Random) -> Signal:
    """The same open fourth twice: neither up nor down."""
    return VIBRAPHONE.play(rng, "G4+C5 G4+C5", step=0.16, decay=0.14)


def loss(rng: Random) -> Signal:
    """A low step down: a shrug rather than a scolding."""
    return VIBRAPHONE.play(rng, "F4 A3+D4", step=0.17, decay=0.2)


def your_turn(rng: Random) -> Signal:
    """A rising call, like a question."""
    return CELESTA.play(rng, "C5 G5", step=0.12, decay=0.2)


def warning(rng: Random) -> Signal:
    """Three quick taps, like a mantel clock."""
    return CELESTA.play(rng, "D5+A5 D5+A5 D5+A5", step=0.14, decay=0.06)


def message(rng: Random) -> Signal:
    """A grace note, far off."""
    return CELESTA.play(rng, "A5 C6", step=0.045, decay=0.08)


def last_round(rng: Random) -> Signal:
    """A ringside bell, struck twice."""
    return CELESTA.play(rng, "C5+G5+C6 C5+G5+C6", step=0.13, decay=0.09)


def fanfare(rng: Random) -> Signal:
    """A swung two-five-one that ends on a six-nine chord."""
    chords = "G3+F4+D5 . A4 C4+E4+D5 . E5 F3+A4+D5+F5"
    return mix(
        (0, 1, VIBRAPHONE.play(rng, "C4 F4 A4", step=0.08, decay=0.18)),
        (0.26, 1, VIBRAPHONE.play(rng, chords, step=0.115, decay=0.42)),
        (1.02, 0.35, CELESTA.play(rng, "G5 A5 C6 D6 F6", step=0.085, decay=0.36)),
    )


def _pitch(name: str) -> float:
    letter, octave = name[0], int(name[1])
    return CONCERT_A * 2 ** (octave - 4 + SEMITONES_FROM_A[letter] / 12)

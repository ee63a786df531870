"""How long and how loud each cue is, and the making of its takes."""

import struct
import wave
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import NamedTuple

from sounds.cues import Cue
from sounds.synthesis import noises, tunes
from sounds.synthesis.signals import RATE, Signal, fade, fit, high_pass, in_room, loudness

FULL_SCALE = 32_767
RUMBLE = 60  # hertz
FADE_IN = 0.001  # seconds
FADE_OUT = 0.3  # of the take
CLOSE, ACROSS_THE_ROOM = 0.14, 0.45


class Recipe(NamedTuple):
    perform: Callable[[Random], Signal]
    takes: int
    seconds: float
    loudness_db: float  # below full scale
    wetness: float


# The more often a cue is heard, the more takes it has and the quieter it is.
RECIPES = {
    Cue.SHUFFLE: Recipe(noises.shuffle, 2, 1.3, -28, CLOSE),
    Cue.CARD: Recipe(noises.card, 5, 0.22, -29, CLOSE),
    Cue.FLIP: Recipe(noises.flip, 4, 0.2, -29, CLOSE),
    Cue.CHIP: Recipe(noises.chip, 5, 0.16, -29, CLOSE),
    Cue.CHIPS: Recipe(noises.chips, 3, 0.55, -28, CLOSE),
    Cue.CLICK: Recipe(noises.click, 3, 0.1, -33, CLOSE),
    Cue.REFUSED: Recipe(noises.refused, 2, 0.28, -26, CLOSE),
    Cue.WIN: Recipe(tunes.win, 2, 1.1, -21, ACROSS_THE_ROOM),
    Cue.NATURAL: Recipe(tunes.natural, 2, 1.4, -19, ACROSS_THE_ROOM),
    Cue.PUSH: Recipe(tunes.push, 2, 0.7, -25, ACROSS_THE_ROOM),
    Cue.LOSS: Recipe(tunes.loss, 2, 0.85, -25, ACROSS_THE_ROOM),
    Cue.YOUR_TURN: Recipe(tunes.your_turn, 2, 0.85, -24, ACROSS_THE_ROOM),
    Cue.WARNING: Recipe(tunes.warning, 2, 0.62, -22, ACROSS_THE_ROOM),
    Cue.MESSAGE: Recipe(tunes.message, 2, 0.45, -31, ACROSS_THE_ROOM),
    Cue.LAST_ROUND: Recipe(tunes.last_round, 2, 0.46, -21, ACROSS_THE_ROOM),
    Cue.FANFARE: Recipe(tunes.fanfare, 1, 2.7, -18, ACROSS_THE_ROOM),
}


def write_takes(folder: Path) -> None:
    """Replace the WAV files in a folder with every cue's takes. Each run makes the same ones."""
    for old in folder.glob("*.wav"):
        old.unlink()
    for cue, recipe in RECIPES.items():
        for number in range(1, recipe.takes + 1):
            name = f"{cue.value}-{number}"
            _write(folder / f"{name}.wav", _record(recipe, Random(name)))


def _record(recipe: Recipe, rng: Random) -> Signal:
    heard = in_room(fit(recipe.perform(rng), recipe.seconds), recipe.wetness)
    take = fade(high_pass(heard, RUMBLE), FADE_IN, recipe.seconds * FADE_OUT)
    gain = 10 ** (recipe.loudness_db / 20) / loudness(take)
    return [sample * gain for sample in take]


def _write(path: Path, take: Signal) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        # The wave module wants this machine's byte order.
        file.writeframes(struct.pack(f"={len(take)}h", *(round(s * FULL_SCALE) for s in take)))

import wave
from itertools import combinations

import numpy as np
import pytest

from sounds.cues import TAKES_FOLDER, Cue
from sounds.synthesis.recipes import write_takes
from sounds.synthesis.signals import RATE

each_cue = pytest.mark.parametrize("cue", Cue)
FREQUENT = (Cue.CARD, Cue.FLIP, Cue.CHIP, Cue.CHIPS, Cue.CLICK)


def read(path):
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32768


def takes(cue):
    assert cue.takes()
    return [read(path) for path in cue.takes()]


def decibels(take):
    energy = np.cumsum(np.concatenate([[0], take**2, np.zeros(RATE)]))
    width = RATE // 10
    return 10 * np.log10((energy[width:] - energy[:-width]).max() / width)


def test_the_takes_are_what_the_synthesis_makes(tmp_path):
    (tmp_path / "retired-1.wav").touch()
    write_takes(tmp_path)
    names = sorted(path.name for path in tmp_path.iterdir())
    assert names == sorted(path.name for path in TAKES_FOLDER.glob("*.wav"))
    for name in names:
        # Maths libraries differ in the last digit, which can tip a sample's rounding.
        assert np.abs(read(tmp_path / name) - read(TAKES_FOLDER / name)).max() <= 1 / 32768, name


def test_the_takes_are_small():
    assert sum(path.stat().st_size for path in TAKES_FOLDER.iterdir()) < 1_500_000


@each_cue
def test_takes_leave_headroom_and_have_no_offset(cue):
    for take in takes(cue):
        assert 0.03 < np.abs(take).max() < 0.5
        assert abs(take.mean()) < 1e-4


@each_cue
def test_takes_start_and_end_without_a_click(cue):
    for take in takes(cue):
        assert take[0] == take[-1] == 0
        assert np.abs(take[:4]).max() < 0.002
        assert np.abs(take[-RATE // 200 :]).max() < 0.001


@each_cue
def test_takes_are_prompt_and_short(cue):
    longest = 0.6 if cue in FREQUENT else 3 if cue is Cue.FANFARE else 1.5
    for take in takes(cue):
        assert 0.05 < len(take) / RATE < longest
        assert np.abs(take[: RATE // 30]).max() > np.abs(take).max() / 20


@each_cue
def test_takes_are_warm_and_carry_on_small_speakers(cue):
    for take in takes(cue):
        power = np.abs(np.fft.rfft(take)) ** 2
        pitch = np.fft.rfftfreq(len(take), 1 / RATE)
        assert power[(pitch > 200) & (pitch < 6000)].sum() > 0.75 * power.sum()


@each_cue
def test_takes_differ_in_shape_but_not_in_loudness(cue):
    assert len(takes(cue)) >= (3 if cue in FREQUENT else 1 if cue is Cue.FANFARE else 2)
    for one, other in combinations(takes(cue), 2):
        assert np.corrcoef(one, other)[0, 1] < 0.95
        assert decibels(one) == pytest.approx(decibels(other), abs=0.5)


def test_rarer_news_is_louder():
    order = [Cue.CLICK, Cue.MESSAGE, Cue.CARD, Cue.LOSS, Cue.WIN, Cue.NATURAL, Cue.FANFARE]
    levels = {cue: decibels(takes(cue)[0]) for cue in Cue}
    assert sorted(order, key=levels.get) == order
    assert levels[Cue.WARNING] > levels[Cue.YOUR_TURN] > max(levels[cue] for cue in FREQUENT)
    assert max(levels.values()) - min(levels.values()) < 16

from itertools import pairwise

import numpy as np
import pygame
import pytest

from sounds.cues import Cue
from sounds.speaker import CHANNELS, Speaker


class LoopingChannel(pygame.Channel):
    """Keeps even the shortest take playing for as long as a test looks at it."""

    def play(self, sound):
        super().play(sound, loops=-1)


@pytest.fixture
def speaker(monkeypatch):
    monkeypatch.setattr(pygame, "Channel", LoopingChannel)
    pygame.mixer.quit()
    speaker = Speaker(gain=1)
    yield speaker
    speaker.close()


def playing():
    channels = map(pygame.Channel, range(CHANNELS))
    return [channel for channel in channels if channel.get_sound()]


def heard():
    """What the busy channels add up to, from their first samples."""
    total = np.zeros(pygame.mixer.get_init()[0] * 3)
    for channel in playing():
        left = pygame.sndarray.array(channel.get_sound())[:, 0] / 32768
        total[: len(left)] += left * channel.get_volume()
    return total


@pytest.mark.parametrize("cue", Cue)
def test_a_take_plays_at_its_own_speed(speaker, cue):
    speaker.play(cue, now=0)
    seconds = (cue.takes()[0].stat().st_size - 44) / 2 / 32_000
    assert playing()[0].get_sound().get_length() == pytest.approx(seconds, abs=0.005)


@pytest.mark.parametrize("cue", [Cue.CARD, Cue.CHIP, Cue.WIN])
def test_every_take_is_used_and_none_twice_running(speaker, cue):
    used = []
    for second in range(200):
        speaker.play(cue, now=second)
        used.append(playing()[0].get_sound())
        pygame.mixer.stop()
    assert len(set(used)) == len(cue.takes())
    assert all(one is not other for one, other in pairwise(used))


def test_a_cue_with_one_take_repeats_it(speaker):
    speaker.play(Cue.FANFARE, now=0)
    speaker.play(Cue.FANFARE, now=1)
    assert len(playing()) == 2


def test_a_burst_of_one_cue_sounds_once(speaker):
    for millisecond in range(300):
        speaker.play(Cue.WIN, now=millisecond / 1000)
    assert len(playing()) == 1


def test_every_cue_at_once_is_no_louder_than_the_loudest_alone(speaker):
    speaker.play(Cue.FANFARE, now=0)
    alone = heard()
    pygame.mixer.stop()
    for cue in list(Cue) * 5:
        speaker.play(cue, now=10)
    together = heard()
    assert len(playing()) > len(Cue) / 2
    assert (together**2).sum() < (alone**2).sum()
    assert np.abs(together).max() < 0.7


def test_a_later_cue_has_its_full_loudness(speaker):
    speaker.play(Cue.WIN, now=0)
    speaker.play(Cue.NATURAL, now=0)
    speaker.play(Cue.FANFARE, now=0.2)
    volumes = [channel.get_volume() for channel in playing()]
    assert volumes == pytest.approx([0.71, 0.71, 1], abs=0.01)


def test_a_playing_sound_is_never_cut_off_for_a_new_one(speaker):
    for second in range(CHANNELS):
        speaker.play(Cue.FANFARE, now=second)
    speaker.play(Cue.CARD, now=CHANNELS)
    assert [channel.get_sound().get_length() > 2 for channel in playing()] == [True] * CHANNELS


def test_the_gain_reaches_sounds_playing_and_to_come(speaker):
    speaker.play(Cue.FANFARE, now=0)
    speaker.set_gain(0.25)
    speaker.play(Cue.WIN, now=1)
    assert [channel.get_volume() for channel in playing()] == [0.25, 0.25]


def test_the_lowest_gain_is_not_silence(speaker):
    speaker.set_gain(0.001)
    speaker.play(Cue.WIN, now=0)
    assert heard().any()


def test_forgotten_takes_are_read_again(speaker, monkeypatch):
    read, sound = [], pygame.Sound
    monkeypatch.setattr(pygame, "Sound", lambda path: read.append(path) or sound(path))
    for now in (0, 10):
        speaker.play(Cue.CARD, now)
    speaker.forget_takes()
    speaker.play(Cue.CARD, 20)
    assert read == 2 * list(Cue.CARD.takes())

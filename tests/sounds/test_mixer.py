import logging
import shutil
import subprocess
import sys
from itertools import pairwise

import numpy as np
import pygame
import pytest

from sounds import cues
from sounds.cues import Cue
from sounds.mixer import OPENING_DELAY, Mixer, gain_for
from sounds.speaker import Speaker
from tests.paths import CHECKOUT
from tests.relay.rig import wait_until

AN_HOUR = 3600


@pytest.fixture
def recording(tmp_path, monkeypatch):
    """The file to which SDL writes what it would send to a loudspeaker."""
    path = tmp_path / "output.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(path))
    return path


@pytest.fixture
def opening_delay():
    return AN_HOUR


@pytest.fixture
def mixer(recording, opening_delay, monkeypatch):
    """However busy the machine, no cue is too late, and the device waits to be wanted."""
    monkeypatch.setattr("sounds.mixer.TOO_LATE", AN_HOUR)
    monkeypatch.setattr("sounds.mixer.OPENING_DELAY", opening_delay)
    pygame.mixer.quit()
    mixer = Mixer()
    yield mixer
    mixer.close()


@pytest.fixture
def has_sounded(monkeypatch):
    """Whether a cue has been played to its end."""
    begun, play = [], Speaker.play

    def play_and_note(speaker, cue, *rest):
        play(speaker, cue, *rest)
        begun.append(cue)

    monkeypatch.setattr(Speaker, "play", play_and_note)
    return lambda cue: cue in begun and not pygame.mixer.get_busy()


def peak(recording):
    """Windows lets it be read only once the device is shut."""
    raw = recording.read_bytes() if recording.exists() else b""
    return np.abs(np.frombuffer(raw, np.int16, len(raw) // 2)).max(initial=0) / 32768


def test_a_cue_reaches_the_device_at_the_chosen_volume(mixer, recording, has_sounded):
    mixer.set_volume(0.5, muted=False)
    mixer.play(Cue.REFUSED)
    wait_until(lambda: has_sounded(Cue.REFUSED))
    peaks = [
        np.abs(pygame.sndarray.array(pygame.Sound(path))).max() / 32768 * gain_for(0.5)
        for path in Cue.REFUSED.takes()
    ]
    mixer.close()
    assert min(peaks) * 0.9 < peak(recording) < max(peaks) * 1.1


def test_a_cue_that_is_too_late_is_dropped(mixer, recording, monkeypatch):
    played = []
    monkeypatch.setattr("sounds.mixer.TOO_LATE", 0)
    monkeypatch.setattr(Speaker, "play", lambda *given: played.append(given))
    mixer.play(Cue.WIN)
    mixer.close()
    assert (recording.exists(), played) == (True, [])


@pytest.mark.parametrize("opening_delay", [OPENING_DELAY])
def test_the_device_opens_by_itself_and_is_given_back(mixer):
    wait_until(pygame.mixer.get_init)
    mixer.close()
    assert not pygame.mixer.get_init()


@pytest.mark.parametrize(("volume", "muted"), [(1, True), (0, False)])
def test_a_silent_game_never_opens_the_device(mixer, recording, volume, muted):
    mixer.set_volume(volume, muted)
    mixer.play(Cue.WIN)
    mixer.close()
    assert not recording.exists()


def test_muting_shuts_the_device_and_unmuting_brings_sound_back(mixer, has_sounded):
    mixer.play(Cue.WIN)
    wait_until(lambda: has_sounded(Cue.WIN))
    mixer.set_volume(1, muted=True)
    wait_until(lambda: not pygame.mixer.get_init())
    mixer.set_volume(1, muted=False)
    mixer.play(Cue.FANFARE)
    wait_until(lambda: pygame.mixer.get_init() and pygame.mixer.get_busy())


def test_with_no_device_everything_works_and_it_is_sought_once(mixer, monkeypatch, caplog):
    monkeypatch.setenv("SDL_AUDIODRIVER", "nonexistent")
    caplog.set_level(logging.INFO)
    for cue in Cue:
        mixer.play(cue)
        mixer.set_volume(0.5, muted=False)
    mixer.close()
    assert caplog.text.count("Playing without sound") == len(caplog.records) == 1


def test_a_closed_mixer_is_silent(mixer, recording):
    mixer.close()
    mixer.play(Cue.WIN)
    mixer.set_volume(1, muted=False)
    mixer.close()
    assert not recording.exists()


def test_lost_and_damaged_takes_silence_only_their_own_cues(
    mixer, recording, has_sounded, tmp_path, monkeypatch, caplog
):
    folder = tmp_path / "运城 é"
    folder.mkdir()
    shutil.copy(Cue.WIN.takes()[0], folder)
    (folder / "card-1.wav").write_bytes(b"not a sound")
    monkeypatch.setattr(cues, "TAKES_FOLDER", folder)
    for cue in (Cue.CARD, Cue.CHIP, Cue.WIN):
        mixer.play(cue)
    wait_until(lambda: has_sounded(Cue.WIN))
    mixer.close()
    assert peak(recording)
    assert len(caplog.records) == 2
    assert "the chip sound is missing" in caplog.text


def test_a_program_that_forgets_to_close_exits_cleanly_and_synthesises_nothing():
    program = (
        "import sys; from sounds.mixer import Cue, Mixer; Mixer().play(Cue.WIN);"
        "assert 'sounds.synthesis' not in sys.modules"
    )
    run = subprocess.run(
        [sys.executable, "-c", program], cwd=CHECKOUT, capture_output=True, timeout=30
    )
    assert (run.returncode, run.stderr) == (0, b"")


def test_equal_steps_of_volume_are_equal_steps_in_decibels():
    gains = [gain_for(step / 10) for step in range(1, 11)]
    steps = [20 * np.log10(high / low) for low, high in pairwise(gains)]
    assert steps == pytest.approx([3] * 9)
    assert (gain_for(0), gain_for(1)) == (0, 1)


@pytest.mark.parametrize("volume", [-0.1, 1.1, float("nan")])
def test_a_volume_out_of_range_is_refused(mixer, volume):
    with pytest.raises(ValueError, match="volume must be from 0 to 1"):
        mixer.set_volume(volume, muted=False)

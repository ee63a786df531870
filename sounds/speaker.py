"""The open audio device: which take plays, and how loudly."""

import random
from collections.abc import Iterator

import pygame

from sounds.cues import Cue

DEVICE_RATE = 48_000
BUFFER_FRAMES = 1024  # 21 ms: prompt enough for a click, and few wake-ups while all is quiet
CHANNELS = 24
QUIETEST_GAIN = 1 / 128  # SDL rounds anything lower down to silence

INSTANT = 0.06  # seconds within which cues are heard as one
REST = 1 / 3  # the share of a take that passes before its cue may sound again


class Speaker:
    """Plays cues on pygame's mixer, of which a process has one.

    Any call may wait for the device or the disk, and may raise `pygame.error` or `OSError`.
    """

    def __init__(self, gain: float) -> None:
        pygame.mixer.init(frequency=DEVICE_RATE, buffer=BUFFER_FRAMES)
        pygame.mixer.set_num_channels(CHANNELS)
        self._gain = gain
        self.forget_takes()
        self._rests_until: dict[Cue, float] = {}
        self._shares: dict[int, float] = {}  # of the gain, by channel
        self._together: list[int] = []  # the channels that started in the latest instant
        self._instant_ends = float("-inf")

    def play(self, cue: Cue, now: float) -> None:
        """Start a take, unless the cue has only just sounded or every channel is busy."""
        if now < self._rests_until.get(cue, now):
            return
        free = (number for number in range(CHANNELS) if not pygame.Channel(number).get_busy())
        channel = next(free, None)
        if channel is None:
            return
        take = next(self._takes[cue], None)
        if take is None:
            raise FileNotFoundError(f"the {cue.value} sound is missing or damaged")
        self._rests_until[cue] = now + max(INSTANT, take.get_length() * REST)
        self._share_instant(channel, now)
        pygame.Channel(channel).play(take)

    def set_gain(self, gain: float) -> None:
        """Scale every sound by 0 to 1, those already playing too."""
        self._gain = gain
        for channel, share in self._shares.items():
            pygame.Channel(channel).set_volume(max(QUIETEST_GAIN, gain * share))

    def forget_takes(self) -> None:
        """Each cue's files are read again when it is next played."""
        self._takes = {cue: _varied_takes(cue) for cue in Cue}

    def close(self) -> None:
        """Stop every sound and give the device back."""
        pygame.mixer.quit()

    def _share_instant(self, channel: int, now: float) -> None:
        if now >= self._instant_ends:
            self._instant_ends = now + INSTANT
            self._together = []
        self._together.append(channel)
        # Unrelated sounds add by power, so n of them at 1/sqrt(n) are as loud as one.
        self._shares |= dict.fromkeys(self._together, len(self._together) ** -0.5)
        self.set_gain(self._gain)


def _varied_takes(cue: Cue) -> Iterator[pygame.Sound]:
    """Takes at random, never one twice running. The files are read on first use."""
    takes = [pygame.Sound(path) for path in cue.takes()]
    last = None
    while takes:
        last = random.choice([take for take in takes if take is not last] or takes)
        yield last

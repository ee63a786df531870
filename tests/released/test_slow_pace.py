"""Slow is for whoever liked the first release's pace."""

import runpy

from game.room.pace import Pacer, Speed
from tests.benchmarks.pace import round_lengths


def test_no_beat_at_slow_is_quicker_than_it_was_at_normal(release, monkeypatch):
    released_beat = runpy.run_path(release.folder / "game/room/pace.py")["beat_after"]
    todays_beat, gains = Pacer.beat, {}

    def compared(pacer, events, view, speed):
        beat = todays_beat(pacer, events, view, speed)
        kind, gain = type(events[0]).__name__, round(beat - released_beat(events, view), 6)
        gains[kind] = min(gain, gains.get(kind, gain))
        return beat

    monkeypatch.setattr(Pacer, "beat", compared)
    for seed in range(5):
        round_lengths(seed, Speed.SLOW)
    assert {"Acted", "DealerPeeked", "HandSettled", "Shuffled"} <= gains.keys()
    assert {kind: gain for kind, gain in gains.items() if gain < 0} == {}

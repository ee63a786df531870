"""A busy relay rests between batches, and a quiet one answers at once. The clock is the test's."""

import pytest

from game.relay.batching import BATCH_SECONDS, BUSY_CHANGES, Batching


class Watch:
    def __init__(self):
        self.now, self.rests = 100.0, []
        self.batching = Batching(lambda: self.now, self._sleep)

    def _sleep(self, seconds):
        self.rests.append(seconds)
        self.now += seconds

    def work(self, seconds, rooms):
        self.now += seconds
        self.batching.count(rooms)
        self.batching.let_work_gather()


def test_a_quiet_relay_never_rests():
    watch = Watch()
    for _ in range(5):
        watch.work(1, BUSY_CHANGES - 1)
    assert watch.rests == []


def test_a_busy_relay_rests_for_what_is_left_of_each_batch():
    watch = Watch()
    watch.work(0, BUSY_CHANGES)
    watch.work(1, 1)
    watch.work(0.002, 1)
    watch.work(2 * BATCH_SECONDS, 1)
    assert watch.rests == pytest.approx([0, BATCH_SECONDS - 0.002, 0])


def test_a_rush_that_is_over_keeps_nobody_waiting():
    watch = Watch()
    watch.work(0, BUSY_CHANGES)
    watch.work(2, 1)
    assert watch.rests == []

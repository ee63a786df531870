"""A short form of the benchmark, which alone plays enough to tell neighbouring rungs apart."""

from game.club.circuit import MATCHES
from tests.benchmarks.circuit import Plain, pass_rate


def test_the_ladder_gets_harder():
    first, middle, last = (pass_rate(MATCHES[rung], Plain, 60) for rung in (0, 5, -1))
    assert first > middle + 0.1 > last + 0.2

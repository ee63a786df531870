from concurrent.futures import ThreadPoolExecutor

import pytest

from sprites.cache import cached, cached_bytes, clear_caches, draw_apart, take_in
from sprites.look import Look
from sprites.sprite import Sprite, blank
from sprites.themes import THEMES

MIB = 2**20
FULL_HD = Look(THEMES["emerald"], (1920, 1080))


@cached
def mebibyte(look, number, lit=False):
    return Sprite.of(blank((512, 512)))


@pytest.fixture(autouse=True)
def _empty_store():
    clear_caches()


def test_the_same_request_gets_the_same_sprite_until_the_store_is_cleared():
    first = mebibyte(FULL_HD, 1, lit=True)
    assert mebibyte(FULL_HD, 1, lit=True) is first
    assert mebibyte(FULL_HD, 1, lit=False) is not first
    clear_caches()
    assert cached_bytes() == 0
    assert mebibyte(FULL_HD, 1, lit=True) is not first


def test_a_full_store_forgets_what_was_used_longest_ago():
    in_use, unused = mebibyte(FULL_HD, "in use"), mebibyte(FULL_HD, "unused")
    for number in range(100):
        mebibyte(FULL_HD, number)
        assert mebibyte(FULL_HD, "in use") is in_use
    assert 36 * MIB < cached_bytes() < 40 * MIB
    assert mebibyte(FULL_HD, "unused") is not unused


def test_a_larger_window_gets_a_larger_store():
    look = Look(THEMES["emerald"], (3840, 2160))
    first = mebibyte(look, 0)
    for number in range(60):
        mebibyte(look, number)
    assert mebibyte(look, 0) is first


def test_text_in_a_key_counts_towards_the_bound():
    cached(len)("W" * MIB)
    assert cached_bytes() > MIB


def test_another_thread_shares_no_sprite_until_its_work_is_taken_in():
    mine, theirs = mebibyte(FULL_HD, 1), []
    one = cached_bytes()
    with ThreadPoolExecutor(1) as worker:
        job = worker.submit(draw_apart, lambda: theirs.extend(mebibyte(FULL_HD, n) for n in (1, 2)))
    assert theirs[0] is not mine
    assert cached_bytes() == one
    take_in(job.result())
    assert [mebibyte(FULL_HD, n) for n in (1, 2)] == [mine, theirs[1]]
    assert cached_bytes() == 2 * one

import hashlib
import hmac
from collections import Counter
from itertools import permutations

import pytest

from rules.cards import DECK, format_cards
from rules.chance import Chance, key_from_seed
from rules.shoe import Shoe


def test_the_shuffle_is_pinned():
    shoe = Shoe.shuffled(bytes(range(32)))
    assert format_cards(shoe.draw() for _ in range(10)) == "Kd 6s 2c Ad Kd 8c Jd Jc Ks 9h"


def test_the_shuffle_is_the_documented_algorithm():
    key = bytes(range(32))
    stream = b"".join(
        hmac.new(key, b"shoe 1" + block.to_bytes(8, "big"), hashlib.sha256).digest()
        for block in range(40)
    )
    words = (int.from_bytes(stream[at : at + 2], "big") for at in range(0, len(stream), 2))
    cards = list(DECK * 6)
    for size in range(312, 1, -1):
        other = next(word for word in words if word < 65536 // size * size) % size
        cards[size - 1], cards[other] = cards[other], cards[size - 1]
    assert Shoe.shuffled(key).cards == cards


def test_every_order_is_equally_likely():
    chance = Chance(b"key", "orders")
    counts = Counter(tuple(chance.shuffled("abcd")) for _ in range(24_000))
    chi_square = sum((counts[order] - 1000) ** 2 / 1000 for order in permutations("abcd"))
    assert chi_square < 49.7  # the 99.9th percentile, with 23 degrees of freedom


def test_a_bound_that_does_not_divide_the_words_is_still_fair():
    chance = Chance(b"key", "bias")
    low_half = sum(chance.below(43_690) < 21_845 for _ in range(4000))
    assert 1880 < low_half < 2120  # without rejection it would be near 2,667


def test_each_shuffle_seed_and_purpose_differs():
    shoe = Shoe.shuffled(b"key")
    first = list(shoe.cards)
    shoe.shuffle()
    assert shoe.cards != first
    assert len({key_from_seed(1, "shoe"), key_from_seed(2, "shoe"), key_from_seed(1, "bots")}) == 3


def test_an_empty_range_is_refused():
    with pytest.raises(ValueError, match="bound"):
        Chance(b"key", "none").below(0)


def test_the_first_word_past_the_last_whole_multiple_is_thrown_away():
    block = hmac.digest(b"key", b"bound" + bytes(8), "sha256")
    first, *rest = (int.from_bytes(block[at : at + 2], "big") for at in range(0, 32, 2))
    assert first > 2**15  # so as a bound, it is its own last whole multiple
    assert Chance(b"key", "bound").below(first) == next(word for word in rest if word < first)
    assert Chance(b"key", "bound").below(first + 1) == first

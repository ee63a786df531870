"""Playing cards, and their two-letter names such as ``As`` and ``Th``."""

import re
from collections.abc import Iterable
from enum import StrEnum


class Suit(StrEnum):
    SPADES = "s"
    HEARTS = "h"
    DIAMONDS = "d"
    CLUBS = "c"


class Rank(StrEnum):
    ACE = "A"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "T"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"

    def __init__(self, letter: str) -> None:
        self.points = min("A23456789TJQK".index(letter) + 1, 10)
        """An ace is 1 here; the hand decides when it counts 11."""
        self.label = "10" if letter == "T" else letter
        """As printed on the card."""


class Card(StrEnum):
    """One of the 52 cards. ``Card("As")`` is the ace of spades."""

    _ignore_ = ["each_rank", "each_suit"]
    for each_suit in Suit:
        for each_rank in Rank:
            vars()[f"{each_rank.name}_OF_{each_suit.name}"] = each_rank + each_suit

    def __init__(self, name: str) -> None:
        self.rank = Rank(name[0])
        self.suit = Suit(name[1])
        self.points = self.rank.points


DECK: tuple[Card, ...] = tuple(Card)
DECKS_IN_SHOE = 6
SHOE_SIZE = DECKS_IN_SHOE * len(DECK)

_TYPED_SUITS = str.maketrans("♠♥♦♣♤♡♢♧", "shdcshdc", "\ufe0f")


def split_words(text: str) -> list[str]:
    """The items of a typed list, whether spaces, commas or semicolons part them."""
    return re.findall(r"[^\s,;]+", text)


def parse_card(word: str) -> Card:
    """Read a card as people type it: ``Th``, ``10H`` and ``t♥`` are the same."""
    name = word.translate(_TYPED_SUITS).replace("10", "T")
    try:
        return Card(name[:1].upper() + name[1:].lower())
    except ValueError:
        raise ValueError(
            f"{word[:20]!r} is not a card: write a rank (A23456789TJQK) and a suit (shdc)"
        ) from None


def parse_cards(text: str) -> list[Card]:
    return [parse_card(word) for word in split_words(text)]


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join(cards)


def too_many_copies(card: Card, decks: int) -> str:
    """Why one more of this card than there are decks is refused."""
    copy = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")[decks - 1]
    count = ("one", "two", "three", "four", "five", "six", "seven", "eight")[decks - 1]
    return f"a {copy} copy of {card} cannot come from {count} deck{'s' * (decks > 1)}"

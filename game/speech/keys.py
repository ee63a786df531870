"""The keys that a listener has on every screen. They work in a text field too."""

from enum import StrEnum


class Ask(StrEnum):
    """Each value is a key, as `Press.key` names it."""

    SWITCH = "f2"
    WHERE = "f3"
    LINE = "f4"
    HAND = "f5"
    DEALER = "f6"
    TABLE = "f7"
    STANDINGS = "f8"
    SPELLING = "f9"


IS_ON = "Speech is on. F2 turns it off. F3 says where you are, and lists the keys."
IS_OFF = "Speech is off. F2 turns it on."
KEYS = (
    "Tab and the arrows move, Enter chooses, and Escape goes back. "
    "F4 reads the next line of text, Shift F4 the one before, and F9 spells it. "
    "At a table, F5 says your hand, F6 the dealer’s, F7 every seat, and F8 the standings. "
    "Control stops the voice."
)

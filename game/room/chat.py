"""What players type to each other. There is no word filter: text stays text."""

import re
import unicodedata
from collections import defaultdict, deque

from game.room.errors import StaleError
from game.room.events import Event, Spoke
from game.room.members import DEALER, Line, LineKind, Member
from game.room.state import RoomState
from rules.legality import RefusedError

MAX_CHAT_LENGTH = 280
BURST = 5
BURST_SECONDS = 10.0
ECHO_SECONDS = 2.0
"""The same words again within this time are one message that arrived twice."""

_JOINERS = "\u200c\u200d"
"""Invisible, but emoji and several scripts are spelt with them."""
_CONTROLS = ("Cc", "Cf", "Cs")
_FLAG_OR_CHARACTER = re.compile("\U0001f3f4[\U000e0030-\U000e007a]{3,6}\U000e007f|.")
"""The flags of England, Scotland and Wales are spelt in tags, which elsewhere would hide text."""
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_EMOJI_BLOCKS = range(0x1F300, 0x1FB00)


def clean(text: str) -> str:
    """One line, without characters that steer a terminal or reverse their neighbours."""
    words = ("".join(filter(_is_kept, _FLAG_OR_CHARACTER.findall(word))) for word in text.split())
    return " ".join(word for word in words if word)


def _is_kept(part: str) -> bool:
    return part in _JOINERS or unicodedata.category(part[0]) not in _CONTROLS


def _shows(character: str) -> bool:
    if ord(character) in _EMOJI_BLOCKS:
        return True  # even one that is newer than this Python's tables
    return unicodedata.category(character)[0] not in "CMZ" and character not in _BLANK_LETTERS


def speak(state: RoomState, kind: LineKind, speaker: Member | None, text: str) -> list[Event]:
    """Put a line on the table. No speaker means the dealer."""
    state.lines_said += 1
    if speaker is None:
        line = Line(state.lines_said, kind, None, "Dealer", DEALER, text)
    else:
        line = Line(state.lines_said, kind, speaker.id, speaker.name, speaker.portrait, text)
    return state.tell(Spoke(line))


class Chat:
    def __init__(self) -> None:
        self._sent: defaultdict[str, deque[tuple[float, str]]] = defaultdict(
            lambda: deque(maxlen=BURST)
        )

    def accept(self, account: str, typed: str, now: float) -> str:
        """The text to post. Raises RefusedError if it is too long, empty or too soon."""
        if len(typed) > MAX_CHAT_LENGTH:
            raise RefusedError(f"A message is at most {MAX_CHAT_LENGTH} characters.")
        text = clean(typed)
        if not any(map(_shows, text)):
            raise RefusedError("That message has nothing to show.")
        sent = self._sent[account]
        if sent and sent[-1][1] == text and now - sent[-1][0] < ECHO_SECONDS:
            raise StaleError("You have just said that.")
        if len(sent) == BURST and now - sent[0][0] < BURST_SECONDS:
            raise RefusedError("You are sending messages too quickly. Wait a few seconds.")
        sent.append((now, text))
        return text

"""Cuts a large JSON document into pieces without building it, so that junk costs little.

Python's own parser would take seconds, and twenty times the file's size, to find it junk.
"""

from collections.abc import Iterator
from itertools import count

import msgspec
from msgspec import Raw, Struct

from rules.records import RecordError

PIECE_BYTES = 1_000_000
"""The most that is ever parsed at once. A round is a few hundred."""
MOST_KEYS = 1000
MOST_ROUNDS = 600_000
"""More than the largest file can hold, at 35 bytes for the shortest round."""
_MOST_OBJECTS = 2 * MOST_ROUNDS
_CONTROLS_AS_SPACES = bytes.maketrans(bytes(range(32)), b" " * 32)
_USUAL_PIECE = 30_000


class _Key:
    """Each is distinct, so that a key which is given twice is seen twice."""

    def __init__(self, name: str) -> None:
        self.name = name


class _Object(Struct, gc=False):
    """Any object, with its contents passed over."""


def members_of(text: bytes) -> list[tuple[str, Raw]] | None:
    """An object's keys, each with its value's text. None if it is not an object."""
    seen = count(1)

    def key(_: type, name: str) -> _Key:
        if next(seen) > MOST_KEYS:
            raise RecordError(f"not a record: it has over {MOST_KEYS:,} keys")
        return _Key(name)

    try:
        # People leave tabs and line breaks inside strings, which strict JSON forbids.
        text = text.translate(_CONTROLS_AS_SPACES)
        members = msgspec.json.decode(text, type=dict[_Key, Raw], dec_hook=key)
    except msgspec.ValidationError:
        return None
    except (msgspec.DecodeError, UnicodeError) as error:
        cause = str(error).removeprefix("JSON is malformed: ")
        raise RecordError(f"not valid JSON: {cause}") from None
    except RecursionError:
        raise RecordError("not a record: nesting too deep") from None
    return [(key.name, value) for key, value in members.items()]


def pieces_of(rounds: Raw) -> Iterator[bytes]:
    """A long array of objects, as short ones."""
    view = memoryview(rounds)
    steps = range(0, len(view), PIECE_BYTES)
    if sum(bytes(view[at : at + PIECE_BYTES]).count(b"{") for at in steps) > _MOST_OBJECTS:
        raise RecordError('"rounds" holds more than any game could')
    try:
        if len(msgspec.json.decode(rounds, type=list[_Object])) > MOST_ROUNDS:
            raise RecordError('"rounds" holds more than any game could')
    except msgspec.ValidationError as error:
        raise RecordError(f'"rounds": {str(error).replace("$", "")}') from None
    left = msgspec.json.decode(rounds, type=list[Raw])
    left.reverse()
    piece: list[Raw] = []
    size = 0
    for number in range(1, len(left) + 1):
        piece.append(left.pop())
        if len(piece[-1]) > PIECE_BYTES:
            raise RecordError(f"round {number}: it is far too long")
        size += len(piece[-1])
        if size > _USUAL_PIECE or not left:
            yield b"[%b]" % b",".join(map(memoryview, piece))
            piece, size = [], 0

"""The two kinds of websocket frame that are nearly all of a relay's traffic.

The library reads and writes every other. It takes several times as long over these.
"""

import struct

from websockets.frames import Frame, Opcode

try:
    from websockets.speedups import apply_mask
except ImportError:
    from websockets.utils import apply_mask

PING = Frame(Opcode.PING, b"").serialize(mask=False)

_FINAL = _MASKED = 0x80
_WHOLE_TEXT, _PONG = _FINAL | Opcode.TEXT, _FINAL | Opcode.PONG
_SHORT_HEADER = 6
"""Bytes: the kind, the length and the mask."""
_LONGEST_SHORT = 125
_pack_short, _pack_long = struct.Struct("BB").pack, struct.Struct("!BBH").pack


def framed(message: bytes) -> bytes:
    """A server neither masks nor, here, compresses, so one frame will do for every visitor."""
    length = len(message)
    if length <= _LONGEST_SHORT:
        return _pack_short(_WHOLE_TEXT, length) + message
    if length < 2**16:
        return _pack_long(_WHOLE_TEXT, _LONGEST_SHORT + 1, length) + message
    return Frame(Opcode.TEXT, message).serialize(mask=False)


def short_message(data: bytes) -> bytes | None:
    """The text in a client's bytes, if they are exactly one short message."""
    length = len(data) - _SHORT_HEADER
    if 0 <= length <= _LONGEST_SHORT and data[0] == _WHOLE_TEXT and data[1] == _MASKED | length:
        return apply_mask(data[_SHORT_HEADER:], data[2:_SHORT_HEADER])
    return None


def is_pong(data: bytes) -> bool:
    """Whether a client's bytes are exactly the answer to `PING`."""
    return len(data) == _SHORT_HEADER and data[0] == _PONG and data[1] == _MASKED


def size_as_sent(frame: Frame) -> int:
    """The fewest bytes in which a client can have sent it."""
    length = len(frame.data)
    return _SHORT_HEADER + length + (0 if length <= _LONGEST_SHORT else 2 if length < 2**16 else 8)

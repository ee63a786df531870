"""Reads a venue's logo, and refuses one that would take too much memory to decode."""

import struct
from pathlib import Path

from game.store.files import cause_of

MOST_MEGABYTES = 10
LONGEST_SIDE = 4096

_PNG = b"\x89PNG\r\n\x1a\n"
_JPEG = b"\xff\xd8"
_JPEG_FRAMES = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def read_logo(path: Path) -> bytes:
    """Raises ValueError, whose message finishes the sentence "The logo ..."."""
    most = MOST_MEGABYTES * 2**20
    try:
        if not path.is_file():
            raise ValueError(f"is not a file in {path.parent}")
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise ValueError(f"cannot be read: {cause_of(error)}") from None
    if len(data) > most:
        raise ValueError(f"is over {MOST_MEGABYTES} MB; save a smaller copy")
    try:
        width, height = _size_of(data)
    except struct.error:
        raise ValueError("is damaged; save it again") from None
    if max(width, height) > LONGEST_SIDE:
        raise ValueError(f"is {width}x{height} pixels; the most is {LONGEST_SIDE} a side")
    return data


def _size_of(data: bytes) -> tuple[int, int]:
    if data.startswith(_PNG):
        width, height = struct.unpack_from(">2I", data, 16)
        return width, height
    if not data.startswith(_JPEG):
        raise ValueError("is not a PNG or JPEG picture")
    at = len(_JPEG)
    while True:
        _, marker, length = struct.unpack_from(">BBH", data, at)
        if marker in _JPEG_FRAMES:
            height, width = struct.unpack_from(">2H", data, at + 5)
            return width, height
        at += 1 if marker == 0xFF else 2 + length  # a marker may be padded

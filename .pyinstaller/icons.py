"""The program's icon for Windows and macOS. Both formats are a few PNG files behind a header."""

import io
import struct
import sys
from pathlib import Path

import pygame

from sprites.logo import app_icon

ICO_SIDES = (16, 32, 48, 256)
ICNS_SIDES = {b"ic11": 32, b"ic07": 128, b"ic08": 256, b"ic09": 512}


def write(folder: Path) -> str | None:
    """This system's icon file. A Linux program has none: its desktop entry brings one."""
    if sys.platform not in ("win32", "darwin"):
        return None
    name, content = ("soft17.ico", ico()) if sys.platform == "win32" else ("soft17.icns", icns())
    (folder / name).write_bytes(content)
    return str(folder / name)


def ico() -> bytes:
    header, entry = struct.Struct("<3H"), struct.Struct("<4B2H2I")
    index, pictures = header.pack(0, 1, len(ICO_SIDES)), b""
    first = header.size + entry.size * len(ICO_SIDES)
    for side in ICO_SIDES:
        picture = _png(side)
        index += entry.pack(*[side % 256] * 2, 0, 0, 1, 32, len(picture), first + len(pictures))
        pictures += picture
    return index + pictures


def icns() -> bytes:
    return _chunk(b"icns", b"".join(_chunk(tag, _png(side)) for tag, side in ICNS_SIDES.items()))


def _chunk(tag: bytes, body: bytes) -> bytes:
    header = struct.Struct(">4sI")
    return header.pack(tag, header.size + len(body)) + body


def _png(side: int) -> bytes:
    file = io.BytesIO()
    pygame.image.save(app_icon(side), file, "png")
    return file.getvalue()

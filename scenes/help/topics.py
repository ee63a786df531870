"""The help's words, read from ``topics.toml``."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

FACE_DOWN = "??"


class Example(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    hands: list[str]
    note: str


class Topic(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    heading: str
    points: list[str]
    examples: list[Example] = []
    table: list[list[str]] = []
    """The first row names the columns."""
    keys: list[tuple[str, str]] = []
    chart: bool = False


@cache
def topics() -> list[Topic]:
    source = Path(__file__).with_name("topics.toml").read_bytes()
    return msgspec.toml.decode(source, type=dict[str, list[Topic]])["topics"]

"""The frames of version 1, as a relay and its clients once sent them."""

import json
from pathlib import Path

VERSION_1 = Path(__file__).parents[1] / "data" / "formats" / "frames-1.jsonl"
FRAMES = [json.loads(line) for line in VERSION_1.read_text(encoding="utf-8").splitlines()]


def first_of(kind, condition=lambda frame: True):
    return next(frame for frame in FRAMES if frame["type"] == kind and condition(frame))

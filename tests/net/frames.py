"""The frames of version 1, as a relay and its clients once sent them."""

import json

from tests.paths import FORMATS

VERSION_1 = FORMATS / "frames-1.jsonl"
FRAMES = [json.loads(line) for line in VERSION_1.read_text(encoding="utf-8").splitlines()]
WITH_FEATURES = [
    json.loads(line)
    for line in VERSION_1.with_name("frames-1-features.jsonl").read_text("utf-8").splitlines()
]
"""What version 1 has gained since, for those who ask."""


def first_of(kind, condition=lambda frame: True):
    return next(frame for frame in FRAMES if frame["type"] == kind and condition(frame))

"""The scripted lines of the bots and the dealer: one file in ``lines/`` for each speaker."""

import tomllib
from functools import cache
from importlib import resources

from game.room.banter import Script


@cache
def load_script() -> Script:
    return {
        file.name.removesuffix(".toml"): tomllib.loads(file.read_text(encoding="utf-8"))
        for file in resources.files(__name__).joinpath("lines").iterdir()
        if file.name.endswith(".toml")
    }

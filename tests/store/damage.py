"""Spoils chosen pages of a database."""

import sqlite3
from contextlib import closing

from game.store.store import DATABASE_NAME

PAGE = 4096


def root_of(folder, name):
    with closing(sqlite3.connect(folder / DATABASE_NAME)) as db:
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        return db.execute(query, (name,)).fetchone()[0]


def pages_with(folder, data):
    whole = (folder / DATABASE_NAME).read_bytes()
    return [at // PAGE + 1 for at in range(0, len(whole), PAGE) if data in whole[at : at + PAGE]]


def zero(folder, *pages):
    with (folder / DATABASE_NAME).open("r+b") as file:
        for page in pages:
            file.seek((page - 1) * PAGE)
            file.write(bytes(PAGE))

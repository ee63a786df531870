"""Reports of chat messages, each kept with what was said around it."""

import sqlite3
from collections.abc import Sequence
from datetime import UTC, datetime

import msgspec
from msgspec import Struct

from game.room.members import Line, LineKind
from rules.legality import RefusedError

CONTEXT_LINES = 8
"""On each side of the reported one."""


class Quote(Struct, frozen=True):
    name: str
    account: str
    text: str
    is_reported: bool


class ChatReport(Struct, frozen=True):
    id: int
    made_at: datetime
    room: str
    times: int
    account: str
    is_banned: bool
    context: list[Quote]


def note_member(database: sqlite3.Connection, slot: str, member: int, account: str) -> None:
    """A room forgets the account of someone who leaves, but their words can still be reported."""
    with database:
        database.execute("INSERT OR REPLACE INTO members VALUES (?, ?, ?)", (slot, member, account))


def forget_members(database: sqlite3.Connection, slot: str) -> None:
    """Part of the caller's transaction."""
    database.execute("DELETE FROM members WHERE slot = ?", (slot,))


def file_report(
    database: sqlite3.Connection, slot: str, room: str, chat: Sequence[Line], line: int, when: float
) -> None:
    """Raises RefusedError unless the line is among the players' recent chat."""
    chat = [said for said in chat if said.kind is LineKind.CHAT]
    place = next((place for place, said in enumerate(chat) if said.id == line), None)
    if place is None:
        raise RefusedError("Only a player's recent message can be reported.")
    reported = chat[place]
    accounts = dict(database.execute("SELECT member, account FROM members WHERE slot = ?", (slot,)))
    context = [
        Quote(said.name, accounts[said.member], said.text, said.id == line)
        for said in chat[max(0, place - CONTEXT_LINES) : place + CONTEXT_LINES + 1]
    ]
    with database:
        database.execute(
            "INSERT INTO reports (room, line, made_at, account, said, context) "
            "VALUES (?, ?, ?, ?, ?, ?) "
            "ON CONFLICT (room, line, said) DO UPDATE SET times = times + 1",
            (
                room,
                line,
                when,
                accounts[reported.member],
                reported.text,
                msgspec.json.encode(context),
            ),
        )


def all_reports(database: sqlite3.Connection) -> list[ChatReport]:
    """Oldest first."""
    rows = database.execute(
        "SELECT reports.id, reports.made_at, room, times, account, banned_at, context "
        "FROM reports LEFT JOIN accounts ON accounts.id = account ORDER BY reports.id"
    )
    return [
        ChatReport(
            number,
            datetime.fromtimestamp(int(made_at), UTC),
            room,
            times,
            account,
            banned_at is not None,
            msgspec.json.decode(context, type=list[Quote]),
        )
        for number, made_at, room, times, account, banned_at, context in rows
    ]


def dismiss_reports(database: sqlite3.Connection, numbers: Sequence[int]) -> None:
    """Raises KeyError with a number that is no report's, and then dismisses none."""
    with database:
        for number in dict.fromkeys(numbers):
            if not database.execute("DELETE FROM reports WHERE id = ?", (number,)).rowcount:
                raise KeyError(number)


def expire_reports(database: sqlite3.Connection, before: float) -> int:
    """Those from a release that kept reports for ever count their age from the upgrade."""
    upgraded_at = "SELECT total(value) FROM facts WHERE name = 'reports_kept_from'"
    with database:
        query = f"DELETE FROM reports WHERE max(made_at, ({upgraded_at})) < ?"
        return database.execute(query, (before,)).rowcount


def erase_from_reports(database: sqlite3.Connection, account: str) -> None:
    """Part of the caller's transaction. Reports about the account go, and its words in others."""
    database.execute("DELETE FROM reports WHERE account = ?", (account,))
    query = "SELECT id, context FROM reports WHERE instr(CAST(context AS TEXT), ?)"
    for number, context in database.execute(query, (account,)).fetchall():
        quotes = msgspec.json.decode(context, type=list[Quote])
        others = msgspec.json.encode([quote for quote in quotes if quote.account != account])
        database.execute("UPDATE reports SET context = ? WHERE id = ?", (others, number))

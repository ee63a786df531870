"""Forgetting a person: their account, their tokens, their name and their words."""

import sqlite3
from collections.abc import Collection, Iterable

from msgspec import structs

from game.relay.accounts import new_account_id
from game.relay.endings import read_ending, write_ending
from game.relay.names import new_name
from game.relay.reports import erase_from_reports
from game.room import seating
from game.room.members import LineKind
from game.room.state import RoomState
from game.room.view import RoomView
from game.store import saves
from game.store.files import UnreadableError

NO_NAME = "Former guest"


def ask_to_erase(database: sqlite3.Connection, account: str, keeps_ban: bool) -> str | None:
    """A running relay must do the erasing itself. From now, nobody can use the account.

    If its ban is kept, a new account takes over the keyed hash of the address, and nothing else.
    Returns that account's id.
    """
    query = "SELECT email_hash, banned_at FROM accounts WHERE id = ?"
    email_hash, banned_at = database.execute(query, (account,)).fetchone()
    heir = new_account_id() if keeps_ban and email_hash and banned_at is not None else None
    with database:
        database.execute("INSERT OR IGNORE INTO erasures VALUES (?)", (account,))
        database.execute("DELETE FROM tokens WHERE account = ?", (account,))
        database.execute("UPDATE accounts SET email_hash = NULL WHERE id = ?", (account,))
        if heir:
            values = (heir, new_name(), email_hash, banned_at, banned_at)
            database.execute("INSERT INTO accounts VALUES (?, ?, ?, ?, ?)", values)
    return heir


def pending_erasures(database: sqlite3.Connection) -> list[str]:
    return [account for (account,) in database.execute("SELECT account FROM erasures")]


def rooms_of(database: sqlite3.Connection, account: str) -> set[str]:
    """The slots of the rooms in which it has had a seat, or is the screen."""
    rows = database.execute(
        "SELECT slot FROM members WHERE account = ?1 "
        "UNION SELECT slot FROM saves WHERE instr(CAST(state AS TEXT), ?2)",
        (account, f'"screen":"{account}"'),
    )
    return {slot for (slot,) in rows}


def erase_account(
    database: sqlite3.Connection, account: str, slots: Iterable[str], when: float
) -> None:
    """In one transaction. None of these rooms may be running."""
    with database:
        for slot in slots:
            query = "SELECT member FROM members WHERE slot = ? AND account = ?"
            members = {member for (member,) in database.execute(query, (slot, account))}
            names = _erase_from_endings(database, slot, members)
            _erase_from_save(database, slot, account, members, names, when)
        saves.delete_spent_steps(database)  # they hold talk too
        erase_from_reports(database, account)
        database.execute("DELETE FROM members WHERE account = ?", (account,))
        database.execute("DELETE FROM accounts WHERE id = ?", (account,))
        database.execute("DELETE FROM erasures WHERE account = ?", (account,))


def _erase_from_save(
    database: sqlite3.Connection,
    slot: str,
    account: str,
    members: set[int],
    names: set[str],
    when: float,
) -> None:
    try:
        state = saves.read_save(database, slot)
    except UnreadableError:
        # It cannot be played, and the words in it cannot be picked out.
        saves.delete_save(database, slot)
        return
    if state:
        _erase_from_room(state, account, members, names)
        saves.write_save(database, slot, state, when)


def _erase_from_room(state: RoomState, account: str, members: set[int], names: set[str]) -> None:
    """A seat in a game under way stays, empty, so that the game can go on."""
    view = state.view
    names = names | _unname(view, members)
    names |= {line.name for line in view.lines if line.member in members}
    view.lines = [
        line
        for line in view.lines
        if line.member not in members
        and (line.kind is LineKind.CHAT or not any(name in line.text for name in names))
    ]
    if seated := state.member_for(account):
        seating.mark_presence(state, seated, False)
        if view.table is None:
            seating.unseat(state, seated.id, for_good=False)
    state.accounts.pop(account, None)
    state.titles.pop(account, None)
    state.removed = [other for other in state.removed if other != account]
    state.screen = None if state.screen == account else state.screen


def _erase_from_endings(database: sqlite3.Connection, slot: str, members: set[int]) -> set[str]:
    """Gives the names that it played under, which the dealer and the bots may have spoken."""
    names: set[str] = set()
    query = "SELECT game FROM endings WHERE slot = ?"
    for (game,) in database.execute(query, (slot,)).fetchall() if members else ():
        if view := read_ending(database, slot, game):
            names |= _unname(view, members)
            write_ending(database, slot, view)
    return names


def _unname(view: RoomView, members: Collection[int]) -> set[str]:
    """Gives the names that have gone."""
    names = {member.name for member in view.members if member.id in members}
    view.members = [
        structs.replace(member, name=NO_NAME) if member.id in members else member
        for member in view.members
    ]
    return names

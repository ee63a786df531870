"""Copies a room's finished rounds into the history."""

import sqlite3
from collections.abc import Sequence

import msgspec

from game.room.ledger import Ledger
from game.room.view import RoomView
from game.store.history import room_game_of, stacks_after
from game.store.table_names import name_of
from rules.cards import format_cards
from rules.standings import standings
from rules.view import Phase


def file_rounds(
    connection: sqlite3.Connection, view: RoomView, own_seat: int, is_online: bool, when: float
) -> None:
    """Add those of a room's recent rounds that are not yet filed, in the caller's transaction."""
    ledger, table = view.ledger, view.table
    if table is None or not ledger.recent:
        return
    entry = _entry_for(connection, view, own_seat, is_online, when)
    if entry is None:
        return
    game, first_round, filed = entry
    connection.executemany(
        "INSERT INTO rounds VALUES (?, ?, ?)",
        [
            (game, number - first_round + 1, msgspec.json.encode(played))
            for number, played in enumerate(ledger.recent, ledger.oldest_round)
            if number >= first_round + filed
        ],
    )
    rank = next(row.rank for row in standings(table) if row.seat == own_seat)
    connection.execute(
        "UPDATE games SET rounds = ?, played_at = ?, own_stack = ?, is_over = ?, own_rank = ? "
        "WHERE id = ?",
        (
            ledger.rounds_played - first_round + 1,
            when,
            ledger.points[-1].stacks[own_seat],
            view.is_over,
            rank if view.is_over and view.rules.has_title else None,
            game,
        ),
    )
    if view.rules.has_title:
        # A ban, or its lifting, changes who is ranked.
        seats = _seats(view, ledger.points[0].stacks)
        connection.execute("UPDATE games SET seats = ? WHERE id = ?", (seats, game))


def _seats(view: RoomView, stacks: Sequence[int | float]) -> bytes:
    pairs = zip(view.members, stacks, strict=True)
    return msgspec.json.encode([member.as_recorded(stack) for member, stack in pairs])


def _entry_for(
    connection: sqlite3.Connection, view: RoomView, own_seat: int, is_online: bool, when: float
) -> tuple[int, int, int] | None:
    """The game's id, the room's number for its first round, and how many rounds it holds.

    If earlier rounds are gone (deleted, or lost to damage), the rest of the game becomes an entry
    of its own, since a record cannot have a gap. None if it cannot yet, or has nothing new.
    """
    ledger = view.ledger
    room_game = room_game_of(view)
    row = connection.execute(
        "SELECT id, first_round, rounds FROM games WHERE room_game = ? ORDER BY id DESC",
        (room_game,),
    ).fetchone()
    if row:
        game, first_round, filed = row
        last = first_round + filed - 1
        shared = min(last, ledger.rounds_played)
        if last + 1 >= ledger.oldest_round and not _differs(connection, row, ledger, shared):
            return (game, first_round, filed) if last <= ledger.rounds_played else None

    if view.rules.has_title or ledger.rounds_played == 1:
        first_round, stacks, discards = 1, ledger.points[0].stacks, ""
    elif start := _restart_point(view, most_rounds=len(ledger.recent) - 1 if row else 1):
        first_round, discards = start
        stacks = ledger.recent[first_round - 1 - ledger.oldest_round].stacks or ()
    else:
        return None
    portraits = [member.portrait for member in view.members]
    cursor = connection.execute(
        "INSERT INTO games (room_game, first_round, rules, seats, portraits, own_seat, is_online, "
        "started_at, played_at, own_opening, own_stack, opening_discards, discards) "
        "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?8, ?9, ?9, ?10, ?10)",
        (
            room_game,
            first_round,
            name_of(view.rules),
            _seats(view, stacks),
            msgspec.json.encode(portraits),
            own_seat,
            is_online,
            when,
            stacks[own_seat],
            discards,
        ),
    )
    assert cursor.lastrowid is not None
    return cursor.lastrowid, first_round, 0


def _differs(
    connection: sqlite3.Connection, entry: tuple[int, int, int], ledger: Ledger, number: int
) -> bool:
    """Whether a round was played again another way, as when a relay is restored from a backup."""
    game, first_round, _ = entry
    if number < max(ledger.oldest_round, first_round):
        return False
    try:
        filed = stacks_after(connection, game, number - first_round + 1)
    except msgspec.DecodeError:
        return False
    return filed != ledger.recent[number - ledger.oldest_round].stacks


def _restart_point(view: RoomView, most_rounds: int) -> tuple[int, str] | None:
    """The earliest of the latest rounds that came from this shoe, and the cards seen before it."""
    table = view.table
    assert table is not None
    is_mid_round = table.phase in (Phase.DEALING, Phase.PLAYING, Phase.DEALER)
    seen, rounds = table.discards if is_mid_round else table.cards_seen, 0
    while seen and rounds < most_rounds:
        rounds += 1
        seen = seen[: -len(view.ledger.recent[-rounds].cards.split())]
    return (view.ledger.rounds_played - rounds + 1, format_cards(seen)) if rounds else None

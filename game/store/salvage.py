"""Builds a sound database from a damaged one.

Rounds, saves, feats and the trainer's tallies and scores are carried over. Indexes come with
them, and the reviewer makes the totals again.
"""

import sqlite3
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from game.club.occasions import CLUB_SLOTS
from game.room.bots.policy import Level
from game.room.openings import LOCAL_ACCOUNT
from game.room.state import RoomState
from game.store import saves
from game.store.database import open_copy
from game.store.feats import Feat, write_feats
from game.store.files import UnreadableError
from game.store.found_games import FoundGame, Seated, find_games
from game.store.losses import Losses
from game.store.remains import SAVED_SLOTS, Remains
from game.store.resumed import resumed
from game.store.schema import MIGRATIONS
from game.store.table_names import SLOTS, usual_slot
from rules.records import SeatRecord


class InHand(Struct):
    """What a running game knows, and so need not find in the file."""

    now: float
    level: Level = Level.NORMAL
    states: Mapping[str, RoomState] = {}
    """By slot."""
    online: Sequence[Seated] = ()
    feats: Sequence[Feat] = ()
    """All of them, or none if they have not been read."""


def salvage(path: Path, in_hand: InHand) -> tuple[sqlite3.Connection, Losses]:
    """The new database is in memory, and the file is left as it is. Raises OSError."""
    remains, losses = Remains(path), Losses()
    database = open_copy(None, MIGRATIONS)
    with database:
        lost_slots = _copy_saves(database, remains, in_hand)
        games = find_games(remains, [*_saved_rooms(database), *in_hand.online], in_hand.now)
        _write_games(database, games, losses)
        losses.may_be_more = not (remains.is_whole("games") or remains.is_whole("rounds"))
        for slot in lost_slots:
            _resume(database, slot, games, in_hand, losses)
        _copy_drills(database, remains, losses)
        _copy_feats(database, remains, in_hand, losses)
    return database, losses


def _copy_saves(database: sqlite3.Connection, remains: Remains, in_hand: InHand) -> list[str]:
    """Gives the slots whose saves are lost."""
    expected = {slot for _, slot, _ in remains.rows(SAVED_SLOTS)}
    if not (remains.is_whole("saves") or remains.is_whole(SAVED_SLOTS)):
        expected |= set(SLOTS)
    for _, slot, version, when, checksum, data in remains.rows("saves"):
        expected.add(slot)
        if zlib.crc32(data) == checksum:
            row = slot, version, when, checksum, data
            database.execute("INSERT OR REPLACE INTO saves VALUES (?, ?, ?, ?, ?)", row)
    for slot, state in in_hand.states.items():
        saves.write_save(database, slot, state, in_hand.now)
    return [slot for slot in SLOTS if slot in expected and slot not in saves.slots(database)]


def _saved_rooms(database: sqlite3.Connection) -> Iterator[Seated]:
    for slot in saves.slots(database):
        with suppress(UnreadableError):
            state = saves.read_save(database, slot)
            seat = state.view.seat_of(state.accounts.get(LOCAL_ACCOUNT)) if state else None
            if state and state.view.table and seat is not None:
                yield Seated(state.view, seat)


def _write_games(database: sqlite3.Connection, games: list[FoundGame], losses: Losses) -> None:
    """Ids give the order of play. From the first split on they are new, and none is reused."""
    last_id, has_split = max((game.id for game in games), default=0), False
    for game in games:
        parts = list(_parts(game))
        has_split |= len(parts) > 1
        for seats, numbers in parts:
            last_id += has_split
            _write_part(database, last_id if has_split else game.id, game, seats, numbers)
        kept = sum(len(numbers) for _, numbers in parts)
        losses.rounds_kept += kept
        losses.rounds_lost += game.length - kept
        losses.split_games += len(parts) > 1
        losses.nameless_games += bool(parts) and not game.has_names


def _parts(game: FoundGame) -> Iterator[tuple[list[SeatRecord], list[int]]]:
    """A record cannot have a gap, so each stretch of rounds becomes a game, with its own seats."""
    for numbers in game.stretches():
        for skipped, first in enumerate(numbers):
            with suppress(ValueError):  # a round that breaks a rule is damaged too
                yield game.seats_before(first), numbers[skipped:]
                break


def _write_part(
    database: sqlite3.Connection,
    number: int,
    game: FoundGame,
    seats: list[SeatRecord],
    rounds: list[int],
) -> None:
    first, last = rounds[0], rounds[-1]
    is_last = last == max(game.rounds)
    discards = game.opening_discards if first == 1 else ""
    database.execute(
        "INSERT INTO games (id, room_game, first_round, rules, seats, portraits, own_seat, "
        "is_online, started_at, played_at, rounds, own_opening, own_stack, is_over, own_rank, "
        f"opening_discards, discards) VALUES (?{', ?' * 16})",
        (
            *(number, game.room_game, game.first_round + first - 1, game.rules),
            *(msgspec.json.encode(seats), msgspec.json.encode(game.portraits), game.own_seat),
            *(game.is_online, game.started_at, game.played_at, len(rounds)),
            *(seats[game.own_seat].stack, (game.round(last).stacks or ())[game.own_seat]),
            *(game.is_over and is_last, game.own_rank if is_last else None, discards, discards),
        ),
    )
    database.executemany(
        "INSERT INTO rounds VALUES (?, ?, ?)",
        ((number, one - first + 1, game.rounds[one]) for one in rounds),
    )


def _resume(
    database: sqlite3.Connection, slot: str, games: list[FoundGame], in_hand: InHand, losses: Losses
) -> None:
    offline = [
        game
        for game in games
        if not game.is_online and usual_slot(game.ruleset, game.room_game) == slot
    ]
    if offline[-1].is_over if offline else slot in CLUB_SLOTS:
        return
    if offline and (state := resumed(offline[-1], in_hand.level)):
        saves.write_save(database, slot, state, offline[-1].played_at)
        losses.resumed.append(slot)
    else:
        losses.ended.append(slot)


def _copy_feats(
    database: sqlite3.Connection, remains: Remains, in_hand: InHand, losses: Losses
) -> None:
    found = [Feat(*row[1:]) for row in remains.rows("feats")]
    sound = [feat for feat in found if feat.is_sound]
    write_feats(database, [*in_hand.feats, *sound])
    losses.feats = not (in_hand.feats or (remains.is_whole("feats") and sound == found))


def _copy_drills(database: sqlite3.Connection, remains: Remains, losses: Losses) -> None:
    tallies = [row[1:] for row in remains.rows("drills")]
    database.executemany("INSERT OR REPLACE INTO drills VALUES (?, ?, ?, ?, ?, ?)", tallies)
    streaks = [row[1:] for row in remains.rows("drill_streak")]
    database.executemany("UPDATE drill_streak SET latest = ?, best = ?", streaks)
    at_houses = [row[1:] for row in remains.rows("house_drills")]
    database.executemany(f"INSERT OR REPLACE INTO house_drills VALUES (?{', ?' * 6})", at_houses)
    scores = [(number, *rest) for number, _, *rest in remains.rows("scores")]
    database.executemany(f"INSERT OR REPLACE INTO scores VALUES (?{', ?' * 6})", scores)
    losses.tallies = not (remains.is_whole("drills") and remains.is_whole("house_drills"))
    losses.scores = not remains.is_whole("scores")
    losses.streak = not streaks and any(attempts > wrong for *_, attempts, wrong, _ in tallies)

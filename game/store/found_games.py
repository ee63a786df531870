"""Puts games together from what remains of a database, and from the rooms that are still saved."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby, islice, product

import msgspec
from msgspec import Struct, structs

from game.room.openings import LOCAL_NAME
from game.room.view import RoomView
from game.store.btrees import Row
from game.store.history import room_game_of
from game.store.remains import Remains
from game.store.table_names import name_of, rules_named
from rules.records import Record, RecordError, RoundRecord, SeatRecord
from rules.replay import Replay
from rules.rulesets import RULESETS, SOLO, Ruleset
from rules.standings import standings

_ROUND = msgspec.json.Decoder(RoundRecord)
_GAME_ROW = (
    *("id", None, "room_game", "first_round", "rules", "seats", "portraits", "own_seat"),
    *("is_online", "started_at", "played_at", "length", None, None, "is_over", "own_rank"),
    *("opening_discards", None, None),
)
"""None stands for a column that is worked out again."""
_DEEP_POCKETS = 1_000_000
_ROUNDS_TO_TELL_RULES = 500
_HOUSE_MARKS = (("S17", "H17"), ("3:2", "6:5"), ("NS", "LS", "ENHC"))


class Seated(Struct, frozen=True):
    """A room, whose ledger holds its latest rounds, and the player's seat in it."""

    view: RoomView
    seat: int
    is_online: bool = False


class FoundGame(Struct, kw_only=True):
    """A row of `games`, with those of its rounds that were found."""

    id: int
    room_game: str
    first_round: int = 1
    rules: str
    seats: list[SeatRecord]
    """With their stacks before round 1. If that round is lost, the stacks mean nothing."""
    portraits: list[str]
    own_seat: int
    is_online: bool = False
    started_at: float
    played_at: float
    length: int
    """How many rounds it had."""
    is_over: bool = False
    own_rank: int | None = None
    opening_discards: str = ""
    rounds: dict[int, bytes] = {}
    has_names: bool = True

    @property
    def ruleset(self) -> Ruleset:
        return rules_named(self.rules)

    def round(self, number: int) -> RoundRecord:
        return _ROUND.decode(self.rounds[number])

    def stretches(self) -> Iterator[list[int]]:
        """The numbers of its rounds, in runs with no gap."""
        for _, run in groupby(enumerate(sorted(self.rounds)), lambda pair: pair[1] - pair[0]):
            yield [number for _, number in run]

    def seats_before(self, number: int) -> list[SeatRecord]:
        """Raises RecordError if that round breaks a rule."""
        stacks = stacks_before(self.rules, self.round(number))
        pairs = zip(self.seats, stacks, strict=True)
        return [structs.replace(seat, stack=stack) for seat, stack in pairs]


def find_games(remains: Remains, rooms: Sequence[Seated], now: float) -> list[FoundGame]:
    """Oldest first. A game may have gaps, or no rounds at all."""
    rounds: dict[int, dict[int, bytes]] = defaultdict(dict)
    for _, game, number, data in remains.rows("rounds"):
        if number > 0 and _is_round(data):
            rounds[game][number] = data
    games = {game.id: game for row in remains.rows("games") if (game := _from_row(row))}
    clues = _Clues(remains, rooms, now)
    for number in rounds.keys() - games.keys():
        games[number] = clues.game_of(number, rounds[number])
    for game in games.values():
        found = rounds.get(game.id, {})
        game.rounds = found
        game.length = max(game.length, max(found, default=0))
    if not (remains.is_whole("games") or remains.is_whole("rounds")):
        listed = {game.room_game for game in games.values()}
        for room in rooms:
            if room.view.ledger.recent and room_game_of(room.view) not in listed:
                number = max(games, default=0) + 1
                games[number] = _from_room(number, room, 1, now)
    for game in games.values():
        _fill_from_ledgers(game, rooms)
    return [games[number] for number in sorted(games)]


def stacks_before(rules: str, played: RoundRecord) -> list[int | float]:
    """Worked back from the stacks after a round. Raises RecordError if it breaks a rule."""
    after = played.stacks or ()
    start = [_DEEP_POCKETS if bet else stack for bet, stack in zip(played.bets, after, strict=True)]
    seats = [SeatRecord("", ai=True, stack=stack) for stack in start]
    unchecked = structs.replace(played, stacks=None)
    (view,) = Replay(Record.under(rules_named(rules), seats, [unchecked])).settled_rounds()
    gains = (seat.stack.number - stack for seat, stack in zip(view.seats, start, strict=True))
    before = (stack - gain for stack, gain in zip(after, gains, strict=True))
    return [stack if stack % 1 else int(stack) for stack in before]


class _Clues:
    """What the rest of the file says of a game whose own row is lost."""

    def __init__(self, remains: Remains, rooms: Sequence[Seated], now: float) -> None:
        self._rooms, self._now = rooms, now
        self._names = {game: name for _, name, game in remains.rows("games_by_room")}
        self._dates = {game: when for _, when, game in remains.rows("games_by_date")}
        self._bets = {row[0]: (row[2], row[6]) for row in remains.rows("totals")}
        """How many of the player's rounds were reviewed, and the half chips bet in them."""

    def game_of(self, number: int, rounds: dict[int, bytes]) -> FoundGame:
        when, last = self._dates.get(number, self._now), max(rounds)
        latest = _ROUND.decode(rounds[last])
        for room in self._rooms:
            ledger = room.view.ledger
            may_be_it = self._names.get(number) in (None, room_game_of(room.view))
            if may_be_it and latest in ledger.recent:
                at_table = ledger.oldest_round + ledger.recent.index(latest)
                return _from_room(number, room, at_table - last + 1, when)
        played = [_ROUND.decode(rounds[one]) for one in sorted(rounds)]
        rules = _rules_of(rounds, self._rooms)
        is_solo = not rules_named(rules).has_title
        own_seat = self._own_seat(number, played, is_solo)
        seats = [
            SeatRecord(LOCAL_NAME) if seat == own_seat else SeatRecord(f"Seat {seat + 1}", is_solo)
            for seat in range(len(latest.bets))
        ]
        game = FoundGame(
            id=number,
            room_game=self._names.get(number, f"found {number}/1"),
            rules=rules,
            seats=seats,
            portraits=[""] * len(seats),
            own_seat=own_seat,
            started_at=when,
            played_at=when,
            length=last,
            rounds=rounds,
            has_names=False,
        )
        _find_ending(game, played)
        return game

    def _own_seat(self, number: int, played: list[RoundRecord], is_solo: bool) -> int:
        seats = len(played[0].bets)
        if not is_solo and number in self._bets:
            reviewed, halves = self._bets[number]
            for seat in range(seats):
                bets = filter(None, (one.bets[seat] for one in played))
                if 2 * sum(islice(bets, int(reviewed))) == halves:
                    return seat
        return seats // 2  # where the solo table seats its player


def _rules_of(rounds: dict[int, bytes], rooms: Sequence[Seated]) -> str:
    """The first rules that allow these rounds and come to their stacks.

    A house's decks and its share dealt leave no mark, so they are a saved house's, or the most.
    """
    known = [name_of(room.view.rules) for room in rooms if room.view.rules.is_house]
    houses = [f"8D RSA {' '.join(words)}".strip() for words in product(*_HOUSE_MARKS)]
    sample = {n: _ROUND.decode(rounds[n]) for n in sorted(rounds)[:_ROUNDS_TO_TELL_RULES]}
    for rules in (*RULESETS, *known, *houses):
        with suppress(RecordError):
            starts = ((n - 1, stacks_before(rules, played)) for n, played in sample.items())
            if all(n not in sample or sample[n].stacks == tuple(start) for n, start in starts):
                return name_of(rules_named(rules))
    return SOLO.name


def _find_ending(game: FoundGame, played: list[RoundRecord]) -> None:
    if not game.ruleset.has_title:
        game.is_over = (played[-1].stacks or ())[game.own_seat] < SOLO.min_bet.number
    elif len(played) == game.length:
        with suppress(RecordError):
            replay = Replay(Record.under(game.ruleset, game.seats_before(1), played))
            list(replay.steps())
            if replay.view.winners:
                ranks = {row.seat: row.rank for row in standings(replay.view)}
                game.is_over, game.own_rank = True, ranks[game.own_seat]


def _is_round(data: bytes) -> bool:
    try:
        played = _ROUND.decode(data)
    except (msgspec.DecodeError, UnicodeError):
        return False
    return len(played.stacks or ()) == len(played.bets) > 0


def _from_row(row: Row) -> FoundGame | None:
    values = {name: value for name, value in zip(_GAME_ROW, row, strict=True) if name}
    try:
        rules_named(values["rules"])
        values["seats"] = msgspec.json.decode(values["seats"], type=list[SeatRecord])
        values["portraits"] = msgspec.json.decode(values["portraits"], type=list[str])
    except (msgspec.DecodeError, UnicodeError):
        return None
    game = FoundGame(**values)
    return game if 0 <= game.own_seat < len(game.seats) else None


def _from_room(number: int, room: Seated, first_round: int, when: float) -> FoundGame:
    view = room.view
    assert view.table is not None
    rank = next(row.rank for row in standings(view.table) if row.seat == room.seat)
    return FoundGame(
        id=number,
        room_game=room_game_of(view),
        first_round=first_round,
        rules=name_of(view.rules),
        seats=[member.as_recorded(0) for member in view.members],
        portraits=[member.portrait for member in view.members],
        own_seat=room.seat,
        is_online=room.is_online,
        started_at=when,
        played_at=when,
        length=view.ledger.rounds_played - first_round + 1,
        is_over=view.is_over,
        own_rank=rank if view.is_over and view.rules.has_title else None,
    )


def _fill_from_ledgers(game: FoundGame, rooms: Sequence[Seated]) -> None:
    for room in rooms:
        if room_game_of(room.view) == game.room_game:
            ledger = room.view.ledger
            first = ledger.oldest_round - game.first_round + 1
            for number, played in enumerate(ledger.recent, first):
                if 1 <= number <= game.length:
                    game.rounds.setdefault(number, msgspec.json.encode(played))

"""Reads a record as people type it and as their editors save it."""

import codecs
import json
from contextlib import suppress
from typing import Any, TypeVar

import msgspec
from msgspec import Raw, structs

from rules.large_records import PIECE_BYTES, members_of, pieces_of
from rules.records import (
    MAX_ROUND_LIMIT,
    NEWEST_RECORD_FORMAT,
    Record,
    RecordError,
    RoundRecord,
    SeatRecord,
)
from rules.replay import result_of
from rules.rulesets import RULESETS

T = TypeVar("T")

MAX_RECORD_BYTES = 20_000_000
_ROUNDS_TRIED = 20
_SHORTEST_DEAL = len("As 9h Kd 7c")
_DOCUMENT_KEYS = Record.__struct_fields__
_KNOWN_KEYS = frozenset(
    name for shape in (Record, SeatRecord, RoundRecord) for name in shape.__struct_fields__
)


def read_record(data: bytes) -> Record:
    """Check a record's shape. Whether its rounds keep the rules is for `Replay` to find.

    A large file that plainly is no game is refused here, before it has cost much.
    """
    if len(data) > MAX_RECORD_BYTES:
        raise RecordError(f"the file is over {MAX_RECORD_BYTES // 1_000_000} MB")
    document = _parse(_decode(data)) if len(data) <= PIECE_BYTES else _outline(data)
    if not isinstance(document, dict):
        raise RecordError('a record is one JSON object, with "format", "rules", "seats", "rounds"')

    version = _convert(_required(document, "format"), int, '"format"')
    if version > NEWEST_RECORD_FORMAT:
        raise RecordError(f"format {version} is newer than this version reads: update the game")
    if version < 1:
        raise RecordError(f"there is no format {version}")
    rules = _convert(_required(document, "rules"), str, '"rules"').strip().lower()
    if rules not in RULESETS:
        raise RecordError(f'"rules" must be {" or ".join(RULESETS)}, not {rules[:20]!r}')
    seats = _convert(_required(document, "seats"), list[Any], '"seats"')
    rounds = _required(document, "rounds")
    # Format 1 ignores keys that it does not know, and always will.
    newer = document if version > 1 else {}
    record = Record(
        format=version,
        rules=rules,
        house=_optional(newer, "house", str),
        round_limit=_optional(newer, "round_limit", int),
        shuffles_every_round=_optional(newer, "shuffles_every_round", bool),
        seats=[_convert(seat, SeatRecord, f"seat {n}") for n, seat in enumerate(seats)],
        discards=_convert(document.get("discards", ""), str, '"discards"') or msgspec.UNSET,
    )
    if isinstance(rounds, Raw):
        record.rounds = _many_rounds(record, rounds)
    else:
        record.rounds = _rounds(_convert(rounds, list[Any], '"rounds"'), 1)
    return record


def _outline(data: bytes) -> dict[str, object] | None:
    """A large document's known keys. If its rounds are long, they are left as text."""
    members = members_of(_as_utf_8(data))
    if members is None:
        return None
    pairs: list[tuple[str, object]] = []
    room = PIECE_BYTES
    for typed, value in members:
        key = typed.strip().lower()
        if key == "rounds" and len(value) > room:
            pairs.append((key, value))
        elif key in _DOCUMENT_KEYS:
            if (room := room - len(value)) < 0:
                raise RecordError(f'"{key}" is far too long')
            pairs.append((key, _parse(bytes(value).decode())))
    return _tidy_keys(pairs)


def _rounds(typed: list[Any], first: int) -> list[RoundRecord]:
    with suppress(msgspec.ValidationError, UnicodeError):
        return msgspec.convert(typed, list[RoundRecord], strict=False)
    return [_convert(one, RoundRecord, f"round {n}") for n, one in enumerate(typed, first)]


def _many_rounds(record: Record, text: Raw) -> list[RoundRecord]:
    rounds: list[RoundRecord] = []
    seats = len(record.seats)
    for piece in pieces_of(text):
        first = len(rounds) + 1
        more = _rounds(_convert(_parse(piece.decode()), list[Any], '"rounds"'), first)
        if not rounds:
            result_of(structs.replace(record, rounds=more[:_ROUNDS_TRIED]))
        for number, one in enumerate(more, first):
            if len(one.bets) != seats or len(one.stacks or one.bets) != seats:
                raise RecordError(f"round {number}: it needs a bet and a stack for each seat")
            # Only in a tournament can every seat sit out.
            if len(one.cards) < _SHORTEST_DEAL and number > MAX_ROUND_LIMIT:
                raise RecordError(f"round {number}: cards are missing")
        rounds += more
    return rounds


def _as_utf_8(data: bytes) -> bytes:
    """A block at a time, since one emoji makes a string take four bytes for every letter."""
    encoding = json.detect_encoding(data)
    blocks = [memoryview(data)[at : at + PIECE_BYTES] for at in range(0, len(data), PIECE_BYTES)]
    for name, errors in ((encoding, "strict"), ("cp1252", "replace")):
        with suppress(UnicodeError):
            decoder = codecs.getincrementaldecoder(name)(errors)
            text = b"".join(decoder.decode(bytes(block)).encode() for block in blocks)
            return text.strip(b"\x1a \t\r\n")
        if encoding != "utf-8":
            break
    raise RecordError(f"the file is not valid {encoding} text")


def _decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8":
            raise RecordError(f"the file is not valid {encoding} text") from None
        # Older Windows editors save accented names this way.
        return data.decode("cp1252", errors="replace")


def _parse(text: str) -> object:
    text = text.strip("\ufeff\x1a \t\r\n")
    if not text:
        raise RecordError("the file is empty")
    try:
        return json.loads(text, object_pairs_hook=_tidy_keys, strict=False)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise RecordError(f"not valid JSON at {place}: {error.msg}") from None
    except RecordError:
        raise
    except (ValueError, RecursionError):
        raise RecordError("not a record: a number is too long or nesting too deep") from None


def _tidy_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Keys match in either case, and null is the same as leaving the key out."""
    tidy: dict[str, object] = {}
    for typed, value in pairs:
        key = typed.strip().lower()
        if key in _KNOWN_KEYS and value is not None:
            if key in tidy and tidy[key] != value:
                raise RecordError(f'"{key}" is given twice, with different values')
            tidy[key] = value
    return tidy


def _required(document: dict[str, object], key: str) -> object:
    if key not in document:
        raise RecordError(f'"{key}" is missing')
    return document[key]


def _optional(document: dict[str, object], key: str, shape: type[T]) -> T | msgspec.UnsetType:
    return _convert(document[key], shape, f'"{key}"') if key in document else msgspec.UNSET


def _convert(value: object, shape: type[T], place: str) -> T:
    try:
        return msgspec.convert(value, shape, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise RecordError(f"{place}: {str(error).replace('$.', '')}") from None

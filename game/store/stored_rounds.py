"""A game's rounds, left as they are stored until each is wanted."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import overload

import msgspec

from rules.records import RecordError, RoundRecord

_ROUND = msgspec.json.Decoder(RoundRecord)


class StoredRounds(Sequence[RoundRecord]):
    """A replay looks at few of a long game's rounds. Reading a damaged one raises RecordError."""

    def __init__(self, encoded: list[bytes]) -> None:
        self._encoded = encoded

    def __len__(self) -> int:
        return len(self._encoded)

    def __iter__(self) -> Iterator[RoundRecord]:
        return map(_decode, self._encoded)

    @overload
    def __getitem__(self, index: int) -> RoundRecord: ...

    @overload
    def __getitem__(self, index: slice) -> StoredRounds: ...

    def __getitem__(self, index: int | slice) -> RoundRecord | StoredRounds:
        if isinstance(index, slice):
            return StoredRounds(self._encoded[index])
        return _decode(self._encoded[index])


def _decode(data: bytes) -> RoundRecord:
    try:
        return _ROUND.decode(data)
    except msgspec.DecodeError:
        raise RecordError("it cannot be read") from None

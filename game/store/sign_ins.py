"""The tokens that relays have issued to this device, and the online seat to come back to."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.store.files import (
    OWNER_ONLY,
    UnreadableError,
    cause_of,
    read_versioned_json,
    set_aside,
)
from game.store.store import Store

FILE_NAME = "sign-ins.json"
FORMAT = 1
MAX_TOKENS = 200
"""A relay inside someone's game is a new relay each time, so the oldest tokens must go."""
MAX_NAME_LENGTH = 40


_Address = Annotated[str, Meta(pattern=r"\A[!-~]+\Z")]
_Secret = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{16,64}\Z")]


class _Token(Struct, frozen=True):
    address: _Address
    relay: _Secret
    """The id in the relay's greeting."""
    token: _Secret


class _File(Struct):
    format: int
    tokens: list[_Token] = []
    """The one used longest ago is first."""
    seat: _Address | None = None
    invitation: _Address | None = None
    game: int = 1
    name: str | None = None
    is_screen: bool = False


class SignIns:
    """Make one for a store, and keep it. Where the store cannot write, it lives in memory."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._notify = store.notify
        self._read_afresh()

    @property
    def _file(self) -> _File:
        if self._generation != self._store.generation:
            self._read_afresh()
        return self._contents

    @property
    def seat(self) -> str | None:
        """The link to the room in which this device has a seat, if its game is not over."""
        return self._file.seat

    @property
    def is_screen(self) -> bool:
        """Whether this device is that room's shared screen, and not one of its players."""
        return self._file.is_screen

    @property
    def invitation(self) -> str | None:
        """The link that friends were given to that room. It may name another address."""
        return self._file.invitation

    @property
    def name(self) -> str | None:
        """The name that this device last played under, which a new relay is asked for."""
        return self._file.name

    def keep_name(self, name: str) -> None:
        if name != self._file.name and len(name) <= MAX_NAME_LENGTH:
            self._file.name = name
            self._save()

    def game_at(self, link: str) -> int | None:
        """Which of this room's games the seat is in. None if no seat is kept there."""
        return self._file.game if link == self._file.seat else None

    def remember_seat(
        self, link: str, invitation: str | None = None, game: int = 1, is_screen: bool = False
    ) -> None:
        file, seat = self._file, (link, invitation, game, is_screen)
        if seat != (file.seat, file.invitation, file.game, file.is_screen):
            file.seat, file.invitation, file.game, file.is_screen = seat
            self._save()

    def forget_seat(self, link: str) -> None:
        """A seat in any other room stays remembered."""
        if link == self._file.seat:
            self._file.seat = self._file.invitation = None
            self._save()

    def tokens_at(self, address: str) -> dict[str, str]:
        """The tokens issued from one address, by the id of the relay that issued each."""
        return {one.relay: one.token for one in self._file.tokens if one.address == address}

    def keep_token(self, address: str, relay: str, token: str) -> None:
        tokens = self._file.tokens
        others = [one for one in tokens if (one.address, one.relay) != (address, relay)]
        self._file.tokens = [*others, _Token(address, relay, token)][-MAX_TOKENS:]
        if self._file.tokens != tokens:
            self._save()

    def _read_afresh(self) -> None:
        home, self._generation = self._store.home, self._store.generation
        self._path = home / FILE_NAME if home else None
        self._contents = self._load(self._path) if self._path else _File(FORMAT)

    def _load(self, path: Path) -> _File:
        if unwritten := self._store.unwritten_file(FILE_NAME):
            with suppress(msgspec.DecodeError):
                return msgspec.json.decode(unwritten, type=_File)
        try:
            try:
                return _read(path)
            except UnreadableError as error:
                self._notify(f"The file of sign-ins {error}. It is kept as {set_aside(path)}.")
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._path = None
            self._notify(f"The file of sign-ins cannot be read: {cause_of(error)}.")
        return _File(FORMAT)

    def _save(self) -> None:
        if self._path:
            self._store.write_file(FILE_NAME, msgspec.json.encode(self._file), OWNER_ONLY)


def _read(path: Path) -> _File:
    try:
        return msgspec.convert(read_versioned_json(path, FORMAT), _File)
    except (ValueError, msgspec.ValidationError) as error:
        raise UnreadableError("is damaged") from error

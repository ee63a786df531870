"""What crosses the wire, beside a room's own commands and messages. See docs/protocol.md.

Every frame is one JSON object with a ``type``. ``Hello.version`` and ``Rejected`` keep their
shape in every version, so that any game and any relay can tell each other of a mismatch.
"""

from enum import StrEnum
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from game.room.messages import Command, Message
from game.room.view import RoomView

T = TypeVar("T")

VERSION = 1
MAX_REQUEST_BYTES = 4096
"""Every relay takes this much: the longest chat message, with each character escaped."""
MAX_REPLY_BYTES = 256 * 1024
MAX_FAULT_LENGTH = 160

Secret = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{16,64}\Z")]
ShortText = Annotated[str, Meta(max_length=300)]
LineId = Annotated[int, Meta(ge=0, lt=2**31)]


class Feature(StrEnum):
    """What the first release did not have. Each side names those it knows, and ignores the rest."""

    NAMES = "names"
    """`DrawName`, and the name in `SignIn`."""
    REMATCH = "rematch"
    """A player is asked before a rematch, and is sent a game's end that they missed."""
    SCREEN = "screen"
    """`Present`."""
    FORMATS = "formats"
    """`SetFormat`, `FormatChanged`, and a room with other than the default rules."""
    PING = "ping"
    PICTURES = "pictures"
    """Asked for by the relay's own page, in place of snapshots and updates."""


class Cause(StrEnum):
    """Why a connection, or a whole channel, has ended."""

    VERSION = "version"
    MALFORMED = "malformed"
    UNKNOWN_ROOM = "unknown_room"
    EXPIRED = "expired"
    CLOSED = "closed"
    FULL = "full"
    STARTED = "started"
    REMOVED = "removed"
    LEFT = "left"
    REPLACED = "replaced"
    BANNED = "banned"
    SIGN_IN_NEEDED = "sign_in_needed"
    BAD_EMAIL = "bad_email"
    CODE_NEEDED = "code_needed"
    WRONG_CODE = "wrong_code"
    CODE_EXPIRED = "code_expired"
    LIMIT = "limit"
    TRY_LATER = "try_later"
    FAULT = "fault"
    UNREACHABLE = "unreachable"
    """Never sent: the client's own finding."""

    @property
    def can_watch(self) -> bool:
        """Whether the room is there, and only a seat was refused."""
        return self in (Cause.FULL, Cause.STARTED, Cause.REMOVED, Cause.BANNED, Cause.REPLACED)

    @property
    def needs_email(self) -> bool:
        return self in (Cause.SIGN_IN_NEEDED, Cause.BAD_EMAIL, Cause.CODE_EXPIRED)

    @property
    def needs_code(self) -> bool:
        return self in (Cause.CODE_NEEDED, Cause.WRONG_CODE)

    @property
    def may_pass(self) -> bool:
        """Whether the same request may succeed a little later."""
        return self in (Cause.LIMIT, Cause.TRY_LATER, Cause.UNREACHABLE)


REASONS = {
    Cause.VERSION: "This game and the relay are different versions. Update the older one.",
    Cause.MALFORMED: "The relay sent something that this game cannot understand.",
    Cause.UNKNOWN_ROOM: "There is no such room. The link may be mistyped, or the room has expired.",
    Cause.EXPIRED: "This room has expired.",
    Cause.CLOSED: "The host's computer has stopped hosting, so the room has ended.",
    Cause.FULL: "Every seat in this room is taken. You can still watch.",
    Cause.STARTED: "This game has already started. You can still watch.",
    Cause.REMOVED: "The host has removed you from this room. You can still watch.",
    Cause.LEFT: "You have given up your seat.",
    Cause.REPLACED: "You have taken your seat in another window.",
    Cause.BANNED: "This relay's operator has banned your account. You can still watch.",
    Cause.SIGN_IN_NEEDED: "Sign in to take a seat on this relay.",
    Cause.BAD_EMAIL: "No code can be sent to that address. Check it and try again.",
    Cause.CODE_NEEDED: "A code is on its way to your email address.",
    Cause.WRONG_CODE: "That is not the code. Check it and try again.",
    Cause.CODE_EXPIRED: "That code has expired, or was tried too often. Ask for a new one.",
    Cause.LIMIT: "The relay is too busy. Try again in a while.",
    Cause.TRY_LATER: "The relay cannot go on just now. Try again in a moment.",
    Cause.FAULT: "Something has gone wrong with this room, and the relay has closed it.",
    Cause.UNREACHABLE: "The relay cannot be reached. Check the address and your connection.",
}


class _Frame(Struct, frozen=True, tag=True):
    pass


class Hello(_Frame, frozen=True):
    version: int
    opening: Secret | None = None
    """To open a new room: the secret from which the id in the path is derived."""
    features: tuple[ShortText, ...] = ()


class SignIn(_Frame, frozen=True):
    """Ask a relay with device sign-in for a new account."""

    name: ShortText | None = None
    """The name that this device last had. It is given again if the relay could have drawn it."""


class RequestCode(_Frame, frozen=True):
    email: ShortText


class SubmitCode(_Frame, frozen=True):
    ticket: Secret
    code: ShortText


class Join(_Frame, frozen=True):
    """Take a seat, or come back to one's own."""

    token: Secret
    avatar: Annotated[str, Meta(max_length=16)]
    game: LineId | None = None
    """A game in this room whose results the player has yet to see."""


class Watch(_Frame, frozen=True):
    pass


class Present(_Frame, frozen=True):
    """Be the shared screen of a room that this account opens: the host, with no seat."""

    token: Secret


class Report(_Frame, frozen=True):
    line: LineId
    viewer: Secret | None = None
    """Made up by a spectator's browser, to tell it from others at its address."""


class DrawName(_Frame, frozen=True):
    """Before the start."""

    instead_of: ShortText
    """The name on screen, so that a doubled command draws once."""


class Ping(_Frame, frozen=True):
    """For a browser, which cannot send the websocket's own."""


class Pong(_Frame, frozen=True):
    pass


class Greeting(_Frame, frozen=True):
    version: int
    relay: Secret
    """Tells apart relays that share an address. A token is good at one of them only."""
    sign_in: Literal["device", "email"]
    public_url: ShortText | None = None
    """Where others reach this relay, if that may differ from the address that was dialled."""
    features: tuple[ShortText, ...] = ()
    no_seat: Cause | None = None
    """Why a newcomer would get no seat just now, so that nobody signs in for nothing."""


class SignedIn(_Frame, frozen=True):
    token: Secret


class CodeSent(_Frame, frozen=True):
    ticket: Secret


class Reported(_Frame, frozen=True):
    line: LineId


class Missed(_Frame, frozen=True):
    """The end of the game that a `Join` named. The answer to the `Join` follows."""

    view: RoomView
    you: int


class Rejected(_Frame, frozen=True):
    """The last frame of a connection."""

    cause: Cause
    reason: ShortText


Entrance = SignIn | RequestCode | SubmitCode | Join | Watch | Present
"""What a client may send between the greeting and its first snapshot."""
Request = Command | Report | DrawName | Ping
"""What it may send after that."""
Reply = Greeting | SignedIn | CodeSent | Reported | Missed | Pong | Rejected | Message


class RejectedError(Exception):
    """Ends a connection. The message is written for the player."""

    def __init__(self, cause: Cause, reason: str | None = None) -> None:
        self.frame = Rejected(cause, reason or REASONS[cause])
        super().__init__(self.frame.reason)


class MalformedError(RejectedError):
    def __init__(self, fault: str) -> None:
        super().__init__(Cause.MALFORMED, f"That was not understood: {fault[:MAX_FAULT_LENGTH]}")


class _AnyHello(Struct):
    type: Literal["Hello"]
    version: Annotated[int, Meta(ge=0, lt=2**31)]


_ANY_HELLO = msgspec.json.Decoder(_AnyHello)
_HELLO = msgspec.json.Decoder(Hello)
_ENTRANCE: msgspec.json.Decoder[Entrance] = msgspec.json.Decoder(Entrance)
_REQUEST: msgspec.json.Decoder[Request] = msgspec.json.Decoder(Request)
_REPLY: msgspec.json.Decoder[Reply] = msgspec.json.Decoder(Reply)
_ENCODER = msgspec.json.Encoder()


def encode(frame: Hello | Entrance | Request | Reply) -> bytes:
    return _ENCODER.encode(frame)


def decode_hello(data: bytes | str) -> Hello:
    """Reads the version before all else, since another version's fields may be anything."""
    version = _decode(_ANY_HELLO, data).version
    if version != VERSION:
        advice = "Update your game." if version < VERSION else "The relay needs updating."
        reason = f"This relay speaks version {VERSION}, and your game version {version}. {advice}"
        raise RejectedError(Cause.VERSION, reason)
    return _decode(_HELLO, data)


def decode_entrance(data: bytes | str) -> Entrance:
    return _decode(_ENTRANCE, data)


def decode_request(data: bytes | str) -> Request:
    return _decode(_REQUEST, data)


def decode_reply(data: bytes | str) -> Reply:
    return _decode(_REPLY, data)


def _decode(decoder: msgspec.json.Decoder[T], data: bytes | str) -> T:
    """Whatever the data, the only error is MalformedError."""
    try:
        return decoder.decode(data)
    except msgspec.DecodeError as error:
        raise MalformedError(str(error)) from None
    except UnicodeError:
        raise MalformedError("it is not UTF-8") from None
    except RecursionError:
        raise MalformedError("it is nested too deeply") from None

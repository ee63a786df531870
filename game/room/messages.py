"""What a player can ask of a room, and what the room sends back.

Every command can arrive twice without harm: each names an absolute state, or the round,
prompt or game that was on screen when it was given.
"""

from msgspec import Struct

from game.room.bots.policy import Level
from game.room.events import Event
from game.room.view import RoomView
from rules.chips import Chips
from rules.formats import Clocks
from rules.hands import Action


class _Tagged(Struct, frozen=True, tag=True):
    pass


class AddBot(_Tagged, frozen=True):
    character: str


class RemoveMember(_Tagged, frozen=True):
    member: int


class SetLevel(_Tagged, frozen=True):
    level: Level


class SetFormat(_Tagged, frozen=True):
    rounds: int
    clocks: Clocks


class Start(_Tagged, frozen=True):
    pass


class GiveUpSeat(_Tagged, frozen=True):
    """In the waiting room only."""


class ChangeAvatar(_Tagged, frozen=True):
    avatar: str


class Offer(_Tagged, frozen=True):
    """Set the whole bet so far. Changing it takes back Ready."""

    round: int
    chips: Chips


class Ready(_Tagged, frozen=True):
    """Done betting. At the solo table this deals."""

    round: int


class Act(_Tagged, frozen=True):
    prompt: int
    action: Action


class Say(_Tagged, frozen=True):
    text: str


class SkipToEnd(_Tagged, frozen=True):
    """For a table's only player, once out of chips."""


class Rematch(_Tagged, frozen=True):
    game: int
    """The game that has ended."""


Command = (
    AddBot
    | RemoveMember
    | SetLevel
    | SetFormat
    | Start
    | GiveUpSeat
    | ChangeAvatar
    | Offer
    | Ready
    | Act
    | Say
    | SkipToEnd
    | Rematch
)


class Update(_Tagged, frozen=True):
    """One step. Its results and its talk are to be shown once its cards have landed."""

    events: list[Event]
    beat: float = 0.0
    """Seconds until the room's next step. Animation fits inside them."""
    clock: float | None = None
    """Seconds left to bet or decide, if a clock is running."""


class Snapshot(_Tagged, frozen=True):
    """The whole room at once: the first message, and the first after a reconnection."""

    view: RoomView
    you: int | None
    """The receiver's member id; None for a spectator."""
    clock: float | None = None


class Refusal(_Tagged, frozen=True):
    """A command changed nothing. Sent only to whoever gave it."""

    reason: str
    is_stale: bool = False
    """The command came twice or late, which is not worth showing to a player."""


Message = Update | Snapshot | Refusal

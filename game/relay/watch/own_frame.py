"""The shape of the small frame that a seated browser gets for itself.

It says what the player can do and, if not, why not. A field at its default is left out.
"""

from msgspec import Struct

from game.net.protocol import Request
from game.relay.watch.frame import Badge


class _Part(Struct, frozen=True, omit_defaults=True, gc=False):
    pass


class Control(_Part, frozen=True):
    label: str
    command: Request | None = None
    """To be sent as it is."""
    why_not: str = ""
    """Set if the control is disabled."""
    warning: str = ""
    """Set if the player should confirm first."""
    key: str = ""
    """Tells it from the others in its list: an action, avatar, level, character or member."""
    detail: str = ""
    is_chosen: bool = False


class BetRange(_Part, frozen=True):
    """What holds for every amount from `start` up to the next range's."""

    start: int
    why_not: str = ""
    """Why the bet cannot be brought to such an amount."""
    confirm: str = ""
    """The label of the button that ends the betting."""
    why_not_confirm: str = ""


class Betting(_Part, frozen=True):
    """The page looks amounts up in `ranges`, so it can show a tap before the relay has answered."""

    round: int
    bet: int
    """In whole chips, as are the other amounts. An `Offer` counts in halves."""
    pile: list[int]
    """Chips that make up the bet."""
    chips: list[int]
    """The values in the tray."""
    ranges: list[BetRange]
    repeat: list[int]
    """The chips of the last bet; none if there has been none."""
    most: list[int]
    """The chips of the largest bet."""
    reasons: dict[str, str]
    """For `undo` and `clear` with no bet, `repeat` with none to repeat, and being `ready`."""
    is_ready: bool = False


class Seating(_Part, frozen=True):
    """The waiting room. Only a host has the lists after `avatars`."""

    start: Control
    draw_name: Control
    leave: Control
    avatars: list[Control]
    levels: list[Control] = []
    bots: list[Control] = []
    removals: list[Control] = []
    lengths: list[Control] = []
    clocks: list[Control] = []


class Result(_Part, frozen=True):
    round: int
    words: Badge
    sound: str


class Own(_Part, frozen=True, tag=True):
    """It follows the picture that it belongs with, and is sent only when it has changed."""

    member: int
    heard: int
    """How many commands this connection has given, whether or not they changed anything.
    `DrawName` counts; `Ping` and `Report` do not."""
    name: str
    headline: str
    detail: str
    spoken: str = ""
    """The prompt or the result in whole sentences, for a screen reader."""
    balance: str = ""
    """The chips in hand, without those staked."""
    prompt: int | None = None
    """Set on the player's own turn, and never the same twice in a game."""
    total: str = ""
    """With `prompt`, a fuller name for a pair in play, such as ``Pair of 8s · 16``."""
    betting: Betting | None = None
    actions: list[Control] = []
    """Hit, stand, double and split, whenever a round is being played."""
    result: Result | None = None
    skip: Control | None = None
    seating: Seating | None = None
    rematch: Control | None = None
    """Asks for a rematch once the game is over, or, with `question`, agrees to one."""
    question: str = ""
    """Set until the player has answered another's offer of a rematch."""

"""All that a room must remember to go on after a restart. Never sent to anyone."""

from __future__ import annotations

import hmac
import secrets

from msgspec import Struct, structs

from game.room.bots.characters import policy_for
from game.room.bots.policy import Level, Policy
from game.room.events import Event, MemberChanged, fold
from game.room.members import Member
from game.room.view import RoomView
from rules.cards import Card
from rules.chance import KEY_BYTES, Chance, key_from_seed
from rules.chips import Chips
from rules.shoe import Shoe


class Keys(Struct, frozen=True):
    shoe: bytes
    bots: bytes
    """For bots, banter and the seat order, so that nothing they do hints at the shoe."""

    @classmethod
    def fresh(cls, seed: int | None = None) -> Keys:
        if seed is None:
            return cls(secrets.token_bytes(KEY_BYTES), secrets.token_bytes(KEY_BYTES))
        return cls(key_from_seed(seed, "shoe"), key_from_seed(seed, "bots"))

    def following(self, occasion: str) -> Keys:
        """Other keys, for a later game. Each occasion leads to different ones."""
        label = occasion.encode()
        return Keys(*(hmac.digest(key, label, "sha256") for key in (self.shoe, self.bots)))


class RoomState(Struct):
    view: RoomView
    keys: Keys
    shoe: Shoe | None = None
    hole: Card | None = None
    accounts: dict[str, int] = {}
    """The member id of each seated player."""
    removed: list[str] = []
    members_seen: int = 0
    lines_said: int = 0
    recent_lines: list[int] = []
    """Marks of the scripted lines that must rest before they are said again."""
    screen: str | None = None
    """The account of the shared screen, if one opened the room."""
    titles: dict[str, int] = {}
    """By account or by character, so that a count outlasts a seat."""
    waited_for: list[int] = []
    """The members who have held up a whole betting window since they dropped."""
    stacks: dict[int, Chips] = {}
    """By member, for a match in which not everyone starts on the usual stack."""
    levels: dict[int, Level] = {}
    """By member, for bots that do not play at the room's level."""
    slot: str | None = None
    """Where an offline game is saved, if not under the name of its rules."""
    leaves_bets_down: bool = False
    """As at the solo table, so that a passer-by sits out only by choice."""

    @property
    def save_slot(self) -> str:
        return self.slot or self.view.rules.name

    def tell(self, *events: Event) -> list[Event]:
        """Apply the room's own events, and hand them back to be published."""
        for event in events:
            fold(self.view, event)
        return list(events)

    def change(self, member: Member, **changes: object) -> list[Event]:
        """Tell of a change to a member, unless it is none."""
        changed = structs.replace(member, **changes)
        return [] if changed == member else self.tell(MemberChanged(changed))

    def policy_of(self, bot: Member) -> Policy:
        return policy_for(bot.portrait, self.levels.get(bot.id, self.view.level))

    def chance(self, label: str) -> Chance:
        return Chance(self.keys.bots, label)

    def member_for(self, account: str) -> Member | None:
        return self.view.member(self.accounts.get(account))

    def account_of(self, member: Member) -> str | None:
        """None for a bot."""
        return next((account for account, own in self.accounts.items() if own == member.id), None)

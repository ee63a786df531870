"""What the screens know of a relay that runs inside the game."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from game.net.links import RelayAddress


class LocalRelay(Protocol):
    """Serves from the moment it is made. Making one raises OSError, worded for the player."""

    public_address: RelayAddress
    """What invitations name. Set it to another of the `addresses` to change them."""

    @property
    def addresses(self) -> Mapping[RelayAddress, str]:
        """Where friends may reach it, each with the name of its network, the likeliest first."""

    @property
    def address(self) -> RelayAddress:
        """Where this game reaches it."""

    def close(self) -> None:
        """End its rooms, and tell their guests."""

"""Refusals that a caller tells apart."""

from game.room.messages import Refusal
from rules.legality import RefusedError


class StaleError(RefusedError):
    """The command came twice, or after its moment had passed."""


class RoomFullError(RefusedError):
    pass


class AlreadyStartedError(RefusedError):
    pass


class RemovedError(RefusedError):
    """The host has removed this player, who may still watch."""


def refusal_for(error: RefusedError) -> Refusal:
    return Refusal(str(error), isinstance(error, StaleError))

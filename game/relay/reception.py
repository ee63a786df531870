"""Moved to ``game.relay.connections``."""

from game.relay.connections import DOOR_SECONDS as DOOR_SECONDS
from game.relay.connections import MAX_DOOR_FRAMES as MAX_DOOR_FRAMES
from game.relay.connections import NO_OPERATOR as NO_OPERATOR
from game.relay.connections import TOO_FAST as TOO_FAST
from game.relay.connections import Connections
from game.relay.connections import log as log

Reception = Connections

"""Moved to ``game.relay.address_limits``."""

from game.relay.address_limits import IPV6_HOUSEHOLD_PREFIX as IPV6_HOUSEHOLD_PREFIX
from game.relay.address_limits import SPARE_SOCKETS as SPARE_SOCKETS
from game.relay.address_limits import AddressLimits
from game.relay.address_limits import IpAddress as IpAddress

Doorkeeper = AddressLimits

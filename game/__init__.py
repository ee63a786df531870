"""Everything between the rules and the screen: rooms, storage, network and window."""

__version__ = "0.1.0"

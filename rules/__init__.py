"""Blackjack itself: pure and deterministic, with no clock, I/O or global random."""

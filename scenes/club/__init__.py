"""The club: the circuit, the daily deal, trophies and card backs."""

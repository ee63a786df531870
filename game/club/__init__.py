"""The circuit, the daily deal and the trophies. No I/O, and the date is an argument."""

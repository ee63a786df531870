"""A data folder, a game's or a relay's, to and from one file."""

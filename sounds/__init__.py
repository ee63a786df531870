"""The game's sounds: what they are, how they are made and how they are played."""

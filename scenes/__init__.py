"""Every screen of the game."""

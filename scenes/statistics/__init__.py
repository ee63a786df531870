"""All of the player's games in figures."""

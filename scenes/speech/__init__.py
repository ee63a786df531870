"""What screens say to a player who cannot see them."""

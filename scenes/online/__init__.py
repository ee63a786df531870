"""Getting into an online room. Offline screens may import `room`, and no more."""

"""Getting into an online room. Offline screens may import `room` and `kept_seat`, and no more."""

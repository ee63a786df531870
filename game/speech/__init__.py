"""Saying things aloud: the voice, what it is given, and the order in which it is given them."""

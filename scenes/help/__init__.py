"""How to play: its pages, and the strategy chart that other screens draw too."""

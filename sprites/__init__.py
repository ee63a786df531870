"""Everything the game shows. Sprites draw; they never decide.

Lengths are units of a 1920x1080 grid. A `Look` maps that grid to the window, and each sprite is
rendered once at the window's own resolution, cached, and from then on only blitted.
"""

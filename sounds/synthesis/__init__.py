"""Makes the files in `sounds/takes/`. Run `python -m sounds.synthesis` after a change here.

The game never imports this package: the takes are made beforehand, so they cost nothing at
launch and no frame waits for them.
"""

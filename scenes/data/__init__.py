"""What the player sees of the data folder: its troubles, backups and restores."""

"""Buttons and form controls: pygame-gui's behaviour, drawn with our own sprites."""

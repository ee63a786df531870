"""The unattended demo: an attract loop, visits that leave no trace, and a locked way out."""

"""The one table scene, for solo, tournament, online, watching, replay and kiosk."""

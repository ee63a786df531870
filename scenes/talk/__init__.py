"""Chat, banter and commentary, wherever they are shown."""

"""How a screen reaches a room, wherever the room is: send a command, poll for messages."""

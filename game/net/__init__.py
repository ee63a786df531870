"""The wire: the protocol, invitation links, and the game's websocket client."""

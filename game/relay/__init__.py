"""The server that holds online rooms. It trusts no client, and never imports pygame."""

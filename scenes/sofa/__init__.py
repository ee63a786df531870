"""The shared screen: a room as it is shown to people who play on their phones."""

"""A whole game in real Firefox and real WebKit. CI has neither, so this is a command of its own."""

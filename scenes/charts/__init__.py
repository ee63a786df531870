"""The charts that several screens draw."""

"""The AI seats. They see only the public view, and keep nothing between calls."""

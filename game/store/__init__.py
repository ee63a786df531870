"""What is kept on disk: preferences, saved games and history."""

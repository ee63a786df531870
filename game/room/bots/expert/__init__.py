"""The expert rival, which plays for the title rather than for chips."""

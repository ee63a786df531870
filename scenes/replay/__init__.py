"""A record, played back on the table."""

"""The coach and the count, at the solo table."""

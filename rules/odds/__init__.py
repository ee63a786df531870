"""Exact odds from the cards seen. Describe a decision with `position`, and ask `values`."""

"""Choosing a house table."""

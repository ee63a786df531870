"""Hints, reviews, statistics, the count and the drill, all from the public view.

Importing any of it is cheap: NumPy is loaded by the first calculation.
"""

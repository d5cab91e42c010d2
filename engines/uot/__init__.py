"""Uncertainty of Thoughts: a belief over a pack, and the best next move."""

"""Uncertainty of Thoughts: a belief over a pack, and the best next move.

Start at `planner`. It prepares a pack as `knowledge`, derives a `belief` from the answers, and
leaves the move to `selection`. A language model takes part through `open_set` or `paper`.
"""

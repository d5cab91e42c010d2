"""Desks, and the records that outlive a case at one. Start at `desks.py`."""

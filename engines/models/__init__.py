"""Puts language models behind one small interface.

Start at `base`, which has that interface. `line_up` turns settings into clients, `hosted` is what
all clients share, `providers` has a module for each API, and `budget` wraps a client in a cap.
"""

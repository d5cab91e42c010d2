"""Trials of any question-asking method against a simulated player.

Start with `trial`, which plays one of `methods` against one of `players`.
"""

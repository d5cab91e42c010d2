"""20 Questions. Start at `machine`, whose table says what happens in a game.

/play (`commands`) picks one of the `themes` and begins one. Its endings award `scores`, and a thing
that the pack lacks is kept among the chat's `lessons`.
"""

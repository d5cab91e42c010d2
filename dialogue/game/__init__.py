"""20 Questions. /play (`commands`) picks one of the `themes` and begins a `game`.

Its `endings` award `scores`. After a lost game the player names the thing (`reveal`), and one that
the pack lacks is kept among the chat's `lessons`.
"""

"""20 Questions. /play (`commands`) picks one of the `themes` and begins a `game`.

Its `endings` award `scores`. The player may name the thing early (`giveaways`) or after a lost game
(`reveal`), and one that the pack lacks is then kept among the chat's `lessons`.
"""

"""The loop that a game and a case share: ask, read the answer, plan, ask again.

Each holds an `Inquiry` (`state`). Its machine calls `answers` to turn a message or a press into
one of the `inputs`, and `planning` to choose the next move.
"""

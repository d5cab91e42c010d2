"""People's part of a case. Start at `machine`, whose table says what happens in it.

`agents` takes what is pressed and written in the team's chat, and `root_cause` their last word.
"""

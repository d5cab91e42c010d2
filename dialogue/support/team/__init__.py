"""People's part of a case. Start at `handover`, which posts the `card` and the `webhook`.

`agents` takes what is pressed and written in the team's chat, and `real_cause` their last word.
"""

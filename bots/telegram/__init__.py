"""Telegram. Start at `platform.py`.

In:  `server.py` (ours) or `plugin.py` (a host's application) → `receiving.py`, which puts
     `payloads.py`'s events in the inbox.
Out: `sending.py` posts what `layout.py` makes of a reply, through `api.py`.
"""

NAME = "telegram"

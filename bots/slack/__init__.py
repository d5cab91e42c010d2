"""Slack. Start at `platform.py`.

In:  `server.py` (ours) or a host's app → `bolt.py` → `receiving.py`, which puts `payloads.py`'s
     events in the inbox.
Out: `sending.py` posts what `layout.py` makes of a reply, through `api.py`.
"""

from typing import Any

NAME = "slack"
Json = dict[str, Any]

"""The two ways to run on a platform: as a server of its own, or inside another app.

`server.py` is `askwise serve`. `mount.py` is `askwise.mount`, which gives a `plugin.py`.
"""

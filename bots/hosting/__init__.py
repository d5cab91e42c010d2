"""Running askwise: as a server (`server.py`) or in another app (`mount.py`), and checking on it."""

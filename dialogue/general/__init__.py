"""What every chat has: /help, /undo, /stop, /settings and /privacy. Start at `commands.py`."""

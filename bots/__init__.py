"""Hosts of the conversations: the platforms, the runtime, the command line and the settings.

A message enters at `slack/receiving.py` or `telegram/receiving.py`, gets its turn in `runtime/`,
and its replies leave by the `sending.py` beside them. `local/` does both for the terminal and
for JSON lines. `hosting/` starts them all. To add a platform, start at `platforms/`.
"""

"""Hosts with no platform: the terminal, and JSON lines for programs."""

"""Hosts of the conversations: platform adapters, the runtime, the command line, settings."""

"""Drafts a pack from prose with a language model, and keeps people's edits to the draft."""

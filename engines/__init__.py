"""Negotiation, Uncertainty of Thoughts, packs and model clients. No chat, no SQL."""

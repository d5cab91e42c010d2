"""Trains the tagger that finds secrets."""

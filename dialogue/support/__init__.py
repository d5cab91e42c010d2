"""The support assistant."""

"""Stores the queues, the conversations and what was learned, in SQLite or PostgreSQL."""

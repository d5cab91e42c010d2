"""The mood of a message, and of a channel."""

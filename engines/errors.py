"""Defines the one kind of error that a user can fix."""


class AskwiseError(Exception):
    """The input or the set-up is bad. The message names the cause, and any fix."""

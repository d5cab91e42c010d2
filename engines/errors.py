"""The one kind of error that a user can fix."""


class AskwiseError(Exception):
    """Bad input or set-up. The message names the cause and, where there is one, the fix."""

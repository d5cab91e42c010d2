"""Defines the errors that storage raises."""


class StorageError(Exception):
    """The database cannot be used just now, or as it is set up. The message says which."""


class ConflictError(StorageError):
    """Somebody else changed what a transaction had read. Nothing was written; read again."""

"""Encrypts stored text with AES-256-GCM, and puts the key's id in front of each value."""

import hashlib
import hmac
import os
from collections.abc import Sequence
from contextlib import suppress

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from askwise.storage.errors import StorageError

MIN_SECRET = 32
NEW_SECRET = 'python -c "import secrets; print(secrets.token_urlsafe(32))"'
DAMAGED = b"damaged"
_ID, _NONCE = 4, 12


class Cipher:
    """Seals with the first secret and opens with any, so that a key can be replaced."""

    pepper: bytes  # the database's own secret for keyed hashes, which outlives any key

    def __init__(self, secrets: Sequence[str]) -> None:
        if not secrets or any(len(secret) < MIN_SECRET for secret in secrets):
            raise StorageError(
                f"An encryption key needs at least {MIN_SECRET} random characters, and no comma. "
                f"Make one with: {NEW_SECRET}"
            )
        keys = [hashlib.sha256(secret.encode()).digest() for secret in secrets]
        self._keys = {hashlib.sha256(key).digest()[:_ID]: AESGCM(key) for key in keys}
        self._current = next(iter(self._keys))
        self.unknown_ids: set[str] = set()  # met on values: another process's, or mere damage
        self.damaged_ids: set[str] = set()  # found to be no key's

    @property
    def key_ids(self) -> list[str]:
        """The keys' ids. The first is the one that seals."""
        return [key_id.hex() for key_id in self._keys]

    def keyed_hash(self, text: str) -> str:
        """Return a stable stand-in for a text, which only the key's holder can match to it."""
        return hmac.digest(self.pepper, text.encode(), "sha256")[:16].hex()

    def seal(self, plain: bytes) -> bytes:
        nonce = os.urandom(_NONCE)
        return self._current + nonce + self._keys[self._current].encrypt(nonce, plain, None)

    def open(self, sealed: bytes) -> bytes:
        key, nonce, rest = sealed[:_ID], sealed[_ID : _ID + _NONCE], sealed[_ID + _NONCE :]
        if key in self._keys:
            with suppress(InvalidTag, ValueError):
                return self._keys[key].decrypt(nonce, rest, None)
        elif isinstance(key, bytes) and key.hex() not in self.damaged_ids:
            self.unknown_ids.add(key.hex())
            raise StorageError(f"A value is sealed with a key (id {key.hex()}) that this lacks.")
        # What no reader accepts fails its own turn, where an error here would fail a batch.
        return DAMAGED

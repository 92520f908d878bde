"""Sealing: only a server with the key can read or change what a token holds."""

import hashlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from contextlib import suppress
from contextvars import ContextVar

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESSIV


class Keyring:
    """The first key seals and all of them open. AES-SIV is deterministic, so a retry gets the same bytes."""

    def __init__(self, keys: Sequence[str]) -> None:
        self._ciphers = [AESSIV(hashlib.sha512(b"sabot token key:" + key.encode()).digest()) for key in keys]

    def seal(self, header: str, payload: bytes) -> str:
        """The token: its header in the clear, which cannot be changed, and then the payload."""
        return header + _base64(self._ciphers[0].encrypt(payload, [header.encode()]))

    def open(self, header: str, body: str) -> bytes | None:
        """The payload, or None if no key here sealed this body under this header."""
        with suppress(ValueError):
            sealed = urlsafe_b64decode(body + "==")
            # Base64 has several spellings of the same bytes, and a token has only one.
            for cipher in self._ciphers if _base64(sealed) == body else ():
                with suppress(InvalidTag):
                    return cipher.decrypt(sealed, [header.encode()])
        return None


KEYRING: ContextVar[Keyring] = ContextVar("keyring")  # that of the application which is answering


def _base64(data: bytes) -> str:
    return urlsafe_b64encode(data).rstrip(b"=").decode()

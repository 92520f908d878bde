"""What stands before the work: the API keys."""

import hashlib
import hmac
from collections.abc import Sequence

from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Unauthorized


class BearerKeys:
    """The API keys of a server."""

    def __init__(self, keys: Sequence[str]) -> None:
        self._digests = [_digest(key) for key in keys]

    def check(self, authorization: str) -> None:
        """Refuse a request whose Authorization header has none of the keys, if there are any."""
        if not self._digests:
            return
        scheme, _, key = authorization.partition(" ")
        sent = _digest(key.strip())
        matches = [hmac.compare_digest(sent, digest) for digest in self._digests]
        if scheme.lower() != "bearer" or not any(matches):
            raise Unauthorized(www_authenticate=WWWAuthenticate("bearer"))


def _digest(key: str) -> bytes:
    """Digests are of one length, so comparing them does not time the length of a key."""
    return hashlib.sha256(key.encode()).digest()

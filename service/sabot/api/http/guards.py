"""What stands before the work: bearer keys, and a bound on heavy requests."""

import hashlib
import hmac
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from threading import BoundedSemaphore

from flask import Request
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import ServiceUnavailable, Unauthorized

# A body above this many bytes makes any request heavy.
HEAVY_BODY = 64 * 1024
_MOST_WAITING = 8
_WAIT_SECONDS = 1


class BearerKeys:
    """The API keys of a server."""

    def __init__(self, keys: Sequence[str]) -> None:
        self._digests = [_digest(key) for key in keys]

    def check(self, request: Request) -> None:
        """Refuse a request that has none of the keys, if there are any."""
        if not self._digests:
            return
        scheme, _, key = request.headers.get("Authorization", "").partition(" ")
        sent = _digest(key.strip())
        matches = [hmac.compare_digest(sent, digest) for digest in self._digests]
        if scheme.lower() != "bearer" or not any(matches):
            raise Unauthorized(www_authenticate=WWWAuthenticate("bearer"))


class HeavyWork:
    """Lets a few heavy requests run at once, and a few more wait briefly, so that threads stay free."""

    def __init__(self, slots: int) -> None:
        self._running = BoundedSemaphore(slots)
        self._admitted = BoundedSemaphore(slots + _MOST_WAITING)

    @contextmanager
    def slot(self) -> Iterator[None]:
        """Wait briefly for a turn at heavy work, and hold it; or refuse with a 503."""
        with self._holding(self._admitted, 0), self._holding(self._running, _WAIT_SECONDS):
            yield

    @contextmanager
    def _holding(self, semaphore: BoundedSemaphore, seconds: float) -> Iterator[None]:
        if not semaphore.acquire(timeout=seconds):
            raise ServiceUnavailable(retry_after=2)
        try:
            yield
        finally:
            semaphore.release()


def _digest(key: str) -> bytes:
    """Digests are of one length, so comparing them does not time the length of a key."""
    return hashlib.sha256(key.encode()).digest()

"""A request id, a log line and metrics for every request.

Only the operation's name is recorded, never a path, query, body or exception message: those can hold secrets.
"""

import os
import re
import secrets
import sys
import time
import traceback
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

from sabot.api.http.body import encode
from sabot.api.http.operations import OPERATION
from sabot.api.http.problems import FAILURE

_SAFE_ID = re.compile(r"[A-Za-z0-9_.-]{1,64}")
_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 2.5, 10)


class Monitor:
    """WSGI middleware, which costs a request less than Flask's hooks do."""

    def __init__(self, app: WSGIApplication, log_requests: bool) -> None:
        self._app, self._log_requests, self._folder = app, log_requests, os.getenv("PROMETHEUS_MULTIPROC_DIR")
        self._own = CollectorRegistry()
        requests = Counter(
            "sabot_requests", "Requests answered.", ["operation", "status"], registry=self._own
        )
        seconds = Histogram(
            "sabot_request_seconds", "Time to answer.", ["operation"], buckets=_BUCKETS, registry=self._own
        )
        self._requests, self._seconds = cache(requests.labels), cache(seconds.labels)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = time.perf_counter()
        sent = environ.get("HTTP_X_REQUEST_ID", "")
        request_id = sent if _SAFE_ID.fullmatch(sent) else new_request_id()

        def respond(
            status: str, headers: list[tuple[str, str]], exc_info: Any = None, /
        ) -> Callable[..., Any]:
            operation, code, seconds = (
                environ.get(OPERATION, "other"),
                status[:3],
                time.perf_counter() - started,
            )
            self._requests(operation, code).inc()
            self._seconds(operation).observe(seconds)
            if error := environ.get(FAILURE):
                frames = [
                    f"{frame.filename}:{frame.lineno}" for frame in traceback.extract_tb(error.__traceback__)
                ]
                log(request_id, error=type(error).__name__, traceback=frames)
            if self._log_requests:
                log(request_id, operation=operation, status=int(code), ms=round(seconds * 1000, 2))
            headers += ("X-Request-ID", request_id), ("X-Content-Type-Options", "nosniff")
            return start_response(status, headers, exc_info)

        return self._app(environ, respond)

    def metrics(self) -> bytes:
        """Prometheus text, summed over the workers that share the metrics folder."""
        if not self._folder:
            return generate_latest(self._own)
        shared = CollectorRegistry()
        MultiProcessCollector(shared, self._folder)
        return generate_latest(shared)


def new_request_id() -> str:
    """An id for a request that brought none."""
    return secrets.token_hex(8)


def log(request_id: str, **fields: object) -> None:
    """Write one JSON line to standard error."""
    sys.stderr.write(
        encode({"time": round(time.time(), 3), "request_id": request_id, **fields}).decode() + "\n"
    )

"""A request id, a log line and metrics for every answer.

Only the operation's name is recorded, never a path, query, body or exception message: those can hold secrets.
"""

import re
import time
import traceback
from collections.abc import Callable, Iterable
from random import getrandbits
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from msgspec import Struct

from sabot.api.http.operations import OPERATION
from sabot.api.http.problems import FAILURE
from sabot.serving.log import log
from sabot.serving.metrics import OTHER, Metrics

Headers = list[tuple[str, str]]

_SAFE_ID = re.compile(r"[A-Za-z0-9_.-]{1,64}")


class Head(Struct):
    """The start of an answer, with what the log needs to know of it."""

    status: int
    headers: Headers
    operation: str = OTHER
    error: str | None = None  # the type of an unexpected exception
    traceback: list[str] = []

    @staticmethod
    def of(status: str, headers: Headers, environ: WSGIEnvironment) -> Head:
        """The head that the application has just passed to `start_response`."""
        head = Head(int(status[:3]), headers, environ.get(OPERATION, OTHER))
        if error := environ.get(FAILURE):
            frames = traceback.extract_tb(error.__traceback__)
            head.error, head.traceback = type(error).__name__, [f"{at.filename}:{at.lineno}" for at in frames]
        return head


class Monitor:
    """Logs and counts each answer as it starts."""

    def __init__(self, metrics: Metrics, log_requests: bool) -> None:
        self.metrics, self._log_requests = metrics, log_requests

    def record(self, head: Head, started: float, sent_id: str = "") -> None:
        """Count and log an answer, and give it its id. `started` is from `time.perf_counter`."""
        seconds = time.perf_counter() - started
        request_id = sent_id if sent_id and _SAFE_ID.fullmatch(sent_id) else f"{getrandbits(64):016x}"
        head.headers += ("X-Request-ID", request_id), ("X-Content-Type-Options", "nosniff")
        self.metrics.count(head.operation, head.status, seconds)
        if head.error:
            log(request_id=request_id, error=head.error, traceback=head.traceback)
        if self._log_requests:
            log(
                request_id=request_id,
                operation=head.operation,
                status=head.status,
                ms=round(seconds * 1000, 2),
            )

    def around(self, app: WSGIApplication) -> WSGIApplication:
        """The same application, with each of its answers recorded."""

        def monitored(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
            started = time.perf_counter()

            def respond(status: str, headers: Headers, exc_info: Any = None, /) -> Callable[..., Any]:
                head = Head.of(status, headers, environ)
                self.record(head, started, environ.get("HTTP_X_REQUEST_ID", ""))
                return start_response(status, head.headers, exc_info)

            return app(environ, respond)

        return monitored

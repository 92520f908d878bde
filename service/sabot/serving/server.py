"""gunicorn, set up to serve one application."""

import ctypes
import gc
import logging
import socket
import struct
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from flask import Flask
from gunicorn.app.base import BaseApplication
from gunicorn.http.errors import ParseException
from gunicorn.util import close_graceful
from gunicorn.workers.gthread import ThreadWorker

from sabot.api.http.problems import MEDIA_TYPE, problem
from sabot.api.schemas.json_text import MAX_BODY
from sabot.core.messages import Message
from sabot.serving.monitoring import log, new_request_id

_STALL_SECONDS = 30
_M_ARENA_MAX = -8


class Worker(ThreadWorker):  # type: ignore[misc]
    """gunicorn's threaded worker, which no client can hold up for long."""

    def run(self) -> None:
        # Connections inherit these, so a client that stalls gives its thread back.
        for listener in self.sockets:
            for option in socket.SO_RCVTIMEO, socket.SO_SNDTIMEO:
                listener.setsockopt(socket.SOL_SOCKET, option, struct.pack("ll", _STALL_SECONDS, 0))
        self.log.error_log.addFilter(_is_no_stall)
        super().run()

    def handle(self, conn: Any) -> Any:
        """Linger on a closing connection here. gunicorn would do it in its main loop, and stop all others."""
        stays_open = super().handle(conn)
        if not stays_open:
            with suppress(OSError):
                close_graceful(conn.sock.dup(), max_drain=4 * MAX_BODY)
                conn.sock.shutdown(socket.SHUT_RDWR)
        return stays_open

    def handle_error(self, req: object, client: socket.socket, addr: object, exc: BaseException) -> None:
        """Answer broken HTTP with a problem. gunicorn would send HTML, and log the bytes, token and all."""
        cause, request_id = type(exc).__name__, new_request_id()
        if isinstance(exc, ParseException):
            answer = problem("malformed_request", Message("bad_http", cause=cause))
        else:
            answer = problem("internal_error", Message("failed"))
        log(request_id, status=answer.status_code, error=cause)
        head = (
            f"HTTP/1.1 {answer.status}\r\nConnection: close\r\nContent-Type: {MEDIA_TYPE}\r\n"
            f"Content-Length: {answer.content_length}\r\nX-Request-ID: {request_id}\r\n\r\n"
        )
        with suppress(OSError):
            client.sendall(head.encode() + answer.data)


def _is_no_stall(record: logging.LogRecord) -> bool:
    return not (record.exc_info and record.exc_info[0] is BlockingIOError)


class Server(BaseApplication):  # type: ignore[misc]
    """gunicorn, with its options set in code."""

    def __init__(
        self, app: Flask, host: str, port: int, workers: int, when_ready: Callable[[str], None]
    ) -> None:
        self._app = app
        self._options: dict[str, Any] = {
            "bind": f"[{host}]:{port}" if ":" in host else f"{host}:{port}",
            "workers": workers,
            "worker_class": Worker,
            "threads": 64,  # an idle or stalled connection holds one
            "keepalive": 75,  # longer than a proxy keeps its connections
            "graceful_timeout": 20,
            "limit_request_line": 8190,
            "control_socket_disable": True,
            "loglevel": "warning",
            "when_ready": lambda arbiter: when_ready(str(arbiter.LISTENERS[0])),
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Flask:
        # glibc gives threads heaps of their own, and each keeps its largest request's memory.
        with suppress(AttributeError):
            ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
        # A large batch would otherwise be scanned for cycles many times while it is built.
        gc.freeze()
        gc.set_threshold(10_000)
        return self._app

"""Calling the WSGI application with a request whose body is all in."""

import os
import sys
from collections.abc import Iterable
from io import BytesIO
from typing import Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

from sabot.serving.monitoring import Head, Headers

_PREFIX = os.environ.get("SCRIPT_NAME", "")  # as under any other gunicorn worker
_UNPREFIXED_HEADERS = {b"content-length": "CONTENT_LENGTH", b"content-type": "CONTENT_TYPE"}


def environ_of(scope: dict[str, Any]) -> WSGIEnvironment:
    """An ASGI request's line and headers, as plain strings that can be sent to another process."""
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": _PREFIX,
        "PATH_INFO": scope["path"].removeprefix(_PREFIX).encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": "localhost",
        "SERVER_PORT": "80",
        "SERVER_PROTOCOL": "HTTP/" + scope["http_version"],
        "wsgi.url_scheme": scope["scheme"],
    }
    for name, value in scope["headers"]:
        key = _UNPREFIXED_HEADERS.get(name) or "HTTP_" + name.decode("latin-1").upper().replace("-", "_")
        environ[key] = (environ[key] + "," if key in environ else "") + value.decode("latin-1")
    return environ


def call(app: WSGIApplication, environ: WSGIEnvironment, body: bytes) -> tuple[Head, Iterable[bytes]]:
    """The answer's head, and the parts of its body, which may be worked out only as they are read."""
    environ = environ | {
        "wsgi.input": BytesIO(body),
        "wsgi.input_terminated": True,
        "wsgi.errors": sys.stderr,
    }
    heads = []

    def start_response(status: str, headers: Headers, exc_info: object = None, /) -> Any:
        heads.append(Head.of(status, headers, environ))

    parts = app(environ, start_response)
    return heads[0], parts

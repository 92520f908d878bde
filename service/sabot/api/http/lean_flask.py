"""Flask without the work that it does on each request for features that Sabot does not use."""

from collections.abc import Callable, Iterable
from typing import Any
from wsgiref.types import WSGIEnvironment

from flask import Flask, Request, Response, request
from flask.sessions import NullSession, SessionInterface
from flask.typing import ResponseReturnValue
from werkzeug.routing import MapAdapter


class _NoSessions(SessionInterface):
    _NONE = NullSession()

    def open_session(self, app: Flask, request: Request) -> NullSession:
        return self._NONE


class LeanFlask(Flask):
    """No sessions, no coroutines as views, and no routing by host."""

    session_interface = _NoSessions()

    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        return func

    # Flask looks for hooks through several proxies, even where there are none.
    def preprocess_request(self) -> ResponseReturnValue | None:
        has_hooks = None in self.before_request_funcs or self.url_value_preprocessors or request.blueprint
        return super().preprocess_request() if has_hooks else None

    def process_response(self, response: Response) -> Response:
        has_hooks = None in self.after_request_funcs or not isinstance(response, FinalAnswer)
        return super().process_response(response) if has_hooks else response

    def do_teardown_request(self, *args: Any, **kwargs: Any) -> None:
        if self.teardown_request_funcs:
            super().do_teardown_request(*args, **kwargs)

    def do_teardown_appcontext(self, *args: Any, **kwargs: Any) -> None:
        if self.teardown_appcontext_funcs:
            super().do_teardown_appcontext(*args, **kwargs)

    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        if request is None:
            return None
        return MapAdapter(
            self.url_map, "", request.root_path, "", request.scheme, request.path, request.method
        )


class FinalAnswer(Response):
    """A 200 with headers of Sabot's own, which Werkzeug need not check or search for addresses to correct."""

    default_mimetype = None
    automatically_set_content_length = False

    def __init__(self, body: str | bytes | Iterable[bytes], headers: list[tuple[str, str]]) -> None:
        if isinstance(body, str):
            body = body.encode()
        super().__init__(body)
        self._own_headers = (
            [*headers, ("Content-Length", str(len(body)))] if isinstance(body, bytes) else headers
        )

    def get_wsgi_response(self, environ: WSGIEnvironment) -> Any:
        body = [] if environ["REQUEST_METHOD"] == "HEAD" else self.response
        return body, self.status, [*self._own_headers, *self.headers]  # those that CORS has added

"""The one road that a request takes: load it by its schema, call the view, write the result."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from flask import Response, request
from marshmallow import Schema

from sabot.api.http.body import Streamed, encode, parse_query, read_body
from sabot.api.http.guards import BearerKeys
from sabot.api.http.language import language_headers, language_of
from sabot.api.http.lean_flask import FinalAnswer
from sabot.api.http.problems import refuse_if_busy
from sabot.api.schemas.reading.base import RequestSchema
from sabot.api.schemas.reading.containers import Bulk
from sabot.api.schemas.reading.json_text import parse_json
from sabot.api.tokens.sealing import KEYRING, Keyring

type View = Callable[..., object]
Example = dict[str, Any] | Callable[[], dict[str, Any]]  # a function, where making it takes work
# Turns a body, a query and a media type into the view's arguments, where JSON alone will not do.
Loader = Callable[[bytes, dict[str, Any], str], dict[str, Any]]

JSON = "application/json"
OPERATION = "sabot.operation"  # the key under which a request's environ names its operation, for the log


@dataclass(frozen=True)
class Operation:
    """One method on one path. The view's docstring and return type go into the spec."""

    name: str
    method: str
    path: str
    view: Callable[..., Any]
    schema_class: type[Schema]
    example: Example
    result: Any = None  # the view's return type, where its annotation cannot say
    media_types: Sequence[str] = (JSON,)
    public: bool = False
    loader: Loader | None = None
    bulk: bool = False  # whether the request is so small and so common that it is read as `Bulk` reads
    spec: dict[str, Any] = field(default_factory=dict)  # merged over what is generated

    @cached_property
    def schema(self) -> Schema:
        """What loads the body of a POST, or the query of a GET."""
        return self.schema_class()

    @cached_property
    def _read(self) -> Callable[[Any], Any]:
        return Bulk(self.schema_class).read if self.bulk else self.schema.load

    def handler(self, keyring: Keyring, api_keys: BearerKeys) -> Callable[..., Response]:
        """The function that Flask calls for this operation."""

        def handle(**in_path: str) -> Response:
            environ = request.environ  # each look through `request` costs a microsecond
            environ[OPERATION] = self.name
            KEYRING.set(keyring)
            if not self.public:
                api_keys.check(environ.get("HTTP_AUTHORIZATION", ""))
            refuse_if_busy(environ)
            query = parse_query(request) if environ.get("QUERY_STRING") and not self.public else {}
            body = read_body(environ) if self.method == "POST" else b""
            return self._answer(self.view(**self._load(body, query), **in_path), language_of(environ))

        return handle

    def _load(self, body: bytes, query: dict[str, Any]) -> Any:
        if self.loader:
            return self.loader(body, query, request.mimetype)
        if self.method == "GET":
            return self.schema.load(query)
        if query:
            RequestSchema().load(query)  # `?rules=ez` must not settle at the default
        return self._read(parse_json(body))

    def _answer(self, result: Any, language: str) -> Response:
        media_type, headers = JSON, language_headers(language)
        if JSON in self.media_types:
            result = result.parts(language) if isinstance(result, Streamed) else encode(result, language)
        else:
            media_type = request.accept_mimetypes.best_match(self.media_types, self.media_types[0])
            headers = language_headers(language, "Accept")
        if self.method == "POST":  # its answer may hold a token or a seed
            headers.append(("Cache-Control", "no-store"))
        return FinalAnswer(result, [("Content-Type", media_type), *headers])


@dataclass(frozen=True)
class Resource:
    """Operations that share a path prefix and a tag in the spec."""

    tag: str
    prefix: str
    description: str
    operations: list[Operation] = field(default_factory=list)

    def post[V: View](
        self, path: str, schema: type[Schema], example: Example, **options: Any
    ) -> Callable[[V], V]:
        """Add a view that takes a JSON body's fields. `options` are an Operation's."""
        return self._adding("POST", path, schema_class=schema, example=example, **options)

    def get[V: View](
        self, path: str, schema: type[Schema] = RequestSchema, example: Example = dict, **options: Any
    ) -> Callable[[V], V]:
        """Add a view that takes a query's fields. `options` are an Operation's."""
        return self._adding("GET", path, schema_class=schema, example=example, **options)

    def _adding[V: View](self, method: str, path: str, name: str = "", **options: Any) -> Callable[[V], V]:
        def add(view: V) -> V:
            self.operations.append(
                Operation(name or view.__name__, method, self.prefix + path, view, **options)
            )
            return view

        return add

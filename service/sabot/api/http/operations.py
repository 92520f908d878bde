"""The one road that a request takes: load it by its schema, call the view, write the result."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from flask import Request, Response, request
from marshmallow import Schema

from sabot.api.http.body import encode, parse_query, read_body
from sabot.api.http.guards import HEAVY_BODY, BearerKeys, HeavyWork
from sabot.api.schemas.base import RequestSchema
from sabot.api.schemas.json_text import parse_json
from sabot.api.tokens.sealing import KEYRING, Keyring

View = TypeVar("View", bound=Callable[..., object])
Example = dict[str, Any] | Callable[[], dict[str, Any]]  # a function, where making it takes work
# Turns a body, a query and a media type into the view's arguments, where JSON alone will not do.
Loader = Callable[[bytes, dict[str, Any], str], dict[str, Any]]

JSON = "application/json"
OPERATION = "sabot.operation"  # the key under which a request's environ names its operation, for the log
_AT_ONCE = nullcontext()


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
    is_heavy: Callable[[dict[str, Any]], bool] = lambda _: False  # by the view's arguments
    public: bool = False
    loader: Loader | None = None
    spec: dict[str, Any] = field(default_factory=dict)  # merged over what is generated

    @cached_property
    def schema(self) -> Schema:
        """What loads the body of a POST, or the query of a GET."""
        return self.schema_class()

    def handler(
        self, keyring: Keyring, api_keys: BearerKeys, heavy_work: HeavyWork
    ) -> Callable[..., Response]:
        """The function that Flask calls for this operation."""

        def handle(**in_path: str) -> Response:
            request.environ[OPERATION] = self.name
            KEYRING.set(keyring)
            if not self.public:
                api_keys.check(request)
            query = parse_query(request) if request.query_string and not self.public else {}
            body = read_body(request) if self.method == "POST" else b""
            is_large = len(body) > HEAVY_BODY
            with heavy_work.slot() if is_large else _AT_ONCE:
                arguments = self._load(request, body, query)
                with heavy_work.slot() if self.is_heavy(arguments) and not is_large else _AT_ONCE:
                    return self._answer(self.view(**arguments, **in_path), request)

        return handle

    def _load(self, http: Request, body: bytes, query: dict[str, Any]) -> Any:
        if self.loader:
            return self.loader(body, query, http.mimetype)
        if self.method == "GET":
            return self.schema.load(query)
        if query:
            RequestSchema().load(query)  # `?rules=ez` must not settle at the default
        return self.schema.load(parse_json(body))

    def _answer(self, result: Any, http: Request) -> Response:
        if JSON in self.media_types:
            return Response(encode(result), content_type=JSON)
        return Response(
            result, content_type=http.accept_mimetypes.best_match(self.media_types, self.media_types[0])
        )


@dataclass(frozen=True)
class Resource:
    """Operations that share a path prefix and a tag in the spec."""

    tag: str
    prefix: str
    description: str
    operations: list[Operation] = field(default_factory=list)

    def post(
        self, path: str, schema: type[Schema], example: Example, **options: Any
    ) -> Callable[[View], View]:
        """Add a view that takes a JSON body's fields. `options` are an Operation's."""
        return self._adding("POST", path, schema_class=schema, example=example, **options)

    def get(
        self, path: str, schema: type[Schema] = RequestSchema, example: Example = dict, **options: Any
    ) -> Callable[[View], View]:
        """Add a view that takes a query's fields. `options` are an Operation's."""
        return self._adding("GET", path, schema_class=schema, example=example, **options)

    def _adding(self, method: str, path: str, name: str = "", **options: Any) -> Callable[[View], View]:
        def add(view: View) -> View:
            self.operations.append(
                Operation(name or view.__name__, method, self.prefix + path, view, **options)
            )
            return view

        return add

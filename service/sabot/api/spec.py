"""The OpenAPI document: requests from their marshmallow schemas, and responses from the results' types."""

import inspect
import json
from collections.abc import Sequence
from decimal import Decimal
from importlib.metadata import version
from typing import Any, get_type_hints

import msgspec
import yaml
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.utils import deepupdate

from sabot.api.body import encode
from sabot.api.operations import JSON, Operation, Resource, operations_of
from sabot.api.problems import MEDIA_TYPE, Problem
from sabot.api.schema import Input, JsonSchema, Request

_DESCRIPTION = """\
The rules of punto banco, chemin de fer, baccarat banque and pontoon, as a stateless service.

**Cards** go in as a list or as one string, in any common spelling (`10d`, `0D`, `9♥`, `K`), and come out as
rank and suit (`TD`). **Amounts** go in as strings or numbers, and come out as exact decimal strings.
**Names** are read in either case. An unknown or repeated field is refused.

A `shoe` or `table` is a sealed **token**. Each call returns the next one; keep it in your back end.
The examples send the word `example` in its place, which names a fixed practice shoe or table.
"""
_ERRORS = {
    400: ("MalformedRequest", "The body is not JSON, or was cut off."),
    401: ("Unauthorized", "The server has API keys, and the request has none of them."),
    404: ("NotFound", "Nothing has that name."),
    413: ("TooLarge", "The body is over 4 MB."),
    415: ("UnsupportedEncoding", "The body is compressed."),
    422: ("Refused", "A value is bad, or the rules forbid it."),
    500: ("InternalError", "Sabot failed."),
    503: ("Busy", "Too much heavy work is running. `Retry-After` says when to try again."),
}


class _Requests(MarshmallowPlugin):
    """Lets each field describe itself, and names each schema's component after its class."""

    def init_spec(self, spec: APISpec) -> None:
        super().init_spec(spec)
        assert self.converter
        self.converter.attribute_functions = [lambda field, **_: self.describe(field)]

    def schema_helper(self, name: str, *args: Any, schema: Any = None, **kwargs: Any) -> Any:
        described = MarshmallowPlugin.schema_helper(self, name, None, schema, **kwargs)
        if described:
            described["description"] = inspect.getdoc(schema)
            described["additionalProperties"] = bool(schema.passed_over)
        return described

    def describe(self, source: Input[Any] | Request) -> JsonSchema:
        if isinstance(source, Request):
            assert self.converter
            return dict(self.converter.resolve_nested_schema(source))
        schema = source.json_schema(self.describe)
        if source.allow_none:
            schema = {"anyOf": [*schema.get("anyOf", [schema]), {"type": "null"}]}
        if isinstance(source.load_default, str | int | Decimal):
            schema["default"] = source.load_default
        return {**source.metadata, **schema}


def build_spec(resources: Sequence[Resource]) -> dict[str, Any]:
    requests = _Requests()
    spec = APISpec(
        "Sabot",
        version("sabot-api"),
        "3.1.0",
        [requests],
        info={"description": _DESCRIPTION},
        servers=[{"url": "/"}],
        security=[{}, {"bearerKey": []}],
    )
    bearer = {"type": "http", "scheme": "bearer", "description": "Needed only where SABOT_API_KEYS is set."}
    spec.components.security_scheme("bearerKey", bearer)
    results = _add_results(spec, operations_of(resources))
    for name, description in _ERRORS.values():
        spec.components.response(
            name, {"description": description, "content": {MEDIA_TYPE: {"schema": "Problem"}}}
        )
    for tag, description in {resource.tag: resource.description for resource in resources}.items():
        spec.tag({"name": tag, "description": description})
    for resource in resources:
        for operation in resource.operations:
            described = _operation(operation, resource.tag, requests, results[operation.name])
            path = operation.path.replace("<", "{").replace(">", "}")
            spec.path(path, operations={operation.method.lower(): deepupdate(described, operation.spec)})
    document: dict[str, Any] = json.loads(encode(spec.to_dict()))
    return {"openapi": document.pop("openapi"), **document}


def as_yaml(document: dict[str, Any]) -> str:
    return yaml.safe_dump(document, sort_keys=False, allow_unicode=True, width=110)


def _add_results(spec: APISpec, operations: list[Operation]) -> dict[str, JsonSchema]:
    """Add a component for each result's type, and give each operation's schema by name."""
    types = [get_type_hints(operation.view)["return"] for operation in operations]
    schemas, components = msgspec.json.schema_components(
        [*types, Problem], ref_template="#/components/schemas/{name}"
    )
    for name, component in components.items():
        del component["title"]
        component.pop("additionalProperties", None)  # a result may gain fields
        spec.components.schema(name, _with_typed_enums(component))
    return {operation.name: schema for operation, schema in zip(operations, schemas, strict=False)}


def _with_typed_enums(schema: Any) -> Any:
    if isinstance(schema, list):
        return [_with_typed_enums(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    typed = {"type": "string"} if "enum" in schema else {}
    return typed | {key: _with_typed_enums(value) for key, value in schema.items()}


def _operation(operation: Operation, tag: str, requests: _Requests, result: JsonSchema) -> dict[str, Any]:
    summary, _, more = (inspect.getdoc(operation.view) or "").partition("\n\n")
    errors = [500] if operation.public else [401, 422, 500]
    errors += [400, 413, 415, 503] * (operation.method == "POST") + [404] * ("<" in operation.path)
    content = {
        each: {"schema": result if each == JSON else {"type": "string"}} for each in operation.media_types
    }
    described: dict[str, Any] = {
        "operationId": operation.name,
        "tags": [tag],
        "summary": summary.removesuffix("."),
        "description": more or summary,
        **({"security": []} if operation.public else {}),
    }
    if operation.method == "POST":
        body = {"schema": requests.describe(operation.schema), "example": operation.example}
        required = any(field.required for field in operation.schema.fields.values())
        described["requestBody"] = {"required": required, "content": {JSON: body}}
    elif operation.schema.fields:
        described["parameters"] = [
            {
                "name": name,
                "in": "query",
                "required": field.required,
                "description": field.metadata["description"],
                "schema": {"type": "string"},
                "example": operation.example[name],
            }
            for name, field in operation.schema.fields.items()
        ]
    answers = {"200": {"description": "The result.", "content": content}}
    return described | {"responses": answers | {str(status): _ERRORS[status][0] for status in sorted(errors)}}

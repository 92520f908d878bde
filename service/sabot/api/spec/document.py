"""The OpenAPI document: requests from their marshmallow schemas, and responses from the results' types."""

import inspect
import json
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.utils import deepupdate

from sabot.api.http.body import encode
from sabot.api.http.operations import JSON, Operation, Resource
from sabot.api.http.problems import MEDIA_TYPE
from sabot.api.schemas.reading.fields import JsonSchema
from sabot.api.spec.plain_types import with_plain_types
from sabot.api.spec.requests import RequestDocs, own_values
from sabot.api.spec.results import result_schemas

_DESCRIPTION = """\
The rules of punto banco, chemin de fer, baccarat banque and pontoon, as a stateless service.

Each field has one form here. The server reads other spellings too, and the field's description names them.

A **card** is a rank and a suit, such as `TD`, or a rank alone. An **amount** is an exact decimal in a string.
**Names** are read in either case, and punto, banco and égalité stand for player, banker and tie.
An optional field that is null counts as left out. An unknown or repeated field is refused.

**Sentences** come in the language of `Accept-Language`: `en`, `es`, `et`, `ru` or `zh`. Codes, names and
amounts never change with it.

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
    429: ("TooManyRequests", "A proxy's rate limit is passed. `Retry-After` says when to try again."),
    500: ("InternalError", "Sabot failed."),
    503: ("Busy", "Too much heavy work is running. `Retry-After` says when to try again."),
}


def build_spec(resources: Sequence[Resource]) -> dict[str, Any]:
    """The document for these resources."""
    plugin = MarshmallowPlugin()
    spec = APISpec(
        "Sabot",
        version("sabot-api"),
        "3.1.0",
        [plugin, RequestDocs()],
        info={"description": _DESCRIPTION},
        servers=[{"url": ".", "description": "Wherever this document is served from."}],
        security=[{}, {"bearerKey": []}],
    )
    assert plugin.converter
    plugin.converter.add_attribute_function(own_values)
    bearer = {"type": "http", "scheme": "bearer", "description": "Needed only where SABOT_API_KEYS is set."}
    spec.components.security_scheme("bearerKey", bearer)
    results, components = result_schemas(resources)
    for name, component in components.items():
        spec.components.schema(name, component)
    for name, description in _ERRORS.values():
        spec.components.response(
            name, {"description": description, "content": {MEDIA_TYPE: {"schema": "Problem"}}}
        )
    for tag, description in {resource.tag: resource.description for resource in resources}.items():
        spec.tag({"name": tag, "description": description})
    for resource in resources:
        for operation in resource.operations:
            described = _operation(operation, resource.tag, results[operation.name])
            path = operation.path.replace("<", "{").replace(">", "}")
            spec.path(path, operations={operation.method.lower(): deepupdate(operation.spec, described)})
    document = with_plain_types(json.loads(encode(spec.to_dict())))
    return {"openapi": document.pop("openapi"), **document}


def _operation(operation: Operation, tag: str, result: JsonSchema) -> dict[str, Any]:
    summary, _, more = (inspect.getdoc(operation.view) or "").partition("\n\n")
    errors = [429, 500] if operation.public else [401, 422, 429, 500, 503]
    errors += [400, 413, 415] * (operation.method == "POST") + [404] * ("<" in operation.path)
    content = {each: {"schema": _response_schema(each, result)} for each in operation.media_types}
    described: dict[str, Any] = {
        "operationId": operation.name,
        "tags": [tag],
        "summary": summary.removesuffix("."),
        "description": more or summary,
        **({"security": []} if operation.public else {}),
    }
    example = operation.example() if callable(operation.example) else operation.example
    if operation.method == "POST" and "requestBody" not in operation.spec:
        body = {"schema": operation.schema_class, "example": example}
        required = any(field.required for field in operation.schema.fields.values())
        described["requestBody"] = {"required": required, "content": {JSON: body}}
    elif operation.method == "GET" and operation.schema.fields:
        described["parameters"] = [
            {
                "name": name,
                "in": "query",
                "required": field.required,
                "description": field.metadata["description"] + " They go in one string, as in the example.",
                "schema": {"type": "string"},
                "example": example[name],
            }
            for name, field in operation.schema.fields.items()
        ]
    answers = {"200": {"description": "The result.", "content": content}}
    return described | {"responses": answers | {str(status): _ERRORS[status][0] for status in sorted(errors)}}


def _response_schema(media_type: str, result: JsonSchema) -> JsonSchema:
    """A picture is a file. If it were a string, generated clients would try to read it as JSON."""
    if media_type == JSON:
        return result
    return {"type": "string", "format": "binary"} if media_type.startswith("image/") else {"type": "string"}

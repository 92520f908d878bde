"""The spec's schemas of requests: what apispec cannot know of Sabot's own fields."""

import inspect
from decimal import Decimal
from typing import Any

from apispec import BasePlugin
from apispec.ext.marshmallow.openapi import OpenAPIConverter
from marshmallow import fields

from sabot.api.schemas.reading.fields import JsonSchema, Value
from sabot.api.spec.references import NULL
from sabot.core.money import plain


class RequestDocs(BasePlugin):
    """Describes each request by its schema's docstring, and says which of its fields may be null."""

    def schema_helper(self, name: str, definition: JsonSchema, **kwargs: Any) -> JsonSchema | None:
        if not (given := kwargs.get("schema")):
            return None
        schema = given() if isinstance(given, type) else given
        properties = {
            field: _or_null(described) if field in schema.null_is_unset else described
            for field, described in definition["properties"].items()
            if getattr(schema.fields[field], "form", True) is not None
        }
        return {
            "description": inspect.getdoc(schema),
            "properties": properties,
            "additionalProperties": False,
        }


def own_values(converter: OpenAPIConverter, field: fields.Field[Any], ret: JsonSchema) -> JsonSchema:
    """The form of one of Sabot's own values. apispec adds this to `ret`, which is what it has found."""
    said = [ret.get("description", "")]
    default = ret.pop("default", None)
    if ret.get("additionalProperties") == {}:  # a client could then pass only a dictionary, and no model
        del ret["additionalProperties"]
    if isinstance(field, Value) and field.form is not None:
        form = field.form if isinstance(field.form, dict) else converter.field2property(field.form)
        said += [form.get("description", ""), field.also]
        ret |= form
    # A default is told in words, as a generated client would send it as if its caller had.
    if isinstance(default, str | int | Decimal) and default != "":
        said.insert(
            1, f"The default is `{plain(default) if isinstance(default, Decimal) else str(default).lower()}`."
        )
    return {"description": description} if (description := " ".join(filter(None, said))) else {}


def _or_null(described: JsonSchema) -> JsonSchema:
    """An optional field may be null, so that a client can tell "not set" from false or 0."""
    form = {key: value for key, value in described.items() if key != "description"}
    if isinstance(form.get("type"), list):  # apispec's own way to allow null
        form["type"] = form["type"][0]
    forms = [each for each in form.get("anyOf", [form]) if each != NULL]
    return {"description": described["description"], "anyOf": [*forms, NULL]}

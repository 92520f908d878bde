"""The last pass over the spec, which leaves only what every generator of clients turns into a plain type.

No field has a choice of types, every enum is a component with a name, and every number has a format.
"""

import re
from collections.abc import Iterator
from typing import Any

from sabot.api.schemas.reading.fields import JsonSchema, string_among
from sabot.api.spec.references import NULL, PREFIX

_IN_WORDS = {"string": "a string", "integer": "a whole number", "object": "an object"}
# An enum is named for the first field that has it, as `FindingCode` is. These read better.
_BETTER_NAMES = {
    "HandPatternSuits": "CardSuit",
    "StepAction": "DrawChoice",
    "ProgressNext": "NextHand",
    "NextBanqueChoiceNext": "BanqueNextHand",
}


def with_plain_types(document: dict[str, Any]) -> dict[str, Any]:
    """The same document, changed in place."""
    components = document["components"]["schemas"]
    for name, schema in list(_fields(document)):
        for part in _parts(schema):
            _give_one_type(part)
            _give_format(part)
            _spell_out_listed_enum(part, components)
            _name_enum(part, name, schema.get("description", ""), components)
        for part in _parts(schema):
            _fold_null(part)
    for component in components.values():
        _loosen_null_enums(component, components)
        _title_null_objects(component)
    return document


def _fields(document: dict[str, Any]) -> Iterator[tuple[str, JsonSchema]]:
    """The schema of every field and parameter, with a name for its enum."""
    for owner, component in document["components"]["schemas"].items():
        for field, schema in component.get("properties", {}).items():
            yield re.sub("(Preset|Request|Input)$", "", owner) + field.title().replace("_", ""), schema
    for path in document["paths"].values():
        for operation in path.values():
            for parameter in operation.get("parameters", ()):
                yield parameter["name"].title(), parameter["schema"]


def _parts(schema: JsonSchema) -> Iterator[JsonSchema]:
    """A schema, and then those that are within it by then."""
    yield schema
    for part in (schema.get("items"), schema.get("additionalProperties"), *schema.get("anyOf", ())):
        if isinstance(part, dict):
            yield from _parts(part)


def _give_one_type(schema: JsonSchema) -> None:
    """A field that truly has several types is given none, and its description lists them."""
    forms = [form for form in schema.get("anyOf", ()) if form != NULL]
    if len(forms) > 1:
        *others, last = (
            _IN_WORDS.get(form["type"]) or f"a list of `{form['items']['$ref'].removeprefix(PREFIX)}`"
            for form in forms
        )
        del schema["anyOf"]
        schema["description"] = (
            f"{schema.get('description', '')} It is {', '.join(others)} or {last}.".strip()
        )


def _give_format(schema: JsonSchema) -> None:
    if schema.get("type") == "integer":
        schema.setdefault("format", "int64" if schema.get("maximum", 0) >= 2**31 else "int32")
    elif schema.get("type") == "number":
        schema["format"] = "double"
    elif schema.get("format") == "decimal":
        del schema["format"]  # generators would make the amount a number, and send it as one


def _spell_out_listed_enum(schema: JsonSchema, components: dict[str, JsonSchema]) -> None:
    """In a list, the C# client reads and writes an enum by its own names, and takes the rank "2" for a 3.

    So a list of anything but plain words holds strings, with a pattern.
    """
    words = _words(schema.get("items", {}), components)
    if not all(word.isalpha() for word in words):
        schema["items"] = string_among(words)


def _name_enum(schema: JsonSchema, field: str, description: str, components: dict[str, JsonSchema]) -> None:
    """Move an enum to the components. Unless it has a title, one there with the same values will do."""
    if words := schema.pop("enum", None):
        alike = (name for name, each in components.items() if {*each.get("enum", ())} == {*words})
        name = schema.pop("title", None) or next(alike, None) or _BETTER_NAMES.get(field, field)
        components.setdefault(name, {"type": "string", "description": description, "enum": words})
        del schema["type"]
        schema["$ref"] = PREFIX + name


def _fold_null(schema: JsonSchema) -> None:
    """Write "a string or null" as a list of two types. A reference has no type to list."""
    match schema.get("anyOf"):
        case [{"type": kind} as form, _]:
            del schema["anyOf"]
            schema |= form | schema | {"type": [kind, "null"]}


def _loosen_null_enums(component: JsonSchema, components: dict[str, JsonSchema]) -> None:
    """An enum that may be null is not listed as required, or Unity's client could not read the null."""
    for field, schema in component.get("properties", {}).items():
        if field in component.get("required", ()) and _words(schema.get("anyOf", [{}])[0], components):
            component["required"].remove(field)


def _title_null_objects(component: JsonSchema) -> None:
    """Without a title, the Python client would give such a field a type like `RulesInputBetsType0`."""
    for field, schema in component.get("properties", {}).items():
        if schema.get("type") == ["object", "null"]:
            schema["title"] = field.title()


def _words(schema: JsonSchema, components: dict[str, JsonSchema]) -> list[str]:
    """The values of an enum, or of the one that a schema refers to. Any other schema has none."""
    return list(components.get(schema.get("$ref", "").removeprefix(PREFIX), schema).get("enum", ()))

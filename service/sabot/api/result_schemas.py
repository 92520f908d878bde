"""The spec's schemas of results, made from their types.

The table games share their types, but not their phases and actions. So each game has its own copy of any
schema that holds one of those, as `PontoonPublicView` does.
"""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any, get_type_hints

import msgspec

from sabot.api.http.operations import Resource
from sabot.api.http.problems import Problem
from sabot.api.schemas.reading.fields import JsonSchema
from sabot.api.tokens.kinds import GAMES
from sabot.api.vocabularies import VOCABULARIES, Vocabularies, own_vocabularies

_PREFIX = "#/components/schemas/"
_REFERENCE = re.compile(rf'(?<="{_PREFIX})\w+')


def result_schemas(resources: Sequence[Resource]) -> tuple[dict[str, JsonSchema], dict[str, JsonSchema]]:
    """Each operation's result by the operation's name, and the components that those refer to."""
    operations = [operation for resource in resources for operation in resource.operations]
    types = [operation.result or get_type_hints(operation.view)["return"] for operation in operations]
    schemas, made = msgspec.json.schema_components(
        [*types, Problem], schema_hook=lambda message: {"type": "string"}, ref_template=_PREFIX + "{name}"
    )
    results = {operation.name: schema for operation, schema in zip(operations, schemas, strict=False)}
    shared = {name: _tidied(component) for name, component in made.items()} | _enums(VOCABULARIES)
    components = dict(shared)
    for game in GAMES:
        own = _enums(own_vocabularies(game))
        renamed = {name: game.title + name for name in _holding(shared, {*own})}
        # A listed action is the very schema that a request takes.
        components |= {
            renamed[name]: _renamed((shared | own)[name], renamed) for name in renamed if name != "Action"
        }
        for resource in resources:
            for operation in resource.operations if resource.tag == game.name else ():
                results[operation.name] = _renamed(results[operation.name], renamed)
    used = _reached_from([*results.values(), schemas[-1]], components) | {"SeatChange"}
    return results, {name: component for name, component in components.items() if name in used}


def _tidied(component: JsonSchema) -> Any:
    del component["title"]
    component.pop("additionalProperties", None)  # a result may gain fields
    for field, described in component.get("properties", {}).items():
        if described.pop("x-rule", False):  # its default is for requests; a result always has it
            described.pop("default", None)
            component["required"].append(field)
    return _with_typed_names(component)


def _with_typed_names(schema: Any) -> Any:
    """The same schema, with a type for each enum, and a reference for each name from a vocabulary."""
    if isinstance(schema, list):
        return [_with_typed_names(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    if vocabulary := schema.pop("x-vocabulary", None):
        del schema["type"]
        return schema | {"$ref": _PREFIX + vocabulary}
    typed = {"type": "string"} if "enum" in schema else {}
    return typed | {key: _with_typed_names(value) for key, value in schema.items()}


def _enums(vocabularies: Vocabularies) -> dict[str, JsonSchema]:
    return {
        name: {"type": "string", "description": description, "enum": sorted({*words})}
        for name, (description, words) in vocabularies.items()
    }


def _references(schema: object) -> set[str]:
    return set(_REFERENCE.findall(json.dumps(schema, default=str)))


def _holding(components: Mapping[str, JsonSchema], names: set[str]) -> list[str]:
    """These names, and every component that refers to one of them, however indirectly."""
    refer_to = {name: _references(component) for name, component in components.items()}
    while more := {name for name, others in refer_to.items() if others & names} - names:
        names = names | more
    return sorted(names)


def _reached_from(schemas: list[JsonSchema], components: Mapping[str, JsonSchema]) -> set[str]:
    names, more = set[str](), _references(schemas)
    while more:
        names |= more
        more = _references([components.get(name) for name in more]) - names
    return names


def _renamed(schema: JsonSchema, names: Mapping[str, str]) -> Any:
    return json.loads(_REFERENCE.sub(lambda name: names.get(name[0], name[0]), json.dumps(schema)))

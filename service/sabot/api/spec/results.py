"""The spec's schemas of results, made from their types.

The table games share their types, but not their phases and actions. So each game has its own copy of any
schema that holds one of those, as `PontoonPublicView` does.
"""

from collections.abc import Sequence
from typing import Any, get_type_hints

import msgspec

from sabot.api.http.operations import Resource
from sabot.api.http.problems import Problem
from sabot.api.schemas.reading.fields import JsonSchema
from sabot.api.spec.references import PREFIX, holding, reached_from, renamed
from sabot.api.spec.vocabularies import VOCABULARIES, Vocabularies, own_vocabularies
from sabot.api.tokens.kinds import GAMES

# Results that callers send back. Each has only the schema of the request, so a client has one type for both.
_SENT_BACK = {"Question", "QuestionBet", "TopicTally", *(f"{game.title}Action" for game in GAMES)}


def result_schemas(resources: Sequence[Resource]) -> tuple[dict[str, JsonSchema], dict[str, JsonSchema]]:
    """Each operation's result by the operation's name, and the components that those refer to."""
    operations = [operation for resource in resources for operation in resource.operations]
    types = [operation.result or get_type_hints(operation.view)["return"] for operation in operations]
    schemas, made = msgspec.json.schema_components(
        [*types, Problem], schema_hook=lambda message: {"type": "string"}, ref_template=PREFIX + "{name}"
    )
    results = {operation.name: schema for operation, schema in zip(operations, schemas, strict=False)}
    shared = {name: _tidied(component) for name, component in made.items()} | _enums(VOCABULARIES)
    components = dict(shared)
    for game in GAMES:
        own = _enums(own_vocabularies(game))
        names = {name: name if game.title in name else game.title + name for name in holding(shared, {*own})}
        components |= {names[name]: renamed((shared | own)[name], names) for name in names}
        for resource in resources:
            for operation in resource.operations if resource.tag == game.name else ():
                results[operation.name] = renamed(results[operation.name], names)
    used = reached_from([*results.values(), schemas[-1]], components) - _SENT_BACK
    return results, {name: component for name, component in components.items() if name in used}


def _tidied(component: JsonSchema) -> Any:
    del component["title"]
    component.pop("additionalProperties", None)  # a result may gain fields
    for field, described in component.get("properties", {}).items():
        described.pop("default", None)  # a field that has one is only left out
        if described.pop("x-rule", False):  # but a preset has every rule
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
        return schema | {"$ref": PREFIX + vocabulary}
    typed = {"type": "string"} if "enum" in schema else {}
    return typed | {key: _with_typed_names(value) for key, value in schema.items()}


def _enums(vocabularies: Vocabularies) -> dict[str, JsonSchema]:
    return {
        name: {"type": "string", "description": description, "enum": sorted({*words})}
        for name, (description, words) in vocabularies.items()
    }

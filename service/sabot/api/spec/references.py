"""The references between the spec's schemas."""

import json
import re
from collections.abc import Mapping
from typing import Any

from sabot.api.schemas.reading.fields import JsonSchema

NULL = {"type": "null"}  # beside a reference, it makes that optional
PREFIX = "#/components/schemas/"
_REFERENCE = re.compile(rf'(?<="{PREFIX})\w+')


def holding(components: Mapping[str, JsonSchema], names: set[str]) -> list[str]:
    """These names, and every component that refers to one of them, however indirectly."""
    refer_to = {name: _references(component) for name, component in components.items()}
    while more := {name for name, others in refer_to.items() if others & names} - names:
        names = names | more
    return sorted(names)


def reached_from(start: object, components: Mapping[str, JsonSchema]) -> set[str]:
    """The names of the components that `start` refers to, however indirectly."""
    names, more = set[str](), _references(start)
    while more:
        names |= more
        more = _references([components.get(name) for name in more]) - names
    return names


def renamed(schema: JsonSchema, names: Mapping[str, str]) -> Any:
    """The same schema, referring to these components by their new names."""
    return json.loads(_REFERENCE.sub(lambda name: names.get(name[0], name[0]), json.dumps(schema)))


def _references(schema: object) -> set[str]:
    return set(_REFERENCE.findall(json.dumps(schema, default=str)))

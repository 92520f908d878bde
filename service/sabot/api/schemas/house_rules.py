"""A request's `rules`. Its fields are derived from the game's own declaration of each rule."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from marshmallow import Schema, fields
from msgspec import inspect as types

from sabot.api.schemas.base import RequestSchema
from sabot.api.schemas.containers import Either, Named, nested
from sabot.api.schemas.fields import Amount, Choice, Count, flag
from sabot.core.house_rules import HouseRules

_fields_by_rules: dict[type[HouseRules], Either] = {}


def rules_field(presets: Mapping[str, HouseRules]) -> Either:
    """A preset's name, or an object that overrides one. The first preset is the default."""
    name, default = next(iter(presets.items()))
    if type(default) not in _fields_by_rules:  # one schema for each game, and so one name in the spec
        preset: dict[str, Any] = {
            "names": list(presets),
            "post_load": presets.get,
            "load_default": lambda: default,
        }
        overrides = {rule: _field(kind) for rule, (kind, _) in _declared(type(default)).items()}
        overrides["base"] = Choice(description=f"The preset to start from; `{name}` if left out.", **preset)
        schema = _schema(type(default), overrides, makes=lambda base, **changes: base.changed(**changes))
        description = f"A preset's name, or rules that override one. The default is `{name}`."
        _fields_by_rules[type(default)] = Either(
            Choice(**preset), nested(schema), description, load_default=lambda: default
        )
    return _fields_by_rules[type(default)]


def _declared(struct: type) -> dict[str, tuple[types.Type, bool]]:
    """The type of each of a struct's fields, and whether it is required."""
    info = types.type_info(struct)
    assert isinstance(info, types.StructType)
    return {field.name: (field.type, field.required) for field in info.fields}


def _field(kind: types.Type, **options: Any) -> fields.Field[Any]:
    match kind:
        case types.Metadata(type=inner, extra_json_schema=described, extra=bounds):
            return _field(
                inner, description=(described or {}).get("description", ""), **options, **bounds or {}
            )
        case types.UnionType(types=(inner, types.NoneType())):
            return _field(inner, allow_none=True, **options)
        case types.BoolType():
            return flag(**options)
        case types.IntType():
            return Count(**options)
        case types.DecimalType():
            return Amount(**options)
        case types.LiteralType(values=names):
            return Choice(map(str, names), **options)
        case types.StructType(cls=struct):
            return nested(_part_schema(struct), **options)
        case types.DictType(value_type=inner) if options.pop("or_one_for_all", False):
            return Either(_field(inner), Named(_field(inner)), **options)
        case types.DictType(value_type=inner):
            return Named(_field(inner), **options)
    raise TypeError(f"No request field is derived from {kind}.")


@cache
def _part_schema(struct: type) -> type[Schema]:
    parts = {name: _field(kind, required=required) for name, (kind, required) in _declared(struct).items()}
    return _schema(struct, parts, makes=struct)


def _schema(struct: type, declared: dict[str, fields.Field[Any]], makes: Any) -> type[Schema]:
    schema = RequestSchema.from_dict(declared, name=f"{struct.__name__}Input")
    schema.__doc__, schema.makes = struct.__doc__, makes  # type: ignore[attr-defined]
    return schema

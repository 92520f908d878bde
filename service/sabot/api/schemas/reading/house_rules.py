"""A request's `rules`. Its fields are derived from the game's own declaration of each rule."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from marshmallow import Schema, fields
from msgspec import inspect as types

from sabot.api.schemas.reading.base import RequestSchema
from sabot.api.schemas.reading.containers import Bulk, Either, Items, Named, OneOrMore
from sabot.api.schemas.reading.fields import Amount, Choice, Count, Text, flag, unlisted
from sabot.baccarat.hand import TABLE_WORDS, Winner
from sabot.core.cards import RANKS, SUITS
from sabot.core.house_rules import HouseRules
from sabot.core.names import Names

_LONGEST_TEXT = 60
# Names that people write in more ways than one.
_VOCABULARIES: dict[frozenset[Any], Names[Any]] = {
    frozenset(RANKS): Names(RANKS, {rank.lower(): rank for rank in RANKS} | {"10": "T"}),
    frozenset(SUITS): Names(
        SUITS,
        {
            name: suit
            for suit, names in zip(
                "SHDC", ("s ♠ spades", "h ♥ hearts", "d ♦ diamonds", "c ♣ clubs"), strict=True
            )
            for name in names.split()
        },
    ),
    frozenset(Winner): Names(map(str, Winner), synonyms=TABLE_WORDS),
}
_fields_by_rules: dict[type[HouseRules], Either] = {}


def _changed(base: HouseRules, name: HouseRules | None = None, **changes: Any) -> HouseRules:
    return (name or base).changed(**changes)


def rules_field(presets: Mapping[str, HouseRules]) -> Either:
    """The field for a game whose rules need nothing more than what is derived."""
    game = type(next(iter(presets.values())))
    if game not in _fields_by_rules:  # one schema for each game, and so one name in the spec
        name = unlisted(Choice(presets, post_load=presets.get))  # of a fetched preset
        _fields_by_rules[game] = new_rules_field(presets, _changed, name=name)
    return _fields_by_rules[game]


def new_rules_field(
    presets: Mapping[str, HouseRules], makes: Callable[..., Any], **own: fields.Field[Any]
) -> Either:
    """A preset's name, or an object that overrides one. The first preset is the default.

    `own` fields stand beside or in place of those that are derived.
    """
    name, default = next(iter(presets.items()))
    preset: dict[str, Any] = {"names": list(presets), "post_load": presets.get}
    game = type(default).__name__.removesuffix("Rules")
    base = Choice(
        description=f"The preset to start from; `{name}` if left out.",
        named=f"{game}PresetName",
        load_default=default,
        **preset,
    )
    overrides = {
        rule: _override(kind, [getattr(each, rule) for each in presets.values()])
        for rule, (kind, _) in _declared(type(default)).items()
    }
    return Either(
        Bulk(_schema(type(default), {"base": base} | overrides | own, makes)),
        Choice(**preset),
        "A preset's name is read too, and so is a whole preset as `GET /rules` gave it.",
        f"A preset, and any rules that override it. The default is `{name}`.",
        load_default=default,
    )


def _override(kind: types.Type, in_presets: list[Any]) -> fields.Field[Any]:
    """The field for one rule.

    Where a preset sets a limit that may be absent, null lifts it. The spec does not offer that null, so no
    generated client sends it for a rule that its caller left alone.
    """
    match kind:
        case types.Metadata(type=types.UnionType(includes_none=True)) if any(in_presets):
            return _field(kind, reads_null=True, allow_none=True)
    return _field(kind)


def _declared(struct: type) -> dict[str, tuple[types.Type, bool]]:
    """The type of each of a struct's fields, and whether it is required."""
    info = types.type_info(struct)
    assert isinstance(info, types.StructType)
    return {field.name: (field.type, field.required) for field in info.fields}


def _field(kind: types.Type, **options: Any) -> fields.Field[Any]:
    match kind:
        case types.Metadata(type=inner, extra_json_schema=described, extra=bounds):
            text = (
                {"description": described["description"]} if described and "description" in described else {}
            )
            return _field(inner, **options, **text, **bounds or {})
        case types.UnionType(types=(inner, types.NoneType())):
            return _field(inner, **options)
        case types.BoolType():
            return flag(**options)
        case types.IntType():
            return Count(options.pop("description", ""), **options)
        case types.DecimalType():
            return Amount(**options)
        case types.LiteralType(values=names):
            return Choice(_VOCABULARIES.get(frozenset(names)) or map(str, names), **options)
        case types.StrType():
            return Text(most=_LONGEST_TEXT, **options)
        case types.VarTupleType(item_type=inner):
            description, most, least = (
                options.pop("description", ""),
                options.pop("most"),
                options.pop("least"),
            )
            if options.pop("or_one", False):
                return OneOrMore(_field(inner), description, most, **options)
            return Items(_field(inner), description, most, least, post_load=tuple, **options)
        case types.StructType(cls=struct):
            return Bulk(part_schema(struct), **options)
        case types.DictType(value_type=inner) if options.pop("or_one_for_all", False):
            return Either(
                Named(_field(inner)),
                _field(inner),
                "One figure is read too, for every winning tier.",
                **options,
            )
        case types.DictType(value_type=inner):
            return Named(_field(inner), **options)
    raise TypeError(f"No request field is derived from {kind}.")


@cache
def part_schema(struct: type) -> type[Schema]:
    """The schema of a struct within the rules."""
    parts = {name: _field(kind, required=required) for name, (kind, required) in _declared(struct).items()}
    return _schema(struct, parts, makes=struct)


def _schema(struct: type, declared: dict[str, fields.Field[Any]], makes: Any) -> type[Schema]:
    schema = RequestSchema.from_dict(declared, name=f"{struct.__name__}Input")
    schema.__doc__, schema.makes = struct.__doc__, makes  # type: ignore[attr-defined]
    return schema

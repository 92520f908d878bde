"""Tokens store fields by name, so a new name, type or default for one must be noticed."""

import json

import msgspec
import pytest

from sabot.banking.table import BanqueTable, CheminTable
from sabot.core.shoe import Shoe
from sabot.pontoon.table import PontoonTable
from tests.support import DATA

STATES = {"shoe": Shoe, "chemin-de-fer": CheminTable, "banque": BanqueTable, "pontoon": PontoonTable}


def shape(kind):
    """A type as the token stores it, with no class names and no descriptions."""
    match kind:
        case msgspec.inspect.Metadata():
            return shape(kind.type)
        case msgspec.inspect.StructType():
            return {field.encode_name + default_of(field): shape(field.type) for field in kind.fields}
        case msgspec.inspect.UnionType():
            return ["one of", *map(shape, kind.types)]
        case msgspec.inspect.TupleType():
            return ["tuple", *map(shape, kind.item_types)]
        case msgspec.inspect.CollectionType():
            return ["list", shape(kind.item_type)]
        case msgspec.inspect.DictType():
            return ["map", shape(kind.key_type), shape(kind.value_type)]
        case msgspec.inspect.EnumType():
            return " | ".join(sorted(kind.cls))
        case msgspec.inspect.LiteralType():
            return " | ".join(kind.values)
    return type(kind).__name__.removesuffix("Type").lower()


def default_of(field):
    if field.required:
        return ""
    default = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
    return " = " + msgspec.json.encode(default).decode()


@pytest.mark.parametrize("kind", STATES)
def test_the_stored_shape_is_the_released_one(kind):
    released = json.loads((DATA / "stored" / "v1.json").read_text())
    assert shape(msgspec.inspect.type_info(STATES[kind])) == released[kind]

"""What each kind of token stores. `python -m tests.stored` writes the snapshots of the present versions."""

import json

import msgspec

from sabot.api.tokens.kinds import SHOE, TABLES
from tests.support import DATA

STORED = DATA / "stored"


def shape_of(state):
    return shape(msgspec.inspect.type_info(state))


def shape(kind):
    """A type as the token stores it, with no class names and no descriptions."""
    match kind:
        case msgspec.inspect.Metadata():
            return shape(kind.type)
        case msgspec.inspect.StructType():
            return {
                field.encode_name: {"type": shape(field.type), **default_of(field)} for field in kind.fields
            }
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
        return {}
    default = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
    return {"default": msgspec.json.encode(default).decode()}


def write(path, state):
    fields = (f" {json.dumps(name)}: {json.dumps(field)}" for name, field in shape_of(state).items())
    path.write_text("{\n" + ",\n".join(fields) + "\n}\n")


if __name__ == "__main__":
    for kind in SHOE, *TABLES.values():
        write(STORED / f"{kind.name}-v{kind.version}.json", kind.state)

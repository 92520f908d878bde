"""Tokens store fields by name. A released field keeps its name and type, and a new one needs a default."""

import json

import msgspec
import pytest

from sabot.api.tokens.kinds import SHOE, TABLES
from tests.stored import STORED, shape_of

KINDS = {kind.name: kind for kind in (SHOE, *TABLES.values())}


def breaks(released, present, path=""):
    """Each place at which what was stored in the `released` shape would not be read as it was."""
    if isinstance(released, list) and isinstance(present, list) and len(released) == len(present):
        return [place for old, new in zip(released, present, strict=True) for place in breaks(old, new, path)]
    if not (isinstance(released, dict) and isinstance(present, dict)):
        return [] if released == present else [path]
    found = [f"{path}/{name}" for name in present.keys() - released.keys() if "default" not in present[name]]
    for name, old in released.items():
        new = present.get(name, {})
        found += breaks(old["type"], new.get("type"), f"{path}/{name}")
        found += [f"{path}/{name}"] if "default" in old and old["default"] != new.get("default") else []
    return found


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_what_this_version_has_stored_is_read_as_it_was(kind):
    released = json.loads((STORED / f"{kind.name}-v{kind.version}.json").read_text())
    assert breaks(released, shape_of(kind.state)) == [], (
        "Add an upgrade step, and run `python -m tests.stored`."
    )


def test_a_renamed_retyped_or_required_field_is_a_break_and_an_optional_one_is_not():
    def changed(*fields):
        return breaks(
            shape_of(msgspec.defstruct("Old", [("a", int, 1)])), shape_of(msgspec.defstruct("New", fields))
        )

    assert changed(("a", int, 1), ("b", int, 1)) == []
    assert all(
        [
            changed(("b", int, 1)),
            changed(("a", str, 1)),
            changed(("a", int, 2)),
            changed(("b", int), ("a", int, 1)),
        ]
    )

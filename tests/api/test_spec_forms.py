"""The spec gives each field one form, which generators can compile and the server accepts."""

import json
import re
from decimal import Decimal

import jsonschema_rs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from marshmallow import fields

from sabot.api.app import OPERATIONS, openapi
from sabot.api.schemas.reading.fields import Amount, Token
from sabot.api.tokens.kinds import GAMES
from tests.support import api

SPEC = openapi()
SCHEMAS = SPEC["components"]["schemas"]
BODIES = {
    each["operationId"]: each["requestBody"]["content"]["application/json"]
    for path in SPEC["paths"].values()
    for each in path.values()
    if "application/json" in each.get("requestBody", {}).get("content", {})
}
COUP = {"player": "KH 6C", "banker": "4D 3S", "bets": [{"on": "banker", "stake": "100"}]}


def parts(schema):
    yield schema
    for part in schema.get("items"), schema.get("additionalProperties"), *schema.get("anyOf", ()):
        if isinstance(part, dict):
            yield from parts(part)


def resolved(schema):
    schema = schema.get("anyOf", [schema])[0]
    return SCHEMAS[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema


def may_be_null(schema):
    return {"type": "null"} in schema.get("anyOf", ()) or "null" in schema.get("type", ())


def leaves(field, schema, name):
    """Each field within this one that holds no object, with its name and its schema in the spec."""
    schema, form = resolved(schema), getattr(field, "form", None)
    if isinstance(field, fields.Nested):
        for key, described in schema["properties"].items():
            yield from leaves(field.schema.fields[key], described, f"{type(field.schema).__name__}.{key}")
    elif isinstance(field, fields.List):
        yield from leaves(field.inner, schema["items"], name)
    elif isinstance(field, fields.Dict) and field.value_field:
        yield from leaves(field.value_field, schema["additionalProperties"], name)
    elif isinstance(form, fields.Nested | fields.List | fields.Dict):
        yield from leaves(form, schema, name)
    elif "type" in schema and "object" not in schema["type"] and not isinstance(field, Token):
        yield name, (field, schema)


LEAVES = {
    name: leaf
    for operation, body in BODIES.items()
    for name, leaf in leaves(fields.Nested(OPERATIONS[operation].schema), body["schema"], operation)
}
# Fields of one class and one schema read alike.
DISTINCT = {
    (type(field), json.dumps(schema | {"description": ""})): name for name, (field, schema) in LEAVES.items()
}


def allowed_by(schema):
    kind = schema["type"] if isinstance(schema["type"], str) else schema["type"][0]
    if "enum" in schema:
        return st.sampled_from(schema["enum"])
    if "pattern" in schema:
        return st.from_regex(schema["pattern"], fullmatch=True)
    if kind == "string":
        return st.text(min_size=schema.get("minLength", 0), max_size=schema.get("maxLength"))
    if kind == "integer":
        return st.integers(schema["minimum"], schema["maximum"])
    if kind == "array":
        item = allowed_by(schema["items"]) | (st.none() if may_be_null(schema["items"]) else st.nothing())
        return st.lists(item, min_size=schema["minItems"], max_size=schema["maxItems"])
    return st.booleans()


@pytest.mark.parametrize("name", SCHEMAS)
def test_no_field_is_a_union_an_unnamed_enum_or_a_number_with_no_format(name):
    for described in SCHEMAS[name].get("properties", {}).values():
        for part in parts(described):
            assert not part.keys() & {"enum", "oneOf", "allOf", "const", "default", "properties"}
            assert [*map(list, part.get("anyOf", ()))] in ([], [["$ref"], ["type"]])
            kinds = (
                {part["type"]} if isinstance(part.get("type"), str) else {*part.get("type", ())} - {"null"}
            )
            assert len(kinds) <= 1
            if kinds & {"integer", "number"}:
                assert part.get("maximum", 0) < 2 ** {"int32": 31, "int64": 53, "double": 53}[part["format"]]


@pytest.mark.parametrize("operation", BODIES)
def test_each_example_is_in_the_specs_own_forms(operation):
    schema = BODIES[operation]["schema"] | {"components": SPEC["components"]}
    jsonschema_rs.Draft202012Validator(schema).validate(BODIES[operation]["example"])


@pytest.mark.parametrize("name", DISTINCT.values())
@settings(max_examples=25)
@given(data=st.data())
def test_a_field_reads_whatever_the_spec_allows(name, data):
    field, schema = LEAVES[name]
    assert field.deserialize(data.draw(allowed_by(schema))) is not None or name.endswith(
        "StrategyRequest.decks"
    )


@pytest.mark.parametrize("name", [name for name in DISTINCT.values() if isinstance(LEAVES[name][0], Amount)])
def test_an_amounts_pattern_has_its_bounds_and_no_more(name):
    field, schema = LEAVES[name]
    step = Decimal(1).scaleb(-field.decimals)
    for amount, is_allowed in {
        field.least: True,
        field.most: True,
        field.least - step: False,
        field.most + 1: False,
    }.items():
        assert bool(re.search(schema["pattern"], f"{amount:f}")) == is_allowed, amount


def with_every_null(schema, value):
    """The value, with null for each field that is not set, wherever the spec allows that."""
    schema = resolved(schema)
    if isinstance(value, list):
        return [with_every_null(schema["items"], item) for item in value]
    if "properties" not in schema:
        return value
    unset = {name: None for name, described in schema["properties"].items() if may_be_null(described)}
    return unset | {name: with_every_null(schema["properties"][name], each) for name, each in value.items()}


@pytest.mark.parametrize("operation", BODIES)
def test_null_for_a_field_that_is_not_set_changes_no_request(operation):
    body, schema = BODIES[operation], OPERATIONS[operation].schema
    sent = with_every_null(body["schema"], body["example"])
    assert schema.load(sent) == schema.load(body["example"])


@pytest.mark.parametrize(
    ("game", "base"),
    [("baccarat", name) for name in api.get("/baccarat/rules")["names"]]
    + [(game.name, name) for game in GAMES for name in game.presets],
)
def test_null_for_a_rule_that_is_not_set_changes_no_preset(game, base):
    operation = {"baccarat": "settle_coup"}.get(game, f"settle_{game.replace('-', '_')}")
    field, body = OPERATIONS[operation].schema.fields["rules"], resolved(BODIES[operation]["schema"])
    sent = with_every_null(body["properties"]["rules"], {"base": base})
    assert len(sent) > 5
    assert field.deserialize(sent) is field.deserialize(base)


def test_every_optional_flag_or_count_that_could_be_zero_may_be_null():
    """Unity's client would send false for such a flag, and could not send such a 0."""
    for name, (field, schema) in LEAVES.items():
        if isinstance(field.parent, fields.Field) or field.parent is None or field.required:
            continue
        if "boolean" in schema["type"] or schema.get("minimum") == 0:
            assert may_be_null(schema), name


@pytest.mark.parametrize(
    ("base", "rule"), [("casino", "max_hands"), ("home", "max_stake"), ("british", "two_decks_from_seats")]
)
def test_null_still_lifts_a_presets_limit_though_the_spec_does_not_offer_it(base, rule):
    field = OPERATIONS["settle_pontoon"].schema.fields["rules"]
    assert getattr(field.deserialize(base), rule)
    assert getattr(field.deserialize({"base": base, rule: None}), rule) is None
    assert not may_be_null(SCHEMAS["PontoonRulesInput"]["properties"][rule])


def test_null_is_still_refused_for_a_required_field_and_for_a_token():
    assert (
        api.refused("/baccarat/settle", **COUP | {"bets": [{"on": "banker", "stake": None}]})[1]
        == "/bets/0/stake"
    )
    assert api.refused("/baccarat/settle", **COUP | {"player": None})[1] == "/player"
    assert api.refused("/baccarat/deal", shoe=None)[1] == "/shoe"


def test_a_full_tables_answer_can_be_sent_as_steps():
    (item,) = api("/training/drills", kind="table", count=1, seed="steps")["items"]
    expected = api("/training/mark", answers=[item])["results"][0]["expected"]
    steps = [{"action": "announce", "seat": None, "on": None, "amount": None}]
    steps += [step | {"seat": str(step["seat"])} for step in expected]
    assert api("/training/mark", answers=[item | {"answer": None, "steps": steps}])["score"] == 1
    assert api("/training/mark", answers=[item | {"steps": steps[:-1]}])["score"] == 0
    assert (
        api.refused("/training/mark", answers=[item | {"answer": "0", "steps": steps}])[1]
        == "/answers/0/steps"
    )

"""A request schema is a marshmallow schema, and a house rule needs no field of its own."""

from decimal import Decimal
from typing import Annotated

import pytest
from marshmallow import ValidationError, fields, validate, validates_schema
from msgspec.structs import asdict

from sabot.api.app import OPERATIONS
from sabot.api.schemas.reading.base import RequestSchema, field_errors
from sabot.api.schemas.reading.containers import Bulk
from sabot.api.schemas.reading.fields import Count
from sabot.api.schemas.reading.house_rules import rules_field
from sabot.api.tokens.kinds import GAMES
from sabot.core.descriptions import rule
from sabot.core.errors import RuleError
from sabot.pontoon.rules import HOME, PontoonRules
from tests.support import api


def pointers(load, sent):
    with pytest.raises(ValidationError) as refusal:
        load(sent)
    return [error.pointer for error in field_errors(refusal.value.messages)]


class Span(RequestSchema):
    low = fields.Integer(validate=validate.Range(0, 5), required=True)
    high = Count("", 0, 99, validate=validate.NoneOf([13]), load_default=9)

    @validates_schema
    def check_order(self, values, **_):
        if values["low"] > values["high"]:
            raise ValidationError("Out of order.", "high")


@pytest.mark.parametrize(
    ("sent", "at"),
    [({"low": 50}, "/low"), ({"low": 1, "high": 13}, "/high"), ({"low": 4, "high": 3}, "/high"), ([], "")],
)
def test_the_librarys_validators_and_hooks_run(sent, at):
    assert pointers(Span().load, sent) == [at]
    assert Span().load({"low": 5}) == {"low": 5, "high": 9}


def test_a_misspelt_field_comes_before_the_one_that_it_leaves_missing():
    assert pointers(Span().load, {"lwo": 1}) == ["/lwo", "/low"]


@pytest.mark.parametrize(
    "operation", [each for each in OPERATIONS.values() if each.bulk], ids=lambda each: each.name
)
def test_a_request_that_is_read_in_bulk_loads_as_its_schema_would_load_it(operation, monkeypatch):
    sent = operation.example() if callable(operation.example) else operation.example
    loaded, bulk = operation.schema.load(sent), Bulk(operation.schema_class)
    monkeypatch.setattr(RequestSchema, "load", None)
    assert bulk.read(sent) == loaded


def test_a_new_house_rule_is_one_field():
    class Tipping(PontoonRules, frozen=True):
        tip: Annotated[Decimal | None, rule("What the winner tips.", most=Decimal(5))] = None

    read = rules_field({"plain": Tipping()}).deserialize
    assert (read({"tip": "2.5"}).tip, read({"tip": None}).tip, read("Plain").tip) == (
        Decimal("2.5"),
        None,
        None,
    )
    assert pointers(read, {"tip": 6}) == ["/tip"]


def test_a_preset_and_a_request_obey_the_same_checks():
    with pytest.raises(RuleError):
        HOME.changed(buy_min=3)
    assert api.refused("/pontoon/strategy", rules={"buy_min": 3})[1] == "/rules/buy_min"
    for presets in (game.presets for game in GAMES):
        for preset in presets.values():
            assert rules_field(presets).deserialize(asdict(preset)) == preset

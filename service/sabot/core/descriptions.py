"""Annotations that describe a field, for readers of the code and of the OpenAPI spec."""

from msgspec import Meta

# A whole number that may need 64 bits. The spec gives the others 32.
LONG = Meta(extra_json_schema={"format": "int64"})


def doc(description: str) -> Meta:
    """Describe a result's field."""
    return Meta(description=description)


def one_of(vocabulary: str) -> Meta:
    """Mark a field whose values come from a named list. api/spec/vocabularies.py has the lists."""
    return Meta(extra_json_schema={"x-vocabulary": vocabulary})


def bounds(**limits: object) -> Meta:
    """Set the bounds of a value inside a house rule, with the same keywords as `rule`."""
    return Meta(extra=limits)


def rule(description: str, **bounds: object) -> Meta:
    """Describe a house rule. Its request field follows from its type, this text and its bounds.

    A whole number needs `least` and `most`. An amount may have those, `decimals`, and a `hint` for any
    refusal.
    """
    return Meta(description=description, extra=bounds, extra_json_schema={"x-rule": True})

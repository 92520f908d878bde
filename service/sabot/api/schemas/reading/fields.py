"""Fields for Sabot's own values.

Each reads with a function of the rules, and lists its forms for the spec.
"""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Any, TypeVar

from marshmallow import fields

from sabot.api.schemas.reading.base import refusal, reword
from sabot.api.tokens.kinds import TokenKind, open_token
from sabot.core.cards import MAX_CARDS, MAX_DECKS, Card, Cards, read_card, read_cards
from sabot.core.errors import RuleError, invalid
from sabot.core.messages import Message
from sabot.core.money import DECIMALS, MAX_AMOUNT, SMALLEST_AMOUNT, Label, read_amount, read_count
from sabot.core.names import Names

T = TypeVar("T")
JsonSchema = dict[str, Any]

_SURROGATE = re.compile("[\ud800-\udfff]")
_MAX_LABEL = 2**53 - 1  # the largest whole number that JavaScript keeps


def described(description: str) -> dict[str, str]:
    """A field's `metadata`."""
    return {"description": description} if description else {}


class Value(fields.Field[T]):
    """One of Sabot's own values. `forms` are the JSON Schemas, or the fields, of the ways to send it."""

    forms: Sequence[JsonSchema | fields.Field[Any]] = ({"type": "string"},)

    def __init__(self, description: str = "", **options: Any) -> None:
        super().__init__(metadata=described(description), **options)
        reword(self)

    def read(self, value: Any) -> T:
        """The value that was sent, or a RuleError."""
        raise NotImplementedError

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> T:
        try:
            return self.read(value)
        except RuleError as error:
            raise refusal(error) from None


class Text(Value[str]):
    """A seed or a name."""

    def __init__(self, description: str = "", most: int = 256, least: int = 1, **options: Any) -> None:
        super().__init__(description, **options)
        self.least, self.most = least, most
        self.forms = [{"type": "string", "minLength": least, "maxLength": most}]

    def read(self, value: Any) -> str:
        if not isinstance(value, str) or not self.least <= len(value) <= self.most:
            raise invalid(Message("expected_text", least=self.least, most=self.most, sent=value))
        if _SURROGATE.search(value):
            raise invalid(Message("half_a_surrogate"))
        return value


class TextOrNumber(Value[Label]):
    """A name of the caller's choosing, which comes back as it was sent."""

    _text = Text()
    forms = (_text, {"type": "integer", "minimum": -_MAX_LABEL, "maximum": _MAX_LABEL})

    def read(self, value: Any) -> Label:
        return value if type(value) is int and abs(value) <= _MAX_LABEL else self._text.read(value)


class Count(Value[int]):
    """A whole number within bounds."""

    def __init__(self, description: str, least: int, most: int, **options: Any) -> None:
        super().__init__(description, **options)
        self.least, self.most = least, most
        self.forms = [{"type": "integer", "minimum": least, "maximum": most}]

    def read(self, value: Any) -> int:
        return read_count(value, self.least, self.most)


class Choice(Value[Any]):
    """One of some names, as people type it. They are `named` if the spec lists them as a vocabulary."""

    def __init__(
        self, names: Names[Any] | Iterable[str], description: str = "", named: str = "", **options: Any
    ) -> None:
        super().__init__(description, **options)
        self.names = names if isinstance(names, Names) else Names(names)
        # Generators of clients refuse two names that differ only in case.
        listed = [
            name
            for name in self.names.spellings
            if name == name.upper() or name.upper() not in self.names.spellings
        ]
        self.forms = [
            {"$ref": f"#/components/schemas/{named}"} if named else {"type": "string", "enum": listed}
        ]

    def read(self, value: Any) -> Any:
        return (type(value) is str and self.names.spellings.get(value)) or self.names.read(
            str(value) if type(value) is int and str(value) in self.names.spellings else value  # a rank
        )


class Amount(Value[Decimal]):
    """An exact decimal, sent as a string or a JSON number. `hint` is added to any refusal."""

    def __init__(
        self,
        description: str = "",
        least: Decimal = SMALLEST_AMOUNT,
        most: Decimal = MAX_AMOUNT,
        decimals: int = DECIMALS,
        hint: Message | None = None,
        **options: Any,
    ) -> None:
        super().__init__(description, **options)
        self.least, self.most, self.decimals, self.hint = least, most, decimals, hint
        text = {"type": "string", "pattern": rf"^{'-?' * (least < 0)}[0-9]+(\.[0-9]{{1,{decimals}}})?$"}
        lowest = {"exclusiveMinimum": 0} if least > 0 else {"minimum": int(least)}
        self.forms = [text, {"type": "number", **lowest, "maximum": float(most)}]

    def read(self, value: Any) -> Decimal:
        try:
            return read_amount(value, self.least, self.most, self.decimals)
        except RuleError as error:
            raise (invalid(error.detail + self.hint) if self.hint else error) from None


class CardList(Value[Cards]):
    """Cards, as a list or as one string split by spaces or commas."""

    card_forms: Sequence[JsonSchema] = ({"type": "string"}, {"type": "integer", "minimum": 1, "maximum": 10})

    def __init__(self, description: str = "", least: int = 0, most: int = MAX_CARDS, **options: Any) -> None:
        super().__init__(description, **options)
        self.least, self.most = least, most
        listed = {"type": "array", "items": {"anyOf": self.card_forms}, "minItems": least, "maxItems": most}
        self.forms = [{"type": "string"}, listed]

    def read(self, value: Any) -> Cards:
        return read_cards(value, self.least, self.most)


class OneCard(Value[Card]):
    """A single card."""

    def read(self, value: Any) -> Card:
        return read_card(value)


class Token(Value[Any]):
    """A token of one of some kinds, opened."""

    def __init__(self, kinds: Sequence[TokenKind[Any]], description: str, **options: Any) -> None:
        # An app that has lost its token sends null, and must not be dealt a new shoe in its place.
        null = Message("null_token")
        super().__init__(description, allow_none=False, error_messages={"null": [null]}, **options)
        self.kinds = kinds

    def read(self, value: Any) -> Any:
        if not isinstance(value, str):
            raise invalid(Message("expected_token", sent=value))
        return open_token(value, self.kinds)


def flag(description: str, **options: Any) -> fields.Boolean:
    """True or false, and no word for either."""
    as_text: dict[str, Any] = {
        "truthy": {"True"},
        "falsy": {"False"},
        "pre_load": lambda sent: sent if sent is None else repr(sent),
    }  # 1 == True
    field = fields.Boolean(metadata=described(description), **as_text | options)
    reword(field, Message("expected_flag"))
    return field


def deck_count(description: str = "How many decks the shoe holds.", **options: Any) -> Count:
    """A number of decks."""
    return Count(description, 1, MAX_DECKS, **options)

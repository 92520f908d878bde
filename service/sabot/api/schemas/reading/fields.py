"""Fields for Sabot's own values.

Each reads with a function of the rules, and gives the spec one form, which generated clients send.
"""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Any

from marshmallow import fields

from sabot.api.schemas.reading.amount_pattern import amount_pattern
from sabot.api.schemas.reading.base import refusal, reword
from sabot.api.tokens.kinds import TokenKind, open_token
from sabot.core.cards import MAX_CARDS, MAX_DECKS, RANKS, SUITS, Card, Cards, read_card, read_cards
from sabot.core.errors import RuleError, invalid
from sabot.core.messages import Message
from sabot.core.money import DECIMALS, MAX_AMOUNT, SMALLEST_AMOUNT, Label, plain, read_amount, read_count
from sabot.core.names import Names

JsonSchema = dict[str, Any]

_SURROGATE = re.compile("[\ud800-\udfff]")
_CARD = {"type": "string", "pattern": f"^[{RANKS}][{SUITS}]?$"}
_MAX_LABEL = 2**53 - 1  # the largest whole number that JavaScript keeps


def described(description: str) -> dict[str, str]:
    """A field's `metadata`."""
    return {"description": description} if description else {}


def string_among(words: Iterable[object]) -> JsonSchema:
    """The form of a string that is one of these words, for where an enum would not suit generated clients."""
    return {"type": "string", "pattern": f"^({'|'.join(map(str, words))})$"}


class Value[T](fields.Field[T]):
    """One of Sabot's own values. `reads_null` says that null is not the same as leaving it out."""

    # Its one form in the spec: a JSON Schema, a field that has that form, or None to stay out of the spec.
    form: JsonSchema | fields.Field[Any] | None = {"type": "string"}
    also = ""  # what its description adds, such as the other spellings that are read

    def __init__(self, description: str = "", reads_null: bool = False, **options: Any) -> None:
        super().__init__(metadata=described(description), **options)
        self.reads_null = reads_null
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
        self.form = {"type": "string", "minLength": least, "maxLength": most}

    def read(self, value: Any) -> str:
        if not isinstance(value, str) or not self.least <= len(value) <= self.most:
            raise invalid(Message("expected_text", least=self.least, most=self.most, sent=value))
        if _SURROGATE.search(value):
            raise invalid(Message("half_a_surrogate"))
        return value


class TextOrNumber(Value[Label]):
    """A name of the caller's choosing, which comes back as it was sent."""

    _text = Text()
    form: JsonSchema | fields.Field[Any] = _text
    also = "A whole number is read too."

    def read(self, value: Any) -> Label:
        return value if type(value) is int and abs(value) <= _MAX_LABEL else self._text.read(value)


class Count(Value[int]):
    """A whole number within bounds."""

    def __init__(self, description: str, least: int, most: int, **options: Any) -> None:
        super().__init__(description, **options)
        self.least, self.most = least, most
        self.form = {"type": "integer", "minimum": least, "maximum": most}

    def read(self, value: Any) -> int:
        return read_count(value, self.least, self.most)


class Choice(Value[Any]):
    """One of some names, as people type it. The spec calls their enum `named`, if that is given."""

    def __init__(
        self, names: Names[Any] | Iterable[str], description: str = "", named: str = "", **options: Any
    ) -> None:
        super().__init__(description, **options)
        self.names = names if isinstance(names, Names) else Names(names)
        listed = list(dict.fromkeys(map(str, self.names.spellings.values())))
        self.form = {"type": "string", "enum": listed} | ({"title": named} if named else {})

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
        self.form = {"type": "string", "pattern": amount_pattern(least, most, decimals)}
        lowest = "Above 0 and up" if least == SMALLEST_AMOUNT else f"From {plain(least)}"
        self.also = f"{lowest} to {plain(most)}, with at most {decimals} decimals. A number is read too."

    def read(self, value: Any) -> Decimal:
        try:
            return read_amount(value, self.least, self.most, self.decimals)
        except RuleError as error:
            raise (invalid(error.detail + self.hint) if self.hint else error) from None


class CardList(Value[Cards]):
    """Cards, as a list or as one string split by spaces or commas."""

    card_form: JsonSchema = _CARD
    also = "One string of cards, such as `10d 9♥ K`, is read too."

    def __init__(self, description: str = "", least: int = 0, most: int = MAX_CARDS, **options: Any) -> None:
        super().__init__(description, **options)
        self.least, self.most = least, most
        self.form = {"type": "array", "items": self.card_form, "minItems": least, "maxItems": most}

    def read(self, value: Any) -> Cards:
        return read_cards(value, self.least, self.most)


class OneCard(Value[Card]):
    """A single card."""

    form, also = _CARD, "Other spellings, such as `10d` and `9♥`, are read too."

    def read(self, value: Any) -> Card:
        return read_card(value)


class Token(Value[Any]):
    """A token of one of some kinds, opened."""

    def __init__(self, kinds: Sequence[TokenKind[Any]], description: str, **options: Any) -> None:
        # An app that has lost its token sends null, and must not be dealt a new shoe in its place.
        null = Message("null_token")
        super().__init__(
            description, reads_null=True, allow_none=False, error_messages={"null": [null]}, **options
        )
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
        "pre_load": repr,  # as 1 == True
    }
    field = fields.Boolean(metadata=described(description), **as_text | options)
    reword(field, Message("expected_flag"))
    return field


def deck_count(description: str = "How many decks the shoe holds.", **options: Any) -> Count:
    """A number of decks."""
    return Count(description, 1, MAX_DECKS, **options)


def unlisted[T](field: Value[T]) -> Value[T]:
    """The same field, which is read but is not in the spec. Its owner's description names it."""
    field.form = None
    return field

"""Fields for single values: names, numbers, amounts and cards."""

import re
from collections.abc import Iterable, Mapping
from decimal import Context, Decimal
from typing import Any

from marshmallow import ValidationError

from sabot.api.names import in_english, plain_name, suggest
from sabot.api.schema import Describe, Input, JsonSchema, Nested, OneOf, Request, check_length
from sabot.core.cards import MAX_CARDS, MAX_DECKS, Card, Cards, parse_card
from sabot.core.errors import quote
from sabot.core.money import MAX_AMOUNT, ONE, SMALLEST_AMOUNT, ZERO, Label, plain

_PLAIN_AMOUNT = re.compile(r"[0-9]{1,13}(\.[0-9]{1,8})?")
_NUMBER = re.compile(r"[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]{1,9})?")
_SURROGATE = re.compile("[\ud800-\udfff]")
_LENIENT = Context(prec=60, traps=[])
_MAX_LABEL = 2**53 - 1  # the largest whole number that JavaScript keeps


class Text(Input[str]):
    def __init__(self, description: str, most: int = 256, least: int = 1, **options: Any) -> None:
        super().__init__(description, **options)
        self.least, self.most = least, most

    def read(self, value: Any) -> str:
        if not isinstance(value, str):
            raise ValidationError(f"Expected text, not {quote(value)}.")
        check_length(len(value), self.least, self.most, "characters")
        if _SURROGATE.search(value):
            raise ValidationError("This text holds half of a surrogate pair, which is not Unicode.")
        return value

    def json_schema(self, describe: Describe) -> JsonSchema:
        return {"type": "string", "minLength": self.least, "maxLength": self.most}


class TextOrNumber(Input[Label]):
    """A name of the caller's choosing, which comes back as it was sent."""

    _text = Text("")

    def read(self, value: Any) -> Label:
        return value if type(value) is int and abs(value) <= _MAX_LABEL else self._text.read(value)

    def json_schema(self, describe: Describe) -> JsonSchema:
        number = {"type": "integer", "minimum": -_MAX_LABEL, "maximum": _MAX_LABEL}
        return {"anyOf": [describe(self._text), number]}


class Flag(Input[bool]):
    def read(self, value: Any) -> bool:
        if not isinstance(value, bool):
            raise ValidationError(f"Expected true or false, not {quote(value)}.")
        return value

    def json_schema(self, describe: Describe) -> JsonSchema:
        return {"type": "boolean"}


class Count(Input[int]):
    def __init__(self, description: str, least: int, most: int, **options: Any) -> None:
        super().__init__(description, **options)
        self.least, self.most = least, most

    def read(self, value: Any) -> int:
        number = value if type(value) is int else _number(value)
        if number is None or not self.least <= number <= self.most or number != int(number):
            raise ValidationError(
                f"Expected a whole number from {self.least:,} to {self.most:,}, not {quote(value)}."
            )
        return int(number)

    def json_schema(self, describe: Describe) -> JsonSchema:
        return {"type": "integer", "minimum": self.least, "maximum": self.most}


class Decks(Count):
    def __init__(self, description: str = "How many decks the shoe holds.", **options: Any) -> None:
        super().__init__(description, 1, MAX_DECKS, **options)


class Choice(Input[Any]):
    """One of some names, as people type it. Punto, banco and égalité stand for Player, Banker and Tie."""

    def __init__(
        self,
        choices: Mapping[str, Any] | Iterable[str],
        description: str = "",
        aliases: Mapping[str, str] | None = None,
        offered: Iterable[str] = (),
        **options: Any,
    ) -> None:
        super().__init__(description, **options)
        self.choices = (
            dict(choices) if isinstance(choices, Mapping) else {str(each): each for each in choices}
        )
        self._offered = list(offered) or self.choices
        self._spellings = self.choices | {
            alias: self.choices[name] for alias, name in (aliases or {}).items()
        }

    def read(self, value: Any) -> Any:
        name = value if isinstance(value, str) else ""
        if name not in self._spellings:
            name = plain_name(name)
            name = name if name in self._spellings else in_english(name)
            if name not in self._spellings:
                raise ValidationError(f"{quote(value)} is not known. {suggest(name, self._offered)}")
        return self._spellings[name]

    def json_schema(self, describe: Describe) -> JsonSchema:
        return {"type": "string", "enum": list(self._spellings)}


class HouseRules(OneOf):
    """A preset's name, or an object that overrides one. The first preset is the default."""

    def __init__(self, presets: Mapping[str, Any], overrides: Request, **options: Any) -> None:
        name, rules = next(iter(presets.items()))
        description = f"A preset's name, or rules that override one. The default is `{name}`."
        options.setdefault("load_default", rules)
        super().__init__(Choice(presets), dict, Nested(overrides), description, **options)


class Amount(Input[Decimal]):
    """An exact decimal, sent as a string or a JSON number."""

    decimals = 8

    def __init__(
        self,
        description: str = "",
        least: Decimal = SMALLEST_AMOUNT,
        most: Decimal = MAX_AMOUNT,
        **options: Any,
    ) -> None:
        super().__init__(description, **options)
        self.least, self.most = least, most

    def read(self, value: Any) -> Decimal:
        is_plain = type(value) is int or (type(value) is str and _PLAIN_AMOUNT.fullmatch(value))
        amount = Decimal(value) if is_plain else _number(value)
        if amount is None:
            raise ValidationError(f'{quote(value)} is not a number. Write digits and a point, as in "12.50".')
        if amount > self.most:
            raise ValidationError(f"{quote(value)} is too much: the limit is {plain(self.most)}.")
        if amount <= 0 < self.least:
            raise ValidationError(f"Must be above 0, not {quote(value)}.")
        if amount < min(self.least, ZERO):
            raise ValidationError(f"Must be at least {plain(self.least)}, not {quote(value)}.")
        if is_plain:
            return amount
        shortened = amount.quantize(ONE.scaleb(-self.decimals), context=_LENIENT)
        if shortened != amount:
            raise ValidationError(f"{quote(value)} has too many decimals: the limit is {self.decimals}.")
        return Decimal(plain(shortened))

    def json_schema(self, describe: Describe) -> JsonSchema:
        text = {
            "type": "string",
            "pattern": rf"^{'-?' * (self.least < 0)}[0-9]+(\.[0-9]{{1,{self.decimals}}})?$",
        }
        least = {"exclusiveMinimum": 0} if self.least > 0 else {"minimum": int(self.least)}
        return {"anyOf": [text, {"type": "number", **least, "maximum": float(self.most)}]}


class Payout(Amount):
    """Odds and commission can make a payout larger than any stake, and give it more decimals."""

    decimals = 24

    def __init__(self, description: str, least: Decimal, **options: Any) -> None:
        super().__init__(description, least, MAX_AMOUNT * 10**7, **options)


class CardList(Input[Cards]):
    """Cards, as a list or as one string split by spaces or commas."""

    def __init__(self, description: str, least: int = 0, most: int = MAX_CARDS, **options: Any) -> None:
        super().__init__(description, **options)
        self.least, self.most = least, most

    def read(self, value: Any) -> Cards:
        words = value.replace(",", " ").split(maxsplit=self.most) if isinstance(value, str) else value
        if not isinstance(words, list):
            raise ValidationError(f'Expected cards, such as "KH 9S" or ["KH", "9S"], not {quote(value)}.')
        check_length(len(words), 0, self.most, "cards")
        cards: list[Card] = []
        try:
            for word in words:
                cards.append(parse_card(word if isinstance(word, str) else quote(word)))
        except ValueError as error:
            raise ValidationError({len(cards): [str(error)]} if words is value else str(error)) from None
        check_length(len(cards), self.least, self.most, "cards")
        return tuple(cards)

    def json_schema(self, describe: Describe) -> JsonSchema:
        card = {"anyOf": [{"type": "string"}, {"type": "integer", "minimum": 1, "maximum": 10}]}
        cards = {"type": "array", "items": card, "minItems": self.least, "maxItems": self.most}
        return {"anyOf": [{"type": "string"}, cards]}


class OneCard(Input[Card]):
    _cards = CardList("", 1, 1)

    def read(self, value: Any) -> Card:
        return self._cards.read(value if isinstance(value, str) else quote(value))[0]

    def json_schema(self, describe: Describe) -> JsonSchema:
        return {"type": "string"}


def _number(value: object) -> Decimal | None:
    if isinstance(value, str) and _NUMBER.fullmatch(value.strip()):
        return Decimal(value)
    return value if isinstance(value, Decimal) else None

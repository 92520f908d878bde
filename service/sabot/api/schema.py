"""The base of every request schema, and the fields that hold other fields."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from marshmallow import Schema, ValidationError, fields, missing

from sabot.api.names import suggest
from sabot.core.errors import quote

T = TypeVar("T")
JsonSchema = dict[str, Any]
# Gives the JSON Schema of a field, or a reference to that of a schema.
Describe = Callable[["Input[Any] | Request"], JsonSchema]

MAX_ERRORS = 20
REPEATED = object()  # the value of a field that was sent twice


class Input(fields.Field[T], Generic[T]):
    """A field that reads one JSON value, and can say in JSON Schema what it accepts."""

    def __init__(self, description: str = "", **options: Any) -> None:
        super().__init__(metadata={"description": description} if description else {}, **options)

    def read(self, value: Any) -> T:
        raise NotImplementedError

    def json_schema(self, describe: Describe) -> JsonSchema:
        raise NotImplementedError

    def deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        if value is REPEATED:
            raise ValidationError("This field is sent twice.")
        if value is None:
            self._validate_missing(value)
            return None
        return self.read(value)


class Request(Schema):
    """A JSON object that may hold the declared fields and no others."""

    # Fields of Sabot's own results, so that a result can be sent back as it came.
    passed_over: ClassVar[frozenset[str]] = frozenset()

    def build(self, values: dict[str, Any]) -> Any:
        """What the loaded fields stand for."""
        return values

    def load(self, data: Any, **_: Any) -> Any:
        """Load only the fields that were sent, and stop at a few errors.

        Schema.load takes half of a batch's time, and is quadratic in the number of unknown fields.
        """
        if not isinstance(data, dict):
            raise ValidationError(f"Expected an object, not {quote(data)}.")
        values, errors = self._defaults.copy(), dict[str, Any]()
        for name, value in data.items():
            try:
                if field := self.fields.get(name):
                    values[name] = field.deserialize(value)
                elif name not in self.passed_over:
                    raise ValidationError(f"Unknown field. {suggest(name, self.fields)}")
            except ValidationError as error:
                _note(errors, name, error)
        for name in self._required:
            if name not in data:
                errors[name] = ["This field is required."]
        if errors:
            raise ValidationError(errors)
        return self.build(values)

    @cached_property
    def _defaults(self) -> dict[str, Any]:
        return {name: f.load_default for name, f in self.fields.items() if f.load_default is not missing}

    @cached_property
    def _required(self) -> list[str]:
        return [name for name, field in self.fields.items() if field.required]


class Nested(Input[Any]):
    def __init__(self, schema: Request, description: str = "", **options: Any) -> None:
        super().__init__(description, **options)
        self.schema = schema

    def read(self, value: Any) -> Any:
        return self.schema.load(value)

    def json_schema(self, describe: Describe) -> JsonSchema:
        return describe(self.schema)


class Items(Input[list[T]]):
    """A list, whose length is checked before any item is read."""

    def __init__(self, item: Input[T], description: str, most: int, least: int = 0, **options: Any) -> None:
        super().__init__(description, **options)
        self.item, self.least, self.most = item, least, most

    def read(self, value: Any) -> list[T]:
        if not isinstance(value, list):
            raise ValidationError(f"Expected a list, not {quote(value)}.")
        check_length(len(value), self.least, self.most, self.name or "items")
        items, errors = [], dict[int, Any]()
        for index, item in enumerate(value):
            try:
                items.append(self.item.deserialize(item))
            except ValidationError as error:
                _note(errors, index, error)
        if errors:
            raise ValidationError(errors)
        return items

    def json_schema(self, describe: Describe) -> JsonSchema:
        return {"type": "array", "items": describe(self.item), "minItems": self.least, "maxItems": self.most}


class Named(Input[dict[str, T]]):
    """An object whose keys are names that `key` reads."""

    def __init__(self, key: Input[str], value: Input[T], description: str = "", **options: Any) -> None:
        super().__init__(description, **options)
        self.key, self.value = key, value

    def field_for(self, name: str) -> Input[T]:
        return self.value

    def read(self, value: Any) -> dict[str, T]:
        if not isinstance(value, dict):
            raise ValidationError(f"Expected an object, not {quote(value)}.")
        named, errors = dict[str, T](), dict[str, Any]()
        for spelling, item in value.items():
            try:
                name = self.key.read(spelling)
                named[name] = self.field_for(name).deserialize(REPEATED if name in named else item)
            except ValidationError as error:
                _note(errors, spelling, error)
        if errors:
            raise ValidationError(errors)
        return named

    def json_schema(self, describe: Describe) -> JsonSchema:
        return {
            "type": "object",
            "propertyNames": describe(self.key),
            "additionalProperties": describe(self.value),
        }


class OneOf(Input[Any]):
    """A value with two forms: `shaped` reads it if it is a `shape`, and `other` if not."""

    def __init__(
        self, other: Input[Any], shape: type, shaped: Input[Any], description: str = "", **options: Any
    ) -> None:
        super().__init__(description, **options)
        self.other, self.shape, self.shaped = other, shape, shaped

    def read(self, value: Any) -> Any:
        return (self.shaped if isinstance(value, self.shape) else self.other).read(value)

    def json_schema(self, describe: Describe) -> JsonSchema:
        return {"anyOf": [describe(self.other), describe(self.shaped)]}


def check_length(length: int, least: int, most: int, things: str) -> None:
    if length > most:
        raise ValidationError(f"Too many {things}: the limit is {most:,}.")
    if length < least:
        raise ValidationError(f"Too few {things}: {length}, where at least {least} must be sent.")


def at_most_one(values: Mapping[str, Any], first: str, second: str) -> None:
    if values[first] and values[second]:
        raise ValidationError({second: [f"Send {first} or {second}, not both."]})


def _note(errors: dict[Any, Any], key: object, error: ValidationError) -> None:
    """Record an error, and give up once there are enough, however deep they lie."""
    errors[key] = error.messages
    if len(list(flatten(errors))) >= MAX_ERRORS:
        raise ValidationError(errors)


def flatten(messages: Any, path: tuple[object, ...] = ()) -> Iterator[tuple[tuple[object, ...], str]]:
    """Each message of a ValidationError, with the keys that lead to it."""
    if isinstance(messages, dict):
        for key, inner in messages.items():
            yield from flatten(inner, (*path, key))
    else:
        yield path, " ".join(messages)

"""Fields that hold other fields, with cheap bounds so that a hostile body is refused quickly."""

from collections.abc import Callable, Set, Sized
from functools import cached_property
from typing import Any, NamedTuple

from marshmallow import Schema, ValidationError, fields, missing

from sabot.api.schemas.reading.base import MAX_ERRORS, check_no_repeats, field_errors, reword
from sabot.api.schemas.reading.fields import Value, described
from sabot.core.errors import RuleError
from sabot.core.messages import Message

_MOST_NAMES = 200


def nested(schema: type[Schema], description: str = "", **options: Any) -> fields.Nested:
    """An object within a request."""
    field = fields.Nested(schema, metadata=described(description), **options)
    reword(field)
    return field


class Bulk(fields.Nested):
    """A bet, a coup, an action or rules: so common that `Schema.load` would take much of the time.

    So a sound one goes only through its fields and `makes`, which is where its checks across fields belong.
    Any other goes through its schema, which says what is wrong.
    """

    def __init__(self, schema: type[Schema], description: str = "", **options: Any) -> None:
        super().__init__(schema, metadata=described(description), **options)
        reword(self)

    def read(self, value: Any) -> Any:
        """What the schema makes of the value."""
        readers, required, defaults, null_is_unset, ignored, makes = self._parts
        if type(value) is dict and required <= value.keys():
            try:
                loaded = defaults.copy()
                for name, sent in value.items():
                    if name not in (null_is_unset if sent is None else ignored):
                        loaded[name] = readers[name](sent)
                return makes(**loaded)
            except KeyError, RuleError, ValidationError:
                pass
        return self.deserialize(value) if value is None else super()._deserialize(value, None, None)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        return self.read(value)

    @cached_property
    def _parts(self) -> _Parts:
        schema: Any = self.schema
        every = schema.fields.items()
        return _Parts(
            readers={name: _reader(field) for name, field in every},
            required={name for name, field in every if field.required},
            defaults={name: field.load_default for name, field in every if field.load_default is not missing},
            null_is_unset=schema.null_is_unset,
            ignored=schema.ignored_fields,
            makes=type(schema).makes,
        )


class _Parts(NamedTuple):
    readers: dict[str, Callable[[Any], Any]]
    required: Set[str]
    defaults: dict[str, Any]  # every request shares them, so they must be plain values that never change
    null_is_unset: Set[str]
    ignored: Set[str]
    makes: Callable[..., Any]


def _reader(field: fields.Field[Any]) -> Callable[[Any], Any]:
    """The field's own `read`, where marshmallow has nothing to do around it."""
    if not isinstance(field, Value | Items | Bulk) or field.validators or field.pre_load or field.post_load:
        return field.deserialize
    return field.read


class Items(fields.List[Any]):
    """A list whose length is checked before any item is read, and which stops at a few errors."""

    def __init__(
        self, item: fields.Field[Any], description: str, most: int, least: int = 0, **options: Any
    ) -> None:
        super().__init__(
            item, metadata=described(description) | {"minItems": least, "maxItems": most}, **options
        )
        self.least, self.most = least, most

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> list[Any]:
        return self.read(value)

    def read(self, value: Any) -> list[Any]:
        """What each item's field makes of it."""
        if not isinstance(value, list):
            raise ValidationError([Message("expected_list", sent=value)])
        _check_length(value, self.least, self.most)
        items, errors = [], {}
        read = self.inner.read if isinstance(self.inner, Bulk) else self.inner.deserialize
        for index, item in enumerate(value):
            try:
                items.append(read(item))
            except ValidationError as error:
                errors[index] = error.messages
                if len(list(field_errors(errors))) >= MAX_ERRORS:
                    break
        if errors:
            raise ValidationError(errors)
        return items


class OneOrMore(Value[tuple[Any, ...]]):
    """A list, or its only item."""

    also = "A single value is read too."

    def __init__(self, item: fields.Field[Any], description: str, most: int, **options: Any) -> None:
        super().__init__(description, **options)
        self._item, self._list = item, Items(item, "", most, least=1)
        self.form = self._list

    def read(self, value: Any) -> tuple[Any, ...]:
        return (
            tuple(self._list.deserialize(value))
            if isinstance(value, list)
            else (self._item.deserialize(value),)
        )


class Named(fields.Dict):
    """An object whose keys are names. The rules read the keys, as only they know which are valid."""

    def __init__(
        self, values: fields.Field[Any], description: str = "", most: int = _MOST_NAMES, **options: Any
    ) -> None:
        super().__init__(values=values, metadata=described(description), **options)
        self.most = most
        reword(self, Message("expected_object"))

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        _check_length(value if isinstance(value, dict) else {}, 0, self.most)
        check_no_repeats(value)
        try:
            return super()._deserialize(value, attr, data, **kwargs)  # type: ignore[no-untyped-call]
        except ValidationError as error:
            if isinstance(error.messages, dict):  # marshmallow files each under "value", which no request has
                raise ValidationError(
                    {key: inner["value"] for key, inner in error.messages.items()}
                ) from None
            raise


class Either(Value[Any]):
    """A value with two spellings: the `form` that the spec gives, and an `other` that `also` tells of.

    One of the two reads a JSON object, and the other reads anything else.
    """

    def __init__(
        self,
        form: fields.Field[Any],
        other: fields.Field[Any],
        also: str,
        description: str = "",
        **options: Any,
    ) -> None:
        super().__init__(description, **options)
        self.form, self.also = form, also
        form_is_object = isinstance(form, fields.Nested | fields.Dict)
        self._object, self._not_object = (form, other) if form_is_object else (other, form)

    def read(self, value: Any) -> Any:
        return (self._object if isinstance(value, dict) else self._not_object).deserialize(value)


def _check_length(value: Sized, least: int, most: int) -> None:
    if len(value) > most:
        raise ValidationError([Message("too_many", most=most)])
    if len(value) < least:
        raise ValidationError([Message("too_few", sent=len(value), least=least)])

"""The base of every request schema, and the errors that loading gives."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from itertools import islice
from typing import Any, ClassVar

from marshmallow import EXCLUDE, Schema, ValidationError, fields, post_load, validates_schema
from marshmallow.exceptions import SCHEMA

from sabot.api.schemas.reading.json_text import ObjectWithRepeats
from sabot.core.errors import RuleError, pointer_to
from sabot.core.messages import Message
from sabot.core.names import Names

MAX_ERRORS = 20
REQUIRED = Message("required")

# A hashed seed is a commitment. Its nearest spelling, `server_seed`, would verify nothing.
_MEANINGS = {word: ["commitment"] for word in ("hash", "hashed", "sha", "digest")}


class RequestSchema(Schema):
    """A JSON object that may hold the declared fields, once each, and no others.

    An optional field that is null counts as left out, as many clients send null for whatever is not set.
    """

    # What loading gives: this is called with the loaded fields, and may raise RuleError.
    makes: ClassVar[Callable[..., Any]] = dict
    # Fields of Sabot's own results, so that a result can be sent back as it came.
    ignored_fields: ClassVar[frozenset[str]] = frozenset()

    error_messages: dict[str, Any] = {"type": Message("expected_object")}

    class Meta:
        unknown = EXCLUDE  # `check_keys` refuses them, with suggestions and without listing thousands

    @cached_property
    def null_is_unset(self) -> frozenset[str]:
        """The optional fields, but for those that give null a meaning of their own."""
        return frozenset(
            name
            for name, field in self.fields.items()
            if not field.required and not getattr(field, "reads_null", False)
        )

    def load(self, data: Any, **options: Any) -> Any:
        """Load what is set. A `pre_load` hook would do the same, but slow down every request."""
        if type(data) is dict and None in data.values():
            data = {
                key: sent for key, sent in data.items() if sent is not None or key not in self.null_is_unset
            }
        return super().load(data, **options)

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        """Word marshmallow's own refusals from the catalogue."""
        reword(field_obj)

    @validates_schema(pass_original=True, skip_on_field_errors=False)
    def check_keys(self, _: Any, sent: Any, **__: Any) -> None:
        """Refuse a key that is unknown or repeated, so that no slip leaves a rule at its default."""
        if isinstance(sent, dict) and not sent.keys() <= self.fields.keys():
            unknown = (key for key in sent if key not in self.fields and key not in self.ignored_fields)
            known = Names(self.fields, meanings=_MEANINGS)
            if errors := {
                key: [Message("unknown_field") + known.suggest(key)] for key in islice(unknown, MAX_ERRORS)
            }:
                raise ValidationError(errors)
        check_no_repeats(sent)

    @post_load
    def make(self, values: dict[str, Any], **_: Any) -> Any:
        """Turn the loaded fields into what the schema `makes`."""
        try:
            return type(self).makes(**values)
        except RuleError as error:
            raise refusal(error) from None


def reword(field: fields.Field[Any], invalid: Message | None = None) -> None:
    """Give a field messages in place of marshmallow's English, unless it has its own."""
    messages = {"required": REQUIRED, "null": Message("not_null"), "invalid": invalid}
    for key, message in messages.items():
        if message and isinstance(field.error_messages.get(key), str):
            field.error_messages[key] = [message]


def check_no_repeats(sent: object) -> None:
    """Refuse an object in which a key came twice."""
    if isinstance(sent, ObjectWithRepeats):
        raise ValidationError({key: [Message("sent_twice")] for key in sent.repeated[:MAX_ERRORS]})


def at_most_one(values: Mapping[str, Any], first: str, second: str) -> None:
    """Refuse a request that has both of two fields."""
    if values.get(first) and values.get(second):
        raise ValidationError([Message("not_both", first=first, second=second)], second)


def refusal(error: RuleError) -> ValidationError:
    """A rule's error as marshmallow gathers them. It keeps its own pointer, from the field that raises it."""
    return ValidationError([error])


def field_errors(messages: Any, pointer: str = "") -> Iterator[RuleError]:
    """Each message of a ValidationError, with its whole pointer."""
    if isinstance(messages, dict):
        # A field that is required and missing comes last, as it may only be misspelt.
        for key, inner in sorted(messages.items(), key=lambda item: item[1] == [REQUIRED]):
            yield from field_errors(inner, pointer + ("" if key == SCHEMA else pointer_to(key)))
        return
    for message in messages:
        if isinstance(message, RuleError):
            yield RuleError(message.code, message.detail, pointer + message.pointer)
        else:  # a stock validator's message is a string
            detail = message if isinstance(message, Message) else Message("verbatim", text=message)
            yield RuleError("invalid_request", detail, pointer)

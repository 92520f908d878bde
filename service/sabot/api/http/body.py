"""A request's body and query in, and JSON out."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import batched
from typing import Any
from wsgiref.types import WSGIEnvironment

import msgspec
from flask import Request
from gunicorn.http.errors import ParseException
from werkzeug.exceptions import ClientDisconnected, RequestEntityTooLarge
from werkzeug.wsgi import get_content_length, get_input_stream

from sabot.api.schemas.reading.json_text import MAX_BODY, as_object
from sabot.core.errors import RuleError
from sabot.core.messages import Message
from sabot.core.money import plain
from sabot.locales.catalogue import LANGUAGES, catalogue

_ITEMS_AT_ONCE = 32


def read_body(environ: WSGIEnvironment) -> bytes:
    """The whole body, or a refusal. Part of one is never passed on."""
    if (length := get_content_length(environ) or 0) > MAX_BODY + 1:
        raise RequestEntityTooLarge
    try:
        body = get_input_stream(environ).read(length or MAX_BODY + 1)  # a chunked body states no length
    except ClientDisconnected, ParseException:
        raise RuleError("malformed_request", Message("cut_off")) from None
    if len(body) < length:
        raise RuleError("malformed_request", Message("cut_off"))
    if len(body) > MAX_BODY:
        raise RequestEntityTooLarge
    if (coding := environ.get("HTTP_CONTENT_ENCODING", "").strip().lower()) not in ("", "identity"):
        raise RuleError("unsupported_encoding", Message("compressed", coding=coding))
    return body


def parse_query(request: Request) -> dict[str, Any]:
    """The query's names and values, as a JSON body would give them."""
    return as_object(list(request.args.items(multi=True)))


def encode(result: object, language: str = LANGUAGES[0]) -> bytes:
    """A result as JSON, with its amounts as plain strings and its messages in words."""
    return _encoder(language)(result)


class Streamed:
    """A result that may be too large to hold, and so is written as it is worked out.

    Its first field is an iterator, which must raise no error. The others are functions, called once it has
    ended. One that gives an empty list is left out.
    """

    def __init__(self, name: str, items: Iterator[object], **later: Callable[[], object]) -> None:
        self._name, self._items, self._later = name, items, later

    def parts(self, language: str) -> Iterator[bytes]:
        """The result's JSON, a few items at a time."""
        yield b'{"%b":[' % self._name.encode()
        separator = b""
        for items in batched(self._items, _ITEMS_AT_ONCE, strict=False):
            yield separator + memoryview(encode(items, language))[1:-1]
            separator = b","
        later = {name: value for name, work_out in self._later.items() if (value := work_out())}
        yield b"]," + encode(later, language)[1:]


@cache
def _encoder(language: str) -> Callable[[object], bytes]:
    return msgspec.json.Encoder(decimal_format=plain, enc_hook=catalogue(language).render).encode

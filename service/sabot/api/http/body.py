"""A request's body and query in, and JSON out."""

from collections.abc import Callable
from functools import cache
from typing import Any

import msgspec
from flask import Request
from gunicorn.http.errors import ParseException
from werkzeug.exceptions import ClientDisconnected

from sabot.api.schemas.json_text import MAX_BODY, as_object, check_bytes
from sabot.core.errors import RuleError
from sabot.core.messages import Message
from sabot.core.money import plain
from sabot.locales.catalogue import catalogue


def read_body(request: Request) -> bytes:
    """The whole body, or a refusal. Part of one is never passed on."""
    # Werkzeug cuts a chunked body short at its limit without a word, so the limit is one byte higher.
    request.max_content_length = MAX_BODY + 1
    try:
        body = request.get_data(cache=False)
    except (ClientDisconnected, ParseException):
        raise RuleError("malformed_request", Message("cut_off")) from None
    if len(body) < (request.content_length or 0):
        raise RuleError("malformed_request", Message("cut_off"))
    coding = (request.content_encoding or "").strip().lower()
    check_bytes(body, None if coding == "identity" else coding)
    return body


def parse_query(request: Request) -> dict[str, Any]:
    """The query's names and values, as a JSON body would give them."""
    return as_object(list(request.args.items(multi=True)))


def encode(result: object, language: str = "en") -> bytes:
    """A result as JSON, with its amounts as plain strings and its messages in words."""
    return _encoder(language)(result)


@cache
def _encoder(language: str) -> Callable[[object], bytes]:
    return msgspec.json.Encoder(decimal_format=plain, enc_hook=catalogue(language).render).encode

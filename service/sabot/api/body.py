"""JSON in and out, with every number exact."""

import json
from decimal import Decimal
from typing import Any, NoReturn

import msgspec
from flask import Request
from gunicorn.http.errors import ParseException
from werkzeug.exceptions import BadRequest, ClientDisconnected, RequestEntityTooLarge, UnsupportedMediaType

from sabot.api.schema import REPEATED
from sabot.core.errors import quote
from sabot.core.money import plain

MAX_BODY = 4 * 2**20

encode = msgspec.json.Encoder(decimal_format=plain).encode

_COMPRESSED = {b"\x1f\x8b": "gzip", b"PK\x03\x04": "zip", b"\x28\xb5\x2f\xfd": "zstd", b"\xfd7zXZ": "xz"}


class Compressed(UnsupportedMediaType):
    def __init__(self, coding: str) -> None:
        super().__init__(
            f"The input is compressed with {coding}, and Sabot reads only what is not compressed."
        )


def read_body(request: Request) -> bytes:
    """The whole body, or a refusal. Part of one is never passed on."""
    if (coding := request.content_encoding or "identity").strip().lower() != "identity":
        raise Compressed(quote(coding))
    # Werkzeug cuts a chunked body short at its limit without a word, so the limit is one byte higher.
    request.max_content_length = MAX_BODY + 1
    try:
        body = request.get_data(cache=False)
    except (ClientDisconnected, ParseException):
        raise BadRequest("The body was cut off, or its chunks are broken.") from None
    if len(body) > MAX_BODY:
        raise RequestEntityTooLarge
    if len(body) < (promised := request.content_length or 0):
        raise BadRequest(f"The body was cut off after {len(body):,} of its {promised:,} bytes.")
    check_uncompressed(body)
    return body


def check_uncompressed(body: bytes) -> None:
    for start, name in _COMPRESSED.items():
        if body.startswith(start):
            raise Compressed(name)


def decode(body: bytes, errors: str = "strict") -> str:
    return body.decode(json.detect_encoding(body), errors)


def parse_json(body: bytes, name: str = "The body") -> Any:
    """The body's value, with fractions as Decimal and repeated fields marked. No body means {}."""
    try:
        return _decoder.decode(decode(body).strip() or "{}")
    except json.JSONDecodeError as error:
        cause = f"{error.msg} at line {error.lineno}, column {error.colno}"
    except UnicodeDecodeError as error:
        cause = f"byte {error.start} is not valid {error.encoding.upper()}"
    except RecursionError:
        cause = "it is nested too deeply"
    except (ValueError, ArithmeticError):
        cause = "a number is too long, or is not finite"
    raise BadRequest(f"{name} cannot be read as JSON: {cause}.")


def parse_query(request: Request) -> dict[str, Any]:
    return _object(list(request.args.items(multi=True)))


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        fields.clear()
        for name, value in pairs:
            fields[name] = REPEATED if name in fields else value
    return fields


def _refuse(constant: str) -> NoReturn:
    raise ValueError(constant)


_decoder = json.JSONDecoder(object_pairs_hook=_object, parse_float=Decimal, parse_constant=_refuse)

"""The bytes of a request as JSON, with every number exact and every repeated key noticed."""

import json
import re
from collections import Counter
from decimal import Decimal
from typing import Any, NoReturn

from sabot.core.errors import RuleError
from sabot.core.messages import Message

MAX_BODY = 4 * 2**20
TOO_LARGE = Message("too_large", megabytes=MAX_BODY // 2**20)

_COMPRESSED = {b"\x1f\x8b": "gzip", b"PK\x03\x04": "zip", b"\x28\xb5\x2f\xfd": "zstd", b"\xfd7zXZ": "xz"}
_COMPRESSED_STARTS = tuple(_COMPRESSED)
_HINTS = {
    re.compile(r"[\w.%\[\]-]{1,99}=|--.{0,99}\r\nContent-Disposition"): Message("sent_as_form"),
    re.compile(r"'|\{\s*[\w'\\]"): Message("quotes_lost"),
}


class ObjectWithRepeats(dict[str, Any]):
    """A JSON object in which the `repeated` keys came more than once. Its schema refuses them."""

    repeated: list[str]


def check_not_compressed(start: bytes) -> None:
    """Refuse input that begins as a compressed file does."""
    if start.startswith(_COMPRESSED_STARTS):
        coding = next(name for magic, name in _COMPRESSED.items() if start.startswith(magic))
        raise RuleError("unsupported_encoding", Message("compressed", coding=coding))


def decode(body: bytes, errors: str = "strict") -> str:
    """The text of a body in any encoding that JSON allows."""
    return body.decode(json.detect_encoding(body), errors)


def parse_json(body: bytes) -> Any:
    """The body's value, with fractions as Decimal. No body means {}."""
    check_not_compressed(body)
    try:
        return _decoder.decode(decode(body).strip() or "{}")
    except json.JSONDecodeError as error:
        detail = Message("not_json", cause=error.msg, line=error.lineno, column=error.colno)
        hint = next((hint for start, hint in _HINTS.items() if start.match(error.doc)), None)
        detail = detail + hint if hint else detail
    except UnicodeDecodeError as error:
        detail = Message("bad_byte", place=error.start, encoding=error.encoding.upper())
    except RecursionError:
        detail = Message("nested_too_deeply")
    except ValueError, ArithmeticError:
        detail = Message("bad_json_number")
    raise RuleError("malformed_request", detail)


def as_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """These keys and values as an object, which remembers any key that is repeated."""
    if len(fields := dict(pairs)) == len(pairs):
        return fields
    with_repeats = ObjectWithRepeats(fields)
    with_repeats.repeated = [key for key, times in Counter(key for key, _ in pairs).items() if times > 1]
    return with_repeats


def _refuse(constant: str) -> NoReturn:
    raise ValueError(constant)


_decoder = json.JSONDecoder(object_pairs_hook=as_object, parse_float=Decimal, parse_constant=_refuse)

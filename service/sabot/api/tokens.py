"""Sealed tokens: the state of a shoe or a table, which only a server with the key can read or change."""

import hashlib
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable, Container, Sequence
from contextlib import suppress
from typing import Any, Generic, TypeVar

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESSIV
from flask import current_app
from marshmallow import ValidationError
from msgspec import DecodeError, msgpack

from sabot.api.schema import Describe, Input, JsonSchema
from sabot.core.errors import RuleError, quote
from sabot.core.table.state import Table

T = TypeVar("T")

# In place of a token, this names a fixed practice state, so that the spec's examples work under any key.
EXAMPLE = "example"

_VERSION = "v1"
_HEADER = re.compile(r"(v[0-9]{1,4})_([a-z-]{1,20})_")
_FROM_LATER_RELEASE = "A later release of Sabot must have sealed it: send it to a server of that release."
_encode_state = msgpack.Encoder().encode


class Keyring:
    """The first key seals and all of them open. AES-SIV is deterministic, so a retry gets the same bytes."""

    def __init__(self, keys: Sequence[str]) -> None:
        self._ciphers = [AESSIV(hashlib.sha512(b"sabot token key:" + key.encode()).digest()) for key in keys]

    def seal(self, header: str, payload: bytes) -> str:
        return header + _base64(self._ciphers[0].encrypt(payload, [header.encode()]))

    def open(self, header: str, body: str) -> bytes | None:
        with suppress(ValueError):
            sealed = urlsafe_b64decode(body + "==")
            # Base64 has several spellings of the same bytes, and a token has only one.
            for cipher in self._ciphers if _base64(sealed) == body else ():
                with suppress(InvalidTag):
                    return cipher.decrypt(sealed, [header.encode()])
        return None


class Kind(Generic[T]):
    """One kind of token."""

    def __init__(
        self, name: str, state: type[T], example: Callable[[], T], phases: Container[str] = ()
    ) -> None:
        self.name, self.example, self._phases = name, example, phases
        self._decode = msgpack.Decoder(state).decode

    def open(self, payload: bytes) -> T:
        state = self._decode(payload)
        if isinstance(state, Table) and state.phase not in self._phases:
            raise DecodeError(f"the phase {quote(state.phase)}")
        return state

    def seal(self, state: T) -> str:
        return _keyring().seal(f"{_VERSION}_{self.name}_", _encode_state(state))


class Token(Input[Any]):
    """A token of one of some kinds, opened."""

    def __init__(self, kinds: Sequence[Kind[Any]], description: str, **options: Any) -> None:
        # An app that has lost its token sends null, and must not be dealt a new shoe in its place.
        refusal = {"null": "A token cannot be null. Send the one from the last response."}
        super().__init__(description, allow_none=False, error_messages=refusal, **options)
        self.kinds = {kind.name: kind for kind in kinds}

    def read(self, value: Any) -> Any:
        if not isinstance(value, str):
            raise ValidationError(f"Expected a token, not {quote(value)}.")
        if value == EXAMPLE:
            return next(iter(self.kinds.values())).example()
        header = _HEADER.match(value)
        payload = _keyring().open(header[0], value[header.end() :]) if header else None
        if header and header[1] != _VERSION:
            detail = (
                f"This token's format is {header[1]}, and this server reads {_VERSION}. {_FROM_LATER_RELEASE}"
            )
        elif not header or payload is None:
            detail = (
                "This token has been changed or cut short, or was sealed with a key that this server lacks."
            )
        elif header[2] not in self.kinds:
            detail = f"This is a {header[2]} token, and a {next(iter(self.kinds))} token is needed."
        else:
            try:
                return self.kinds[header[2]].open(payload)
            except DecodeError as error:
                detail = f"This token holds what this server does not know ({error}). {_FROM_LATER_RELEASE}"
        raise RuleError("invalid_token", detail, f"/{self.name}")

    def json_schema(self, describe: Describe) -> JsonSchema:
        return {"type": "string"}


def _keyring() -> Keyring:
    keyring: Keyring = current_app.extensions["keyring"]
    return keyring


def _base64(data: bytes) -> str:
    return urlsafe_b64encode(data).rstrip(b"=").decode()

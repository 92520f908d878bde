"""Settings from the environment, and the key that seals tokens."""

import os
import re
import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import NamedTemporaryFile

from environs import Env, EnvError, validate
from platformdirs import user_state_path

# A random key has almost as many distinct runs of three characters as it has characters; a phrase typed
# twice, or padded to length, has not.
_LEAST_LENGTH = 43
_LEAST_TRIPLES = 36
_ORIGIN = re.compile(
    r"([a-z][a-z0-9+.-]*://)(\*\.)?((?:[a-z0-9_-]+\.)*[a-z0-9_-]+|\[[0-9a-f:.]+\])(:[0-9]+)?"
)
_DEFAULT_PORTS = {("http://", ":80"), ("https://", ":443")}  # which a browser leaves out


class SettingsError(Exception):
    """A setting that stops start-up. The message never holds a key."""


@dataclass(frozen=True)
class Settings:
    """How a server runs. docs/operating.md says what each does."""

    keys: Sequence[str] = field(repr=False)
    api_keys: Sequence[str] = field(default=(), repr=False)
    cors_origins: Sequence[re.Pattern[str]] = ()
    heavy_requests: int = 1
    log_requests: bool = True


def new_key() -> str:
    """A key for sealing tokens."""
    return secrets.token_hex(32)


def read_settings() -> Settings:
    """The settings that the environment gives."""
    env = Env(prefix="SABOT_")
    try:
        keys = _split(env.str("KEYS", ""))
        if not keys and env.bool("REQUIRE_KEYS", False):
            raise SettingsError(
                "SABOT_KEYS is not set, and replicas must share a key. `sabot keygen` makes one."
            )
        return Settings(
            keys=_checked_keys(keys, "SABOT_KEYS") if keys else _stored_keys(),
            api_keys=_split(env.str("API_KEYS", "")),
            cors_origins=[origin_pattern(origin) for origin in _split(env.str("CORS_ORIGINS", ""))],
            heavy_requests=env.int("HEAVY_REQUESTS", Settings.heavy_requests, validate=validate.Range(1, 32)),
            log_requests=env.bool("LOG_REQUESTS", Settings.log_requests),
        )
    except EnvError as error:
        raise SettingsError(str(error)) from None


def origin_pattern(text: str) -> re.Pattern[str]:
    """A pattern for the Origin header that a browser sends from that address.

    `*.` stands for any subdomains, and `*` alone for any origin.
    """
    if (origin := text.lower().rstrip("/")) in ("*", "null"):
        return re.compile(".+" if origin == "*" else r"null\Z")
    if not (match := _ORIGIN.fullmatch(origin)):
        raise SettingsError(
            f"SABOT_CORS_ORIGINS holds {text!r}, which no browser would send. Write a scheme and a host "
            "in ASCII, with no path: https://app.example, https://*.shop.example or http://[::1]:3000."
        )
    scheme, subdomains, host, port = match.groups("")
    rest = host if (scheme, port) in _DEFAULT_PORTS else host + port
    return re.compile(
        re.escape(scheme) + (r"([a-z0-9_-]+\.)+" if subdomains else "") + re.escape(rest) + r"\Z"
    )


def _split(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _checked_keys(keys: list[str], source: str) -> list[str]:
    for number, key in enumerate(keys or [""], 1):
        triples = {key[start : start + 3] for start in range(len(key) - 2)}
        if not re.fullmatch(rf"[A-Za-z0-9+/=_-]{{{_LEAST_LENGTH},}}", key) or len(triples) < _LEAST_TRIPLES:
            raise SettingsError(
                f"Key {number} in {source} is weak: a key is at least {_LEAST_LENGTH} random hex or base64 "
                "characters. `sabot keygen` makes one."
            )
    return keys


def _stored_keys() -> list[str]:
    path = user_state_path("sabot") / "key"
    try:
        if not path.exists():
            _store(new_key(), path)
        return _checked_keys(_split(path.read_text(errors="replace")), str(path))
    except OSError as error:
        raise SettingsError(f"Cannot keep a key in {path} ({error.strerror}). Set SABOT_KEYS.") from None


def _store(key: str, path: Path) -> None:
    """Write the file whole, mode 0600, unless a server starting beside this one has just done so."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
        print(key, file=draft, flush=True)
        os.fsync(draft.fileno())
        os.link(draft.name, path)

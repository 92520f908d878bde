"""The verifiable shuffle. Stored seeds depend on every detail of it."""

import hashlib
import secrets
import struct
from collections.abc import Iterator
from itertools import count

from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.hmac import HMAC

from sabot.core.cards import DECK, Card

_WORD_RANGE = 2**32
_split_block = struct.Struct(">8I").unpack


def new_seed() -> str:
    """32 random bytes from the operating system, in hex."""
    return secrets.token_hex(32)


def commit(server_seed: str) -> str:
    """The SHA-256 of a seed, which binds the server to it and tells nothing of it."""
    return hashlib.sha256(server_seed.encode()).hexdigest()


def words(server_seed: str, client_seed: str, nonce: int) -> Iterator[int]:
    """The endless run of 32-bit words that the seeds stand for."""
    prefix = HMAC(server_seed.encode(), SHA256())
    prefix.update(f"{client_seed}:{nonce}:".encode())
    for index in count():
        block = prefix.copy()
        block.update(b"%d" % index)
        yield from _split_block(block.finalize())


def below(bound: int, stream: Iterator[int]) -> int:
    """A number under `bound`. Words that would favour the low numbers are passed over."""
    limit = _WORD_RANGE - _WORD_RANGE % bound
    while (word := next(stream)) >= limit:
        pass
    return word % bound


def shuffled(server_seed: str, client_seed: str, nonce: int, decks: int) -> Iterator[Card]:
    """The cards in order. Step k fixes card k, so only the cards that are read get shuffled."""
    cards = list(DECK * decks)
    size = len(cards)
    stream = words(server_seed, client_seed, nonce)
    for here in range(size):
        there = here + below(size - here, stream)
        yield cards[there]
        cards[there] = cards[here]

"""The verifiable shuffle. Stored seeds depend on every detail of it."""

import hashlib
import secrets
import struct
from collections.abc import Iterator
from itertools import chain, count, islice
from operator import mod

from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.hmac import HMAC

from sabot.core.cards import DECK, MAX_CARDS, Card

_WORD_RANGE = 2**32
_ALWAYS_FAIR = _WORD_RANGE - MAX_CARDS  # `below` accepts any smaller word, for any number of cards
_split_block = struct.Struct(">8I").unpack


def new_seed() -> str:
    """32 random bytes from the operating system, in hex."""
    return secrets.token_hex(32)


def commit(server_seed: str) -> str:
    """The SHA-256 of a seed, which binds the server to the seed without revealing it."""
    return hashlib.sha256(server_seed.encode()).hexdigest()


def words(server_seed: str, client_seed: str, nonce: int) -> Iterator[int]:
    """The endless run of 32-bit words that the seeds stand for."""
    prefix = HMAC(server_seed.encode(), SHA256())
    prefix.update(f"{client_seed}:{nonce}:".encode())

    def block(index: int) -> tuple[int, ...]:
        digest = prefix.copy()
        digest.update(b"%d" % index)
        return _split_block(digest.finalize())

    return chain.from_iterable(map(block, count()))


def below(bound: int, stream: Iterator[int]) -> int:
    """A number under `bound`. Words that would favour the low numbers are passed over."""
    limit = _WORD_RANGE - _WORD_RANGE % bound
    while (word := next(stream)) >= limit:
        pass
    return word % bound


def shuffled(server_seed: str, client_seed: str, nonce: int, decks: int, start: int = 0) -> Iterator[Card]:
    """The cards in order, from position `start`.

    This is a Fisher-Yates shuffle from the front. Each step fixes one card, so it stops with the reader.
    """
    cards = list(DECK * decks)
    size, stream = len(cards), words(server_seed, client_seed, nonce)
    # The steps before `start` can be made quickly, unless one of their words might have to be passed over.
    passed = list(islice(stream, start))
    if max(passed, default=0) < _ALWAYS_FAIR:
        for here, offset in enumerate(map(mod, passed, range(size, 0, -1), strict=False)):
            cards[here + offset] = cards[here]
        first = start
    else:
        first, stream = 0, chain(passed, stream)
    for here, word in zip(range(first, size), stream, strict=False):
        left = size - here
        there = here + (word % left if word < _ALWAYS_FAIR else below(left, chain([word], stream)))
        if here >= start:
            yield cards[there]
        cards[there] = cards[here]

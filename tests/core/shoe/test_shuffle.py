import hashlib
import hmac
from collections import Counter
from itertools import count, islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sabot.core.shoe.shuffle import below, shuffled
from tests.support import FIGURES, api


def shuffle_as_documented(server_seed, client_seed, nonce, decks):
    blocks = (
        hmac.digest(server_seed.encode(), f"{client_seed}:{nonce}:{i}".encode(), "sha256") for i in count()
    )
    words = (int.from_bytes(block[at : at + 4]) for block in blocks for at in range(0, 32, 4))
    cards = [rank + suit for _ in range(decks) for suit in "SHDC" for rank in "A23456789TJQK"]
    for k in range(len(cards)):
        n = len(cards) - k
        other = k + next(word for word in words if word < 2**32 - 2**32 % n) % n
        cards[k], cards[other] = cards[other], cards[k]
    return cards


@pytest.mark.parametrize("case", FIGURES["shuffle"]["cases"])
def test_published_vectors(case):
    seeds = {name: value for name, value in case.items() if name != "first_cards"}
    verified = api("/shoes/verify", **seeds)
    assert " ".join(verified["cards"]).startswith(case["first_cards"])
    assert verified["commitment"] == hashlib.sha256(case["server_seed"].encode()).hexdigest()


@settings(max_examples=30)
@given(st.text(min_size=1), st.text(), st.integers(1, 10**6), st.integers(1, 16))
def test_a_verifier_written_from_the_docs_agrees(server_seed, client_seed, nonce, decks):
    seeds = server_seed, client_seed, nonce, decks
    assert list(shuffled(*seeds)) == shuffle_as_documented(*seeds)


def test_words_that_would_bias_a_draw_are_passed_over():
    assert 2**32 % 52 == 48
    assert below(52, iter([2**32 - 1, 2**32 - 48, 2**32 - 49])) == 51


@pytest.mark.parametrize("unfair", [(), (3,), (30,), (3, 4, 30)])
def test_dealing_from_mid_shoe_passes_over_the_same_words(unfair, monkeypatch):
    def stream(*_):
        return (2**32 - 1 if place in unfair else place * 7919 for place in count())

    monkeypatch.setattr("sabot.core.shoe.shuffle.words", stream)
    whole = list(shuffled("", "", 1, 1))
    assert len(set(whole)) == 52
    assert [list(shuffled("", "", 1, 1, start)) for start in range(53)] == [whole[at:] for at in range(53)]


def test_every_card_is_as_likely_in_every_place():
    shuffles = 5200
    seen = Counter(
        cell for n in range(shuffles) for cell in enumerate(islice(shuffled("even", "", n, 1), 52))
    )
    chi_squared = sum((times - 100) ** 2 / 100 for times in seen.values())
    assert len(seen) == 52 * 52
    assert abs(chi_squared - 52 * 51) < 4 * 73  # four standard deviations

"""Checking a revealed shoe against what was promised before play, and what was seen during it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from sabot.core.cards import MAX_DECKS, Card, Cards
from sabot.core.shoe import Shoe
from sabot.core.wording import Sentence, doc

SeenCards = Sequence[Card | None]  # None is a card that was not seen
MismatchCode = Literal[
    "wrong_commitment",
    "seed_is_commitment",
    "stacked_shoe",
    "card_differs",
    "coup_differs",
    "winner_differs",
    "no_client_seed",
    "shoe_not_cut",
    "wrong_decks",
    "wrong_nonce",
    "cards_after_burn",
    "wrong_burn",
    "coups_left_out",
]

# Fewer cards than this fit some other shuffle too often for that to explain anything.
LEAST_TO_EXPLAIN = 4
_NONCES_TRIED = 20


class Mismatch(Struct, frozen=True):
    """The first thing that differs from what the seeds give."""

    code: Annotated[MismatchCode, doc("What differs or, where a usual slip explains it, that slip.")]
    text: Sentence
    position: Annotated[int | None, doc("The first card or coup that differs, from 0; null for the seed.")]

    def explained(self, code: MismatchCode, slip: str) -> "Mismatch":
        return Mismatch(code, f"{self.text} {slip}", self.position)


class Claim(Struct, frozen=True):
    """A shoe's seeds, and what is said to go with them."""

    shoe: Shoe
    commitment: str | None
    cards: SeenCards
    stacked: bool


def seed_mismatch(claim: Claim) -> Mismatch | None:
    """Why the server's seed proves nothing, whatever the cards."""
    promised = (claim.commitment or claim.shoe.commitment).strip().lower()
    if claim.stacked:
        return Mismatch("stacked_shoe", "This practice shoe was stacked, so no seed gives its cards.", None)
    if promised == claim.shoe.commitment:
        return None
    if promised == claim.shoe.server_seed.lower():
        text = "server_seed is the commitment itself. Send the seed that revealing the shoe gave."
        return Mismatch("seed_is_commitment", text, None)
    return Mismatch("wrong_commitment", "The SHA-256 of server_seed is not the commitment.", None)


def is_seen_as(card: Card | None, seen: Card | None) -> bool:
    """Whether `seen` could be this card. One with no suit, such as "K", is any card of its rank."""
    return card is not None and card.startswith(seen or "")


def card_mismatch(cards: Iterable[Card], seen: SeenCards) -> Mismatch | None:
    """The first place at which `seen` is not these cards."""
    for position, (seen_card, card) in enumerate(zip_longest(seen, cards)):
        if position == len(seen):
            break
        if not is_seen_as(card, seen_card):
            text = f"Card {position + 1} was sent as {seen_card}, and the seeds give {card}."
            if card is None:
                text = f"{len(seen)} cards were sent, and the shoe holds {position}."
            return Mismatch("card_differs", text, position)
    return None


def other_seeds(mismatch: Mismatch, shoe: Shoe, fits: Callable[[Shoe], bool]) -> Mismatch | None:
    """The mismatch with its slip, if all that was seen `fits` the same seed under another setting."""
    for other, code, slip in _usual_slips(shoe):
        if fits(other):
            return mismatch.explained(code, slip)
    return None


def uncut(mismatch: Mismatch, shoe: Shoe) -> Mismatch:
    """For a shoe that differs from its start. A cut that was left out cannot be guessed, only suspected."""
    if shoe.client_seed:
        return mismatch
    return mismatch.explained("no_client_seed", "If the shoe was cut, send its client_seed.")


def cards_seen(seen: SeenCards) -> Cards:
    return tuple(card for card in seen if card)


def _usual_slips(shoe: Shoe) -> Iterator[tuple[Shoe, MismatchCode, str]]:
    for decks in range(1, MAX_DECKS + 1):
        yield replace(shoe, decks=decks), "wrong_decks", f"Everything matches if decks is {decks}."
    for nonce in range(1, _NONCES_TRIED + 1):
        yield replace(shoe, nonce=nonce), "wrong_nonce", f"Everything matches if nonce is {nonce}."
    slip = "Everything matches with no client_seed, so this shoe was dealt without that cut."
    yield replace(shoe, client_seed=""), "shoe_not_cut", slip

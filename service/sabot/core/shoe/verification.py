"""Checking a revealed shoe against what was promised before play, and what was seen during it."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain, repeat
from typing import Annotated, Any

from msgspec import Struct
from msgspec.structs import replace

from sabot.core.cards import MAX_DECKS, Card, Cards
from sabot.core.descriptions import LONG, doc, one_of
from sabot.core.messages import Message, Reason
from sabot.core.shoe.state import Shoe

SeenCards = Sequence[Card | None]  # None is a card that was not seen

SEED_MISMATCHES = ("wrong_commitment", "seed_is_commitment", "stacked_shoe", "card_differs")
USUAL_SLIPS = ("no_client_seed", "shoe_not_cut", "wrong_decks", "wrong_nonce", "cards_drawn_first")
_MOST_TRIED = 20  # nonces, and counts of cards drawn before play


class Mismatch(Reason, frozen=True):
    """The first thing that differs from what the seeds give."""

    code: Annotated[str, one_of("MismatchCode"), doc("What differs, or the usual slip that explains it.")]
    position: Annotated[int | None, doc("The first card, coup or move that differs, from 0; else null.")]
    number: Annotated[int | None, doc("The place of that card, coup or move, from 1.")] = None
    at: Annotated[str | None, doc("A JSON Pointer to what differs in a table's `public`.")] = None
    card: Annotated[Card | None, doc("The card that the seeds give there.")] = None
    player: Annotated[Cards, doc("Player's hand in the coup that the seeds give there.")] = ()
    banker: Annotated[Cards, doc("Banker's hand in the coup that the seeds give there.")] = ()
    decks: Annotated[int | None, doc("The number of decks with which everything matches.")] = None
    nonce: Annotated[int | None, LONG, doc("The nonce with which everything matches.")] = None
    drawn: Annotated[int | None, doc("The count of cards drawn first with which everything matches.")] = None
    start: Annotated[int | None, doc("The place, from 1, from which everything matches.")] = None

    null_facts = {"position": None}

    def explained(self, code: str, slip: Message) -> Mismatch:
        """The same mismatch, with the code and the words of the mistake that explains it."""
        return replace(self.adding(slip), code=code)


class Claim(Struct, frozen=True):
    """What a caller wants checked: a shoe's seeds, the commitment shown before play, and the cards seen."""

    shoe: Shoe
    commitment: str | None
    cards: SeenCards
    stacked: bool


def seed_mismatch(claim: Claim) -> Mismatch | None:
    """What is wrong before any card is compared: a stacked shoe, or a seed that is not the one promised."""
    promised = (claim.commitment or claim.shoe.commitment).strip().lower()
    if claim.stacked:
        return Mismatch.of("stacked_shoe", Message("stacked_shoe"))
    if promised == claim.shoe.commitment:
        return None
    if promised == claim.shoe.server_seed.lower():
        return Mismatch.of("seed_is_commitment", Message("seed_is_commitment"))
    return Mismatch.of("wrong_commitment", Message("wrong_commitment"))


def is_seen_as(card: Card, seen: Card | None) -> bool:
    """Whether `seen` could be this card. One with no suit, such as "K", is any card of its rank."""
    return card.startswith(seen or "")


def card_mismatch(cards: Iterable[Card], seen: SeenCards) -> Mismatch | None:
    """The first place at which `seen` is not these cards."""
    for position, (seen_card, card) in enumerate(zip(seen, chain(cards, repeat(None)), strict=False)):
        if card is None:
            return Mismatch.of(
                "card_differs", Message("no_such_card", number=position + 1), position=position
            )
        if not is_seen_as(card, seen_card):
            differs = Message("card_differs", number=position + 1, card=card)
            return Mismatch.of("card_differs", differs, position=position)
    return None


def with_usual_slip(mismatch: Mismatch, shoe: Shoe, fits: Callable[[Shoe], bool], at_start: bool) -> Mismatch:
    """The mismatch with its cause, if all that was seen `fits` the same seed under another setting."""
    slips: list[tuple[str, dict[str, Any], Message]] = [
        ("wrong_decks", {"decks": decks}, Message("wrong_decks", decks=decks))
        for decks in range(1, MAX_DECKS + 1)
    ]
    tried = range(1, _MOST_TRIED + 1)
    slips += [("wrong_nonce", {"nonce": n}, Message("wrong_nonce", nonce=n)) for n in tried]
    slips += [("shoe_not_cut", {"client_seed": ""}, Message("shoe_not_cut"))]
    slips += [("cards_drawn_first", {"position": n}, Message("cards_drawn_first", drawn=n)) for n in tried]
    for code, setting, slip in slips:
        if fits(replace(shoe, **setting)):
            return mismatch.explained(code, slip)
    if at_start and not shoe.client_seed:  # a cut that was left out cannot be guessed, only suspected
        return mismatch.explained("no_client_seed", Message("no_client_seed"))
    return mismatch

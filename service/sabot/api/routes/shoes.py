"""Shoes: commit, cut, draw, reveal, verify."""

from typing import Annotated, Any

from msgspec import Struct

from sabot.api.http.operations import Resource
from sabot.api.schemas import shoes as schemas
from sabot.api.tokens.kinds import EXAMPLE, SHOE
from sabot.baccarat.dealing import PuntoBancoShoe
from sabot.baccarat.verification import Verification, verify_cards
from sabot.core.cards import Cards
from sabot.core.descriptions import LONG, doc
from sabot.core.shoe.verification import Claim
from sabot.core.table.state import Table

resource = Resource("shoes", "/v1/shoes", "Server-seeded shoes that players can verify.")

Commitment = Annotated[str, doc("The SHA-256 of the server seed. It names the shoe.")]
StepNumber = Annotated[int, doc("A number that rises with every change, so that an app can refuse a replay.")]
Practice = Annotated[bool, doc("Whether the caller chose the seed or stacked the cards.")]


class ShoeState(Struct, frozen=True):
    """A shoe. All but the token may be shown to players."""

    shoe: Annotated[str, doc("The token for the next call. Its holder can see every card.")]
    commitment: Commitment
    step: StepNumber
    decks: Annotated[int, doc("The decks that the shoe was filled with.")]
    remaining: Annotated[int, doc("The cards left in the shoe.")]
    practice: Practice


def shoe_fields(shoe: PuntoBancoShoe) -> dict[str, Any]:
    """The fields of a ShoeState, with the shoe sealed into its token."""
    return {
        "shoe": SHOE.seal(shoe),
        "commitment": shoe.commitment,
        "step": shoe.step,
        "decks": shoe.decks,
        "remaining": shoe.remaining,
        "practice": shoe.practice,
    }


@resource.post("", schemas.OpenShoeRequest, {"decks": 8})
def open_shoe(decks: int, server_seed: str | None, cards: Cards | None) -> ShoeState:
    """Open a shoe.

    The server picks a secret seed and commits to it. Show players the `commitment` before they cut.
    """
    return ShoeState(**shoe_fields(PuntoBancoShoe.open(decks, server_seed, cards or ())))


class CutShoe(ShoeState, frozen=True):
    """A shoe that has been cut."""

    client_seed: Annotated[str, doc("The players' seed, as it went into the shuffle.")]


@resource.post("/cut", schemas.CutRequest, {"shoe": EXAMPLE, "client_seed": "lucky"})
def cut_shoe(shoe: PuntoBancoShoe, client_seed: str) -> CutShoe:
    """Cut a shoe.

    The players' seed goes into the shuffle after the server has committed, so neither chooses the cards.
    """
    return CutShoe(**shoe_fields(shoe.cut(client_seed)), client_seed=client_seed)


class DrawnCards(ShoeState, frozen=True):
    """Cards, and the shoe that they left."""

    cards: Annotated[Cards, doc("The cards drawn, in order.")]


@resource.post("/draw", schemas.DrawCardsRequest, {"shoe": EXAMPLE, "count": 4})
def draw_cards(shoe: PuntoBancoShoe, count: int) -> DrawnCards:
    """Draw cards.

    This is for a game of your own: there is no burn and no cut card.
    """
    cards, shoe = shoe.draw(count)
    return DrawnCards(**shoe_fields(shoe), cards=cards)


class Revelation(Struct, frozen=True):
    """A shoe's secrets."""

    commitment: Commitment
    server_seed: Annotated[str, doc("The seed that the server committed to.")]
    client_seed: Annotated[str, doc("The players' seed; empty if the shoe was not cut.")]
    nonce: Annotated[int, LONG, doc("The number of the present shuffle, from 1.")]
    decks: Annotated[int, doc("How many decks were shuffled.")]
    practice: Practice
    stacked: Annotated[bool, doc("Whether the cards were stacked, and so do not follow from the seeds.")]
    finished: Annotated[bool, doc("Whether play has stopped. If not, these seeds tell the cards to come.")]
    cards: Annotated[Cards, doc("Every card of the present shuffle, in order.")]


@resource.post("/reveal", schemas.RevealRequest, {"shoe": EXAMPLE})
def reveal_shoe(shoe: PuntoBancoShoe | Table) -> Revelation:
    """Reveal a shoe.

    This tells every card, dealt or not, and every later shuffle of a table. Publish it only after play.
    """
    finished = shoe.turn is None if isinstance(shoe, Table) else shoe.finished or not shoe.remaining
    dealt = shoe.shoe if isinstance(shoe, Table) else shoe
    seeds = dealt.commitment, dealt.server_seed, dealt.client_seed, dealt.nonce, dealt.decks
    return Revelation(*seeds, dealt.practice, bool(dealt.stack), finished, tuple(dealt.order()))


@resource.post("/verify", schemas.VerifyRequest, {"server_seed": "sabot", "decks": 1})
def verify_shoe(claim: Claim) -> Verification:
    """Verify a shoe.

    Repeats a shuffle from its seeds. It needs no token and no key.
    """
    return verify_cards(claim)

"""Shoes: commit, cut, draw, reveal, verify."""

from typing import Annotated, Any

from msgspec import Struct

from sabot.api import banking, pontoon
from sabot.api.claims import ClaimRequest
from sabot.api.fields import CardList, Count, Decks, Text
from sabot.api.operations import Resource
from sabot.api.schema import Request, at_most_one
from sabot.api.shoe_token import SHOE, Commitment, Practice, ShoeState, shoe_fields
from sabot.api.tokens import EXAMPLE, Token
from sabot.baccarat.verification import Verification, verify_cards
from sabot.core.cards import MAX_CARDS, Cards
from sabot.core.shoe import DEFAULT_DECKS, Shoe
from sabot.core.table.state import Table
from sabot.core.verification import Claim
from sabot.core.wording import doc

resource = Resource("shoes", "/v1/shoes", "Server-seeded shoes that players can verify.")


class OpenShoeRequest(Request):
    """A new shoe."""

    decks = Decks(load_default=DEFAULT_DECKS)
    server_seed = Text("For practice: the seed to shuffle with.", load_default=None)
    cards = CardList(
        "For practice: the cards to deal, in order, with no burn or cut card.", 1, load_default=None
    )

    def build(self, values: dict[str, Any]) -> Any:
        at_most_one(values, "server_seed", "cards")
        return values


@resource.post("", OpenShoeRequest(), {"decks": 8})
def open_shoe(decks: int, server_seed: str | None, cards: Cards | None) -> ShoeState:
    """Open a shoe.

    The server picks a secret seed and commits to it. Show players the `commitment` before they cut.
    """
    return ShoeState(**shoe_fields(Shoe.open(decks, server_seed, cards or ())))


class CutRequest(Request):
    """A shoe, and the players' seed."""

    shoe = Token([SHOE], "A shoe that is neither cut nor dealt from.", required=True)
    client_seed = Text("Any text of the players' choosing.", required=True)


class CutShoe(ShoeState, frozen=True):
    """A shoe that has been cut."""

    client_seed: Annotated[str, doc("The players' seed, as it went into the shuffle.")]


@resource.post("/cut", CutRequest(), {"shoe": EXAMPLE, "client_seed": "lucky"})
def cut_shoe(shoe: Shoe, client_seed: str) -> CutShoe:
    """Cut a shoe.

    The players' seed goes into the shuffle after the server has committed, so neither chooses the cards.
    """
    return CutShoe(**shoe_fields(shoe.cut(client_seed)), client_seed=client_seed)


class DrawCardsRequest(Request):
    """A shoe to take cards from."""

    shoe = Token([SHOE], "The shoe's token.", required=True)
    count = Count("How many cards to take.", 1, MAX_CARDS, load_default=1)


class DrawnCards(ShoeState, frozen=True):
    """Cards, and the shoe that they left."""

    cards: Annotated[Cards, doc("The cards, in order.")]


@resource.post("/draw", DrawCardsRequest(), {"shoe": EXAMPLE, "count": 4})
def draw_cards(shoe: Shoe, count: int) -> DrawnCards:
    """Draw cards.

    For a game of your own: there is no burn and no cut card.
    """
    cards, shoe = shoe.draw(count)
    return DrawnCards(**shoe_fields(shoe), cards=cards)


class RevealRequest(Request):
    """A shoe to reveal."""

    shoe = Token(
        [SHOE, banking.CHEMIN_TABLE, banking.BANQUE_TABLE, pontoon.TABLE],
        "The token of a shoe or of a table.",
        required=True,
    )


class Revelation(Struct, frozen=True):
    """A shoe's secrets."""

    commitment: Commitment
    server_seed: Annotated[str, doc("The seed that the server committed to.")]
    client_seed: Annotated[str, doc("The players' seed; empty if the shoe was not cut.")]
    nonce: Annotated[int, doc("The number of the present shuffle, from 1.")]
    decks: Annotated[int, doc("The decks shuffled.")]
    practice: Practice
    stacked: Annotated[bool, doc("Whether the cards were stacked, and so do not follow from the seeds.")]
    finished: Annotated[bool, doc("Whether play has ended. If not, these seeds tell the cards to come.")]
    cards: Annotated[Cards, doc("Every card of the present shuffle, in order.")]


@resource.post("/reveal", RevealRequest(), {"shoe": EXAMPLE})
def reveal_shoe(shoe: Shoe | Table) -> Revelation:
    """Reveal a shoe.

    This tells every card, dealt or not, and every later shuffle of a table. Publish it only after play.
    """
    finished = shoe.turn is None if isinstance(shoe, Table) else shoe.finished or not shoe.remaining
    shoe = shoe.shoe if isinstance(shoe, Table) else shoe
    seeds = shoe.server_seed, shoe.client_seed, shoe.nonce
    return Revelation(
        shoe.commitment, *seeds, shoe.decks, shoe.practice, bool(shoe.stack), finished, tuple(shoe.order())
    )


class VerifyRequest(ClaimRequest):
    """The seeds of a shuffle. A revealed shoe can be sent as it is."""


@resource.post("/verify", VerifyRequest(), {"server_seed": "sabot", "decks": 1})
def verify_shoe(claim: Claim) -> Verification:
    """Verify a shoe.

    Repeats a shuffle from its seeds. It needs no token and no key.
    """
    return verify_cards(claim)

"""Requests about shoes."""

from typing import Any

from marshmallow import validates_schema

from sabot.api.schemas.reading.base import RequestSchema, at_most_one
from sabot.api.schemas.reading.fields import CardList, Count, Text, Token, deck_count, flag
from sabot.api.tokens.kinds import SHOE, TABLES
from sabot.core.cards import DECK, MAX_CARDS
from sabot.core.errors import invalid
from sabot.core.messages import Message
from sabot.core.shoe.state import DEFAULT_DECKS, Shoe
from sabot.core.shoe.verification import Claim


class OpenShoeRequest(RequestSchema):
    """A new shoe."""

    decks = deck_count(load_default=DEFAULT_DECKS)
    server_seed = Text("For practice: the seed to shuffle with.", load_default=None)
    cards = CardList(
        "For practice: the cards to deal, in order, with no burn or cut card.", 1, load_default=None
    )

    @validates_schema
    def check_one_order(self, values: dict[str, Any], **_: Any) -> None:
        """The order comes from a seed or from a stack."""
        at_most_one(values, "server_seed", "cards")


class CutRequest(RequestSchema):
    """A shoe, and the players' seed."""

    shoe = Token([SHOE], "The token of a shoe that is neither cut nor dealt from.", required=True)
    client_seed = Text("Any text of the players' choosing.", required=True)


class DrawCardsRequest(RequestSchema):
    """A shoe to take cards from."""

    shoe = Token([SHOE], "The shoe's token.", required=True)
    count = Count("How many cards to take.", 1, MAX_CARDS, load_default=1)


class RevealRequest(RequestSchema):
    """A shoe to reveal."""

    shoe = Token([SHOE, *TABLES.values()], "The token of a shoe or of a table.", required=True)


class SeenCardList(CardList):
    """Cards, with null for each that was not seen."""

    card_form = CardList.card_form | {"type": ["string", "null"]}

    def read(self, value: Any) -> Any:
        if not isinstance(value, list):
            return super().read(value)
        cards = super().read(["A" if card is None else card for card in value[: self.most + 1]])
        return tuple(None if sent is None else card for sent, card in zip(value, cards, strict=True))


class VerifyRequest(RequestSchema):
    """The seeds of a shuffle. A revealed shoe can be sent as it is."""

    ignored_fields = frozenset({"practice", "finished"})

    server_seed = Text("The server's seed, as it was revealed.", required=True)
    client_seed = Text("The players' seed, if the shoe was cut.", least=0, load_default="")
    nonce = Count("The number of the shuffle.", 0, 2**53 - 1, load_default=1)
    decks = deck_count(load_default=DEFAULT_DECKS)
    commitment = Text("The commitment shown before play, to check the seed against.", load_default=None)
    cards = SeenCardList(
        "The shoe's cards from its very first, with null for any not seen.", 1, load_default=None
    )
    stacked = flag("Whether the cards were stacked. No seed gives those.", load_default=False)

    @staticmethod
    def makes(**values: Any) -> dict[str, Any]:
        """The same request, with its seeds gathered into a `claim`."""
        seeds = {name: values.pop(name) for name in ("server_seed", "client_seed", "nonce", "decks")}
        shoe = Shoe(**seeds, position=values.pop("drawn", 0))
        if shoe.remaining < 0:
            raise invalid(Message("cards_left", count=len(DECK) * shoe.decks, wanted=shoe.position), "/drawn")
        claim = Claim(shoe, values.pop("commitment"), values.pop("cards") or (), values.pop("stacked"))
        return values | {"claim": claim}


class VerifyPlayRequest(VerifyRequest):
    """The seeds of a shoe that a game was played from."""

    drawn = Count("How many cards had left the shoe before play began.", 0, MAX_CARDS, load_default=0)

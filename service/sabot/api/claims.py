"""A revealed shoe, as the requests that verify one send it."""

from typing import Any

from sabot.api.fields import CardList, Count, Decks, Flag, Text
from sabot.api.schema import Describe, JsonSchema, Request
from sabot.core.shoe import DEFAULT_DECKS, Shoe
from sabot.core.verification import Claim


class SeenCardList(CardList):
    """Cards, with null for each that was not seen."""

    def read(self, value: Any) -> Any:
        if not isinstance(value, list):
            return super().read(value)
        cards = super().read(["A" if card is None else card for card in value[: self.most + 1]])
        return tuple(None if sent is None else card for sent, card in zip(value, cards, strict=True))

    def json_schema(self, describe: Describe) -> JsonSchema:
        schema = super().json_schema(describe)
        schema["anyOf"][1]["items"]["anyOf"].append({"type": "null"})
        return schema


class ClaimRequest(Request):
    passed_over = frozenset({"practice", "finished"})

    server_seed = Text("The revealed seed.", required=True)
    client_seed = Text("The players' seed.", least=0, load_default="")
    nonce = Count("The number of the shuffle.", 0, 2**53 - 1, load_default=1)
    decks = Decks(load_default=DEFAULT_DECKS)
    commitment = Text("The commitment shown before play, to check the seed against.", load_default=None)
    cards = SeenCardList(
        "The shoe's cards from its very first, with null for any not seen.", 1, load_default=None
    )
    stacked = Flag("Whether the cards were stacked. No seed gives those.", load_default=False)

    def build(self, values: dict[str, Any]) -> Any:
        shoe = Shoe(**{name: values.pop(name) for name in ("server_seed", "client_seed", "nonce", "decks")})
        claim = Claim(shoe, values.pop("commitment"), values.pop("cards") or (), values.pop("stacked"))
        return values | {"claim": claim}

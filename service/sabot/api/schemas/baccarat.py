"""Requests about punto banco coups and bets."""

from collections.abc import Callable
from typing import Any, ClassVar

from sabot.api.schemas.layouts import RULES
from sabot.api.schemas.reading.base import RequestSchema
from sabot.api.schemas.reading.containers import Bulk, Either, Items
from sabot.api.schemas.reading.fields import (
    Amount,
    CardList,
    Choice,
    Count,
    OneCard,
    Text,
    TextOrNumber,
    Token,
    Value,
    flag,
)
from sabot.api.schemas.shoes import VerifyPlayRequest
from sabot.api.tokens.kinds import SHOE
from sabot.baccarat.dealer.ruling import MOST_IN_A_HAND
from sabot.baccarat.hand import WINNERS
from sabot.baccarat.layout.bets import BET_NAMES, LONGEST_NAME
from sabot.baccarat.placing import MAX_BETS, Bet
from sabot.baccarat.settlement import MAX_COUPS
from sabot.baccarat.verification import SeenCoup
from sabot.core.cards import MAX_CARDS
from sabot.core.chips import DEFAULT_CHIPS, MAX_DENOMINATIONS

# What Sabot gives of a coup, besides its hands and its winner.
COUP_FIELDS = frozenset({"number", "steps", "announcement", "bets", "totals", "seats", "unused"})


class BetName(Value[str]):
    """A bet's name. The rules read it, as only they know which there are."""

    form = Text(most=LONGEST_NAME)

    def read(self, value: Any) -> str:
        return value if type(value) is str else BET_NAMES.read(value)


class BetInput(RequestSchema):
    """A stake on one spot."""

    makes: ClassVar[Callable[..., Any]] = Bet

    on = BetName("A built-in bet, such as `banker`, or one of the rules' `bets`.", required=True)
    stake = Amount("The amount staked.", required=True)
    id = TextOrNumber("Your name for this bet, which comes back with it.")
    seat = TextOrNumber("Whose bet it is. Limits apply to each seat on its own.")


def bet_list(bet: type[BetInput] = BetInput, **options: Any) -> Items:
    """The bets on one coup."""
    return Items(Bulk(bet), "The bets on the coup.", MAX_BETS, **options)


def chip_values(description: str) -> Items:
    """The chips in a dealer's rack."""
    return Items(Amount(), description, MAX_DENOMINATIONS, 1, load_default=DEFAULT_CHIPS)


class ScoreRequest(RequestSchema):
    """A baccarat hand."""

    cards = CardList("The hand's two or three cards.", 2, 3, required=True)


class HandsRequest(RequestSchema):
    """Both hands of a coup."""

    player = CardList("Player's cards, in the order dealt.", required=True)
    banker = CardList("Banker's cards, in the order dealt.", required=True)


class ResolveRequest(RequestSchema):
    """Cards to deal a coup from."""

    cards = CardList("The cards, in the order that they leave the shoe.", required=True)


class CoupInput(HandsRequest):
    """A finished coup and the bets on it."""

    bets = bet_list(required=True)


class SettleRequest(CoupInput):
    """A finished coup, the bets on it and the house's rules."""

    rules = RULES


class ProcedureRequest(SettleRequest):
    """A finished coup, the bets on it, the house's rules and its chips."""

    chips = chip_values("The values of the chips to pay in. Left out, they are 0.25, 1, 5, 25, 100 and 500.")


class RulingRequest(RequestSchema):
    """A coup as it lies on the table, and what else the dealer has found."""

    player = CardList("The cards that Player was given, in order.", most=MOST_IN_A_HAND, required=True)
    banker = CardList("The cards that Banker was given, in order.", most=MOST_IN_A_HAND, required=True)
    seen = flag("Whether a card that was drawn in error has been shown.", load_default=True)
    face_up = OneCard("The shoe's next card, if it was found face up.", load_default=None)
    shoe_empty = flag("Whether the shoe has run out of cards.", load_default=False)
    bets = bet_list(load_default=())
    rules = RULES


class BatchRequest(RequestSchema):
    """Many coups under one house's rules."""

    coups = Items(Bulk(CoupInput), "The coups to settle.", MAX_COUPS, required=True)
    rules = RULES


class DealRequest(RequestSchema):
    """A shoe to deal from, and the bets on each coup."""

    shoe = Token([SHOE], "The shoe's token. Leave it out for a new shoe of six decks.", load_default=None)
    bets = bet_list(load_default=())
    rules = RULES
    count = Count("How many coups to deal. Dealing stops at the shoe's end.", 1, 2**31 - 1, load_default=1)


class SeenHandInput(ScoreRequest):
    """A hand, as Sabot gives it."""

    makes = staticmethod(lambda cards: cards)
    ignored_fields = frozenset({"total", "natural", "pair"})


def _seen_hand(description: str) -> Either:
    also = "A hand as Sabot gives it is read too."
    return Either(CardList("", 2, 3), Bulk(SeenHandInput), also, description, required=True)


class SeenCoupInput(RequestSchema):
    """A coup, as Sabot gives it or with only these fields."""

    makes = SeenCoup
    ignored_fields = COUP_FIELDS

    player = _seen_hand("Player's cards.")
    banker = _seen_hand("Banker's cards.")
    winner = Choice(WINNERS, "The winner that was called, to check as well.")


class VerifyCoupsRequest(VerifyPlayRequest):
    """The seeds of a shoe, and its coups as they were seen. A revealed shoe can be sent as it is."""

    coups = Items(Bulk(SeenCoupInput), "The coups, from the shoe's first.", MAX_CARDS // 4, 1, required=True)
    rules = RULES

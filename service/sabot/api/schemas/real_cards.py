"""Requests about chemin de fer, banque and pontoon played with real cards, and about their strategy."""

from decimal import Decimal
from typing import Any, get_args

from sabot.api.schemas.reading.base import RequestSchema
from sabot.api.schemas.reading.containers import Either, Items, nested
from sabot.api.schemas.reading.fields import (
    Amount,
    CardList,
    Choice,
    TextOrNumber,
    Value,
    deck_count,
    flag,
    string_among,
)
from sabot.api.schemas.reading.house_rules import rules_field
from sabot.baccarat.placing import MAX_BETS
from sabot.banking.rules import BANQUE_PRESETS, CHEMIN_PRESETS, BanqueRules
from sabot.banking.settlement import Offer
from sabot.banking.strategy.equilibrium import BankerSees
from sabot.core.cards import MAX_DECKS
from sabot.core.messages import Message
from sabot.core.money import ONE, ZERO
from sabot.core.shoe.state import DEFAULT_DECKS
from sabot.pontoon.rules import PRESETS
from sabot.pontoon.settlement import StakedHand


def _hand(whose: str) -> CardList:
    return CardList(f"{whose} two or three cards.", 2, 3, required=True)


class CheminDrawRequest(RequestSchema):
    """A chemin de fer coup so far."""

    player = _hand("Player's")
    banker = _hand("The banker's")
    player_stood = flag("Whether Player has stood. It is needed only on 5.", load_default=None)
    rules = rules_field(CHEMIN_PRESETS)


class StakeInput(RequestSchema):
    """A stake against the bank."""

    makes = Offer

    stake = Amount("The amount offered.", required=True)
    banco = flag("Whether the stake is banco: the whole bank, shutting out the others.", load_default=False)
    id = TextOrNumber("Your name for this stake, which comes back with it.")
    seat = TextOrNumber("Whose stake it is, which comes back with it.")


class BanqueStakeInput(StakeInput):
    """A stake against the bank, on one side or on both."""

    on = Choice(
        filter(None, BanqueRules.stakes_on),
        "A side, or `cheval` for half on each.",
        "StakePlace",
        required=True,
    )


class BankRequest(RequestSchema):
    """A finished coup against a bank."""

    bank = Amount("The bank before the coup.", required=True)
    banker = _hand("The banker's")


class CheminSettleRequest(BankRequest):
    """A finished coup of chemin de fer."""

    player = _hand("Player's")
    stakes = Items(
        Either(nested(StakeInput), Amount(post_load=Offer), "An amount alone is read too."),
        "The stakes, the nearest seat's first.",
        MAX_BETS,
        required=True,
    )
    rules = rules_field(CHEMIN_PRESETS)


class BanqueSettleRequest(BankRequest):
    """A finished coup of banque."""

    right = _hand("The right side's")
    left = _hand("The left side's")
    stakes = Items(nested(BanqueStakeInput), "The stakes, the nearest seat's first.", MAX_BETS, required=True)
    rules = rules_field(BANQUE_PRESETS)


class BanqueDrawRequest(RequestSchema):
    """A banque coup so far."""

    right = _hand("The right side's")
    left = _hand("The left side's")
    banker = _hand("The banker's")
    right_stood = flag("Whether the right side has stood. It is needed only on 5.", load_default=None)
    left_stood = flag("Whether the left side has stood. It is needed only on 5.", load_default=None)
    stakes = Items(
        nested(BanqueStakeInput),
        "The stakes that stand. Left out, each side has as much.",
        MAX_BETS,
        load_default=(),
    )
    rules = rules_field(BANQUE_PRESETS)


class DecksOrInfinite(Value[int | None]):
    """A number of decks, or None for a shoe that never changes."""

    _decks = deck_count("")
    form = string_among(["infinite", *range(1, MAX_DECKS + 1)])
    also = "A number is read too."

    def read(self, value: Any) -> int | None:
        return (
            None
            if isinstance(value, str) and value.strip().lower() == "infinite"
            else self._decks.read(value)
        )


class CheminStrategyRequest(RequestSchema):
    """The game to solve."""

    decks = DecksOrInfinite("How many decks, or `infinite`.", load_default=DEFAULT_DECKS)
    commission = Amount(
        "The house's share of the banker's wins.",
        ZERO,
        Decimal("0.1"),
        hint=Message("commission_is_fraction"),
        load_default=ZERO,
    )
    banker_sees = Choice(
        get_args(BankerSees),
        "Whether the banker plays by his total or by his two cards.",
        "BankerSees",
        load_default="total",
    )


class PontoonScoreRequest(RequestSchema):
    """A pontoon hand."""

    cards = CardList("The hand's two to five cards, in the order dealt.", least=2, required=True)


class PontoonHandInput(PontoonScoreRequest):
    """A player's finished hand."""

    makes = StakedHand

    stake = Amount("The hand's first stake.", required=True)
    bought = Amount("What buying cards added to the stake.", least=ZERO, load_default=ZERO)
    id = TextOrNumber("Your name for this hand, which comes back with it.")


class PontoonSettleRequest(RequestSchema):
    """A finished round of pontoon."""

    banker = CardList("The banker's cards, in the order dealt.", least=2, required=True)
    hands = Items(nested(PontoonHandInput), "The players' hands.", MAX_BETS, required=True)
    rules = rules_field(PRESETS)


class PontoonAdviceRequest(PontoonScoreRequest):
    """A pontoon hand to play."""

    stake = Amount("The hand's first stake.", load_default=ONE)
    bought = Amount("What buying cards has added to the stake.", least=ZERO, load_default=ZERO)
    twisted = flag("Whether a card was twisted, where `bought` leaves that open.", load_default=False)
    rules = rules_field(PRESETS)


class PontoonStrategyRequest(RequestSchema):
    """The pontoon rules to solve."""

    rules = rules_field(PRESETS)

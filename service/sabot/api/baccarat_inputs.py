"""Punto banco's bets and house rules, as requests send them."""

from decimal import Decimal
from typing import Any, get_args

from marshmallow import ValidationError
from msgspec.structs import replace

from sabot.api.fields import Amount, Choice, Count, Flag, HouseRules, TextOrNumber
from sabot.api.schema import Items, Named, Nested, OneOf, Request
from sabot.baccarat.bets import ALIASES, SPOTS
from sabot.baccarat.hand import Winner
from sabot.baccarat.rules import MIN_CUT_CARD, PRESETS, STANDARD, CommissionMethod, Limit, Rounding, Rules
from sabot.baccarat.settlement import Bet
from sabot.core.cards import MAX_CARDS
from sabot.core.money import ONE, SMALLEST_AMOUNT, ZERO, RoundingMode

MAX_BETS = 100
MAX_COUPS = 5000
INITIALS = {winner[0]: winner.value for winner in Winner}

_BET_NAME = Choice(list(SPOTS), aliases=ALIASES)
_ANY_TIER = Choice([tier for spot in SPOTS.values() for tier in spot.pays])
_ODDS = Amount(least=ZERO, most=Decimal(1_000_000))


class Commission(Amount):
    def __init__(self, description: str, most: Decimal = ONE - SMALLEST_AMOUNT, **options: Any) -> None:
        super().__init__(description, ZERO, most, **options)

    def read(self, value: Any) -> Decimal:
        try:
            return super().read(value)
        except ValidationError as error:
            raise ValidationError([*error.messages, 'Commission is a fraction: 5% is "0.05".']) from None


class BetInput(Request):
    """A stake on one spot."""

    on = Choice(list(SPOTS), "The bet's name.", ALIASES, required=True)
    stake = Amount("The amount staked.", required=True)
    id = TextOrNumber("Your name for this bet, which comes back with it.", allow_none=True)
    seat = TextOrNumber("Whose bet it is. Limits apply to each seat on its own.", allow_none=True)

    def build(self, values: dict[str, Any]) -> Any:
        return Bet(**values)


class RoundingInput(Request):
    """How to round commission."""

    unit = Amount("Commission is a multiple of this.", required=True)
    mode = Choice(get_args(RoundingMode), "The direction; `nearest` rounds a half up.", required=True)

    def build(self, values: dict[str, Any]) -> Rounding:
        return Rounding(**values)


class LimitInput(Request):
    """Bounds on the sum of one seat's bets on one spot."""

    min = Amount("The least.", least=ZERO, allow_none=True)
    max = Amount("The most.", least=ZERO, allow_none=True)

    def build(self, values: dict[str, Any]) -> Limit:
        limit = Limit(**values)
        if limit.min is not None and limit.max is not None and limit.min > limit.max:
            raise ValidationError({"min": ["The minimum is above the maximum."]})
        return limit


class Pays(Named[Any]):
    """Odds by bet, in which each bet takes only its own tiers."""

    def field_for(self, name: str) -> OneOf:
        return OneOf(_ODDS, dict, Named(Choice(list(SPOTS[name].pays)), _ODDS))


class RulesInput(Request):
    """A punto banco preset, with any rule overridden."""

    base = Choice(PRESETS, "The preset to start from; `standard` if left out.", load_default=STANDARD)
    commission = Commission("The fraction of a Banker bet's win that the house takes.")
    commission_method = Choice(get_args(CommissionMethod), "Taken from the win, or marked to collect later.")
    commission_rounding = Nested(RoundingInput(), "Never takes commission above the win.", allow_none=True)
    payout_unit = Amount("Each bet's payout is rounded down to this.", allow_none=True)
    pays = Pays(
        _BET_NAME,
        OneOf(_ODDS, dict, Named(_ANY_TIER, _ODDS)),
        "The amount won on 1, by bet, or by bet and tier. 0 is a push. One figure sets all winning tiers.",
    )
    limits = Named(_BET_NAME, Nested(LimitInput()), "Limits, by bet.")
    burn = Flag("Whether a shoe's first card is shown and that many more are burnt.")
    cut_card = Count("How many cards lie behind the cut card.", MIN_CUT_CARD, MAX_CARDS)

    def build(self, values: dict[str, Any]) -> Rules:
        base: Rules = values.pop("base")
        pays = values.pop("pays", {})
        return replace(base.paying(pays), **values)


RULES = HouseRules(PRESETS, RulesInput())


def bet_list(bet: Request, **options: Any) -> Items[Any]:
    return Items(Nested(bet), "The bets.", MAX_BETS, **options)

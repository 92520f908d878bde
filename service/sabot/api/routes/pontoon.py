"""Pontoon: tables, real cards and strategy."""

from decimal import Decimal

from sabot.api.routes.tables import table_resource
from sabot.api.schemas import real_cards as schemas
from sabot.core.cards import Cards
from sabot.core.table.words import Advice
from sabot.pontoon.hand import PontoonHand, checked_hand
from sabot.pontoon.rules import PontoonRules
from sabot.pontoon.settlement import PontoonSettlement, StakedHand, settle_real_cards
from sabot.pontoon.strategy.advice import advise_real_cards
from sabot.pontoon.strategy.chart import PontoonStrategy, strategy
from sabot.pontoon.table.game import PONTOON

resource = table_resource(PONTOON, "Pontoon: home, British and casino rules.")


@resource.post("/score", schemas.PontoonScoreRequest, {"cards": ["5S", "AH", "AD", "5C"]})
def score_pontoon_hand(cards: Cards) -> PontoonHand:
    """Score a hand.

    A sixth card, or one after a bust, is an `illegal_hand`.
    """
    return checked_hand(cards, "/cards")


_HANDS = [
    {"cards": ["2S", "3H", "4D", "2C", "5S"], "stake": "10", "bought": "20"},
    {"cards": ["KS", "5H", "6D"], "stake": "10"},
]


@resource.post("/settle", schemas.PontoonSettleRequest, {"banker": ["7S", "7H", "7D"], "hands": _HANDS})
def settle_pontoon(banker: Cards, hands: list[StakedHand], rules: PontoonRules) -> PontoonSettlement:
    """Settle a round played with real cards.

    A hand that the rules could not produce is an `illegal_hand`, and nothing is paid.
    """
    return settle_real_cards(banker, hands, rules)


@resource.post("/advice", schemas.PontoonAdviceRequest, {"cards": ["8S", "8H"], "rules": {"base": "casino"}})
def advise_pontoon_hand(
    cards: Cards, stake: Decimal, bought: Decimal, twisted: bool, rules: PontoonRules
) -> Advice:
    """Advise on a hand.

    Gives the expected value of each legal action, for these exact cards and the real number of decks.
    """
    return advise_real_cards(cards, stake, bought, twisted, rules)


@resource.post("/strategy", schemas.PontoonStrategyRequest, {"rules": {"base": "casino"}})
def solve_pontoon(rules: PontoonRules) -> PontoonStrategy:
    """Compute the chart and the house edge.

    Where the banker draws freely, `banker_sticks_on` in the rules is taken as his policy.
    """
    return strategy(rules)

"""Chemin de fer and banque: tables, real cards and strategy."""

from decimal import Decimal

from sabot.api.routes.tables import table_resource
from sabot.api.schemas import real_cards as schemas
from sabot.banking.next_choice import NextBanqueChoice, NextChoice, banque_choice, next_choice
from sabot.banking.rules import BanqueRules, CheminRules, Place
from sabot.banking.settlement import BankSettlement, Offer, settle_real_cards
from sabot.banking.strategy.chart import CheminStrategy, strategy
from sabot.banking.strategy.equilibrium import BankerSees
from sabot.banking.table.game import BANQUE, CHEMIN_DE_FER
from sabot.core.cards import Cards

chemin = table_resource(CHEMIN_DE_FER, "Baccarat in which players bank and choose their draws.")
banque = table_resource(BANQUE, "Baccarat banque: one banker against two hands.")


@chemin.post("/draw", schemas.CheminDrawRequest, {"player": ["2S", "3H", "4D"], "banker": ["KC", "5D"]})
def next_chemin_de_fer_choice(
    player: Cards, banker: Cards, player_stood: bool | None, rules: CheminRules
) -> NextChoice:
    """Say who acts next, and how best.

    The advice uses only the cards that the one to act can see.
    """
    return next_choice(player, banker, player_stood, rules)


@chemin.post(
    "/settle",
    schemas.CheminSettleRequest,
    {
        "bank": "100",
        "stakes": [{"stake": "60"}, {"stake": "60"}],
        "player": ["KS", "6H"],
        "banker": ["4D", "3S"],
    },
)
def settle_chemin_de_fer(
    bank: Decimal, stakes: list[Offer], player: Cards, banker: Cards, rules: CheminRules
) -> BankSettlement:
    """Settle a coup played with real cards.

    Stakes count up to the bank, in order, and the excess is refused.
    """
    return settle_real_cards(bank, stakes, {Place.PLAYER: player, Place.BANKER: banker}, rules)


@banque.post(
    "/draw",
    schemas.BanqueDrawRequest,
    {"right": ["2S", "3H", "4D"], "left": ["KS", "7H"], "banker": ["KC", "5D"]},
)
def next_banque_choice(
    right: Cards,
    left: Cards,
    banker: Cards,
    right_stood: bool | None,
    left_stood: bool | None,
    stakes: list[Offer],
    rules: BanqueRules,
) -> NextBanqueChoice:
    """Say who acts next, and how best.

    The banker's advice weighs each side by its stakes, and uses only the cards that he can see.
    """
    hands, stood = (
        {Place.RIGHT: right, Place.LEFT: left, Place.BANKER: banker},
        {Place.RIGHT: right_stood, Place.LEFT: left_stood},
    )
    return banque_choice(hands, stood, [(offer.on, offer.stake) for offer in stakes], rules)


_BANQUE_STAKES = [{"on": "right", "stake": "40"}, {"on": "cheval", "stake": "20"}]


@banque.post(
    "/settle",
    schemas.BanqueSettleRequest,
    {
        "bank": "100",
        "right": ["KS", "8H"],
        "left": ["2S", "2H", "2D"],
        "banker": ["4D", "KC", "5S"],
        "stakes": _BANQUE_STAKES,
    },
)
def settle_banque(
    bank: Decimal, stakes: list[Offer], right: Cards, left: Cards, banker: Cards, rules: BanqueRules
) -> BankSettlement:
    """Settle a coup played with real cards.

    Each side is settled on its own. Stakes count up to the bank, in order.
    """
    return settle_real_cards(
        bank, stakes, {Place.RIGHT: right, Place.LEFT: left, Place.BANKER: banker}, rules
    )


@chemin.post("/strategy", schemas.CheminStrategyRequest, {"decks": "infinite"})
def solve_chemin_de_fer(decks: int | None, commission: Decimal, banker_sees: BankerSees) -> CheminStrategy:
    """Solve the game.

    Gives best play for Player and a free banker, and the game's value, in exact fractions.
    """
    return strategy(decks, commission, banker_sees)

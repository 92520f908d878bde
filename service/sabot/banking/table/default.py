"""What a seat that has timed out does at a banking table: it stakes nothing, and plays its cards by the odds.

The banker's play weighs each side's stake by what a card gains against that side, from an endless shoe.
Against one hand that gives punto banco's tableau:

>>> [third for third in range(10) if gain_by_drawing(5, third) > 0]
[4, 5, 6, 7]
"""

from fractions import Fraction
from functools import cache
from itertools import product

from sabot.baccarat.hand import total
from sabot.baccarat.tableau import third_value
from sabot.banking.choices import PUNTER_CHOOSES_ON, has_natural
from sabot.banking.rules import Place
from sabot.banking.table.state import BankTable
from sabot.core.table.words import Action

_CARD_WEIGHTS = (4, *[1] * 9)  # by value
_TOTAL_WEIGHTS = (25, *[16] * 7)  # of two cards that are no natural
_DRAWS_ON_5 = Fraction(9, 11)  # as a punter does who plays best


def default(table: BankTable, offers: list[Action]) -> Action:
    """The offer that risks the least, and then plays best."""
    if table.phase != "drawing" or len(offers) == 1:
        return offers[-1]  # to decline, to pass, or what must be done
    draw, stand = offers
    if table.to_play[0] is not Place.BANKER:
        return draw
    points, gain = total(table.held[Place.BANKER].cards), 0.0
    for punt in table.punts:
        for side in punt.on.sides:
            if not has_natural(cards := table.held[side].cards):
                gain += float(punt.amount) / len(punt.on.sides) * gain_by_drawing(points, third_value(cards))
    return draw if gain > 0 else stand


@cache
def gain_by_drawing(banker: int, third: int | None) -> float:
    """What a card is worth to the banker, against a hand that drew one of this value, or stood."""
    gain, whole = Fraction(0), Fraction(0)
    for (first, ways), (card, copies) in product(enumerate(_TOTAL_WEIGHTS), enumerate(_CARD_WEIGHTS)):
        draws = _DRAWS_ON_5 if first == PUNTER_CHOOSES_ON else Fraction(first < PUNTER_CHOOSES_ON)
        weight, punter = ways * copies * (1 - draws if third is None else draws), (first + (third or 0)) % 10
        gain += weight * (_sign((banker + card) % 10 - punter) - _sign(banker - punter))
        whole += weight
    return float(gain / whole)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)

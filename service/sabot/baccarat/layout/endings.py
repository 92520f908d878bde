"""Every way in which a coup can be played out: both two-card totals, and the values of any third cards."""

from functools import cache
from itertools import product

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from sabot.baccarat.coup import Coup
from sabot.baccarat.hand import CARD_WORTH, VALUE
from sabot.baccarat.tableau import deal_hands


class Endings(Struct, frozen=True):
    """The endings, numbered. There are about three thousand."""

    coups: list[Coup]  # one of each ending
    sizes: NDArray[np.intp]  # the cards that each takes
    table: NDArray[np.uint16]  # the ending, by two-card totals and the values of the fifth and sixth cards
    numbers: dict[tuple[int, ...], int]  # the ending, by its `key`


def key(coup: Coup) -> tuple[int, ...]:
    """What tells a coup's ending from the others."""
    player, banker = coup.player, coup.banker
    player_third = VALUE[player.cards[2]] if len(player.cards) > 2 else -1
    banker_third = VALUE[banker.cards[2]] if len(banker.cards) > 2 else -1
    return player.total, player_third, banker.total, banker_third


@cache
def endings() -> Endings:
    """Find the endings by dealing every pair of totals with every fifth and sixth card."""
    table = np.empty((10, 10, 10, 10), np.uint16)
    found: dict[tuple[object, ...], int] = {}
    coups: list[Coup] = []
    for values in product(range(10), repeat=4):
        hands = deal_hands(CARD_WORTH[value] for value in (0, 0, *values))
        table[values] = found.setdefault(hands, len(coups))
        if len(found) > len(coups):
            coups.append(Coup.checked(*hands))
    numbers = {key(coup): number for number, coup in enumerate(coups)}
    return Endings(coups, np.array([coup.size for coup in coups]), table, numbers)

"""Coups sorted into the few classes that bets can tell apart.

A coup has an ending (both totals and card counts) and an opening (the pairs among its first four cards).
Odds and simulation count classes, then ask each bet's own function about one real coup of each class.
"""

from collections.abc import Iterable
from functools import cache
from itertools import chain, product, repeat

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from sabot.baccarat.coup import Coup
from sabot.baccarat.hand import CARD_WORTH, Winner, total
from sabot.baccarat.layout.bets import SPOTS
from sabot.baccarat.tableau import deal_hands
from sabot.core.cards import Card
from sabot.core.counting import Counts

# By Player's and Banker's pair (none, by rank, the same card), and whether their first cards share a rank.
OPENINGS_SHAPE = (3, 3, 2)


class Endings(Struct, frozen=True):
    """Every way in which a coup can end, numbered."""

    coups: list[Coup]  # one of each ending
    sizes: NDArray[np.intp]  # the cards that each takes
    table: NDArray[np.uint8]  # the ending, by two-card totals and the values of the fifth and sixth cards


@cache
def endings() -> Endings:
    """Find the endings by dealing every pair of totals with every fifth and sixth card."""
    numbers: dict[tuple[int, ...], int] = {}
    coups: list[Coup] = []
    table = np.empty((10, 10, 10, 10), np.uint8)
    for values in product(range(10), repeat=4):
        cards = (CARD_WORTH[value] for value in (0, 0, *values))
        player, banker = deal_hands(cards)
        table[values] = numbers.setdefault(
            (total(player), total(banker), len(player), len(banker)), len(coups)
        )
        if len(numbers) > len(coups):
            coups.append(Coup.checked(player, banker))
    return Endings(coups, np.array([coup.size for coup in coups]), table)


def _openings() -> list[Coup]:
    coups = []
    for player_pair, banker_pair, same_rank in np.ndindex(OPENINGS_SHAPE):
        rank = "A" if same_rank else "2"
        cards = "AS", f"{rank}D", ("3S", "AH", "AS")[player_pair], ("4S", f"{rank}C", f"{rank}D")[banker_pair]
        coups.append(Coup.checked(*deal_hands(chain(map(Card, cards), repeat(CARD_WORTH[0])))))
    return coups


@cache
def _tier_rows(bets: tuple[str, ...]) -> tuple[list[tuple[str, str]], NDArray[np.intp], NDArray[np.intp]]:
    """Each tier of each bet, with the classes that reach it: endings first, then openings."""
    tiers, classes, starts = [], list[int](), []
    ends, openings = list(enumerate(endings().coups)), list(enumerate(_openings(), len(endings().coups)))
    for bet in bets:
        spot = SPOTS[bet]
        reached: dict[str | None, list[int]] = {}
        for number, coup in ends if spot.reads == "totals" else openings:
            reached.setdefault(spot.judge(coup), []).append(number)
        for tier in filter(reached.__contains__, spot.pays):
            tiers.append((bet, tier))
            starts.append(len(classes))
            classes += reached[tier]
    return tiers, np.array(classes), np.array(starts)


def count_tiers(bets: Iterable[str], by_ending: Counts, by_opening: Counts) -> dict[str, dict[str, int]]:
    """How often each bet reaches each tier, given how often each class occurs."""
    counted: dict[str, dict[str, int]] = {bet: {} for bet in bets}
    tiers, classes, starts = _tier_rows(tuple(counted))
    sums = np.add.reduceat(np.concatenate((by_ending, by_opening.ravel()))[classes], starts)
    for (bet, tier), count in zip(tiers, sums.tolist(), strict=True):
        counted[bet][tier] = count
    return counted


@cache
def _winner_rows() -> Counts:
    return np.array([[coup.winner is winner for coup in endings().coups] for winner in Winner], np.int64)


def count_winners(by_ending: Counts) -> dict[Winner, int]:
    """How often each hand wins, given how often each ending occurs."""
    return dict(zip(Winner, (_winner_rows() @ by_ending).tolist(), strict=True))

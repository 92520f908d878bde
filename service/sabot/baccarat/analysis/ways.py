"""Exact counts of the deals that give each ending and each opening, from any shoe.

There are a million orders of six card values. Those that use the same mix of values are equally likely from
any shoe, so they are grouped once into cells: an ending, a mix, and how many orders of that mix reach that
ending. For a given shoe, a cell's deals are its orders times the ways to deal its mix, times the ways to deal
the cards that the coup left in the shoe. From a shoe of five tens and one 9, Player has a natural 9 when the
9 comes first or third, in 2 * 5! of the 6! deals:

>>> ways = ways_by_ending(np.array([5, 0, 0, 0, 0, 0, 0, 0, 0, 1]))
>>> int(sum(count for coup, count in zip(endings().coups, ways) if coup.player.natural))
240

Openings are counted by pools. Both cards of a hand come from the whole shoe, perhaps from one rank (a pair),
and perhaps from one card (a perfect pair). Deals are counted for each two pools, and taking the narrower
pools from the wider leaves each kind of pair.
"""

from collections import Counter
from functools import cache, lru_cache
from math import perm

import numpy as np
from numpy.typing import NDArray

from sabot.baccarat.analysis.classes import OPENINGS_SHAPE, endings
from sabot.core.cards import DECK, RANKS, Card, Cards
from sabot.core.counting import MOST_CARDS, VALUES, Counts, Mixes, copies_in, mix_key

# The values of a coup's six cards in dealing order; None where a card is still to come.
Known = tuple[int | None, ...]
NOTHING_DEALT: Known = (None,) * MOST_CARDS
_SPARE_CARDS = range(3)  # a coup leaves up to two of its six cards in the shoe


def ways_by_ending(values: Counts, known: Known = NOTHING_DEALT) -> Counts:
    """For each ending, the ordered deals of the unknown cards that give it. `values` counts the shoe's."""
    return _deals(known).ways(values)


class _Deals:
    """How each mix of values can end a coup. That holds for every shoe, so it is counted once."""

    def __init__(self, known: Known) -> None:
        ending = _ending_by_values()[tuple(slice(None) if v is None else slice(v, v + 1) for v in known)]
        size = endings().sizes.astype(np.uint8)[ending]
        keys = np.zeros(ending.shape, np.int32)
        distinct = np.ones(ending.shape, np.bool_)
        for place, value in enumerate(np.ix_(*map(np.arange, ending.shape))):
            if known[place] is None:
                keys += (size > place) * mix_key(value).astype(np.int32)
                distinct &= (size > place) | (value == 0)  # a card left in the shoe is counted in `ways`
        key_range = mix_key(np.array(VALUES))
        cells, self._orders = np.unique(ending[distinct] * key_range + keys[distinct], return_counts=True)
        self._endings, self._starts = np.unique(cells // key_range, return_index=True)
        mixes, self._mix = np.unique(cells % key_range, return_inverse=True)
        self._mixes = Mixes(copies_in(mixes))
        self._unknown = known.count(None)
        self._spare = MOST_CARDS - endings().sizes[self._endings]

    def ways(self, values: Counts) -> Counts:
        """The deals that give each ending, from a shoe with these counts of values."""
        by_cell = self._mixes.ways(values).take(self._mix, mode="clip")
        by_cell *= self._orders
        after_six = int(values.sum()) - self._unknown
        spare_ways = np.array([perm(after_six + spare, spare) for spare in _SPARE_CARDS])
        ways = np.zeros(len(endings().coups), np.int64)
        ways[self._endings] = np.add.reduceat(by_cell, self._starts) * spare_ways[self._spare]
        return ways


_deals = lru_cache(maxsize=256)(_Deals)


@cache
def _ending_by_values() -> NDArray[np.uint8]:
    """The ending, by the values of all six cards in dealing order."""
    first, second, third, fourth = np.indices((VALUES,) * 4, sparse=True)
    table: NDArray[np.uint8] = endings().table[(first + third) % VALUES, (second + fourth) % VALUES]
    return table


# A pool is a prefix: "" is the whole shoe, "K" all the kings, and "KS" the kings of spades.
_POOLS = ("", *RANKS, *DECK)
_WITHIN = np.array([[inner.startswith(outer) for outer in _POOLS] for inner in _POOLS])
_SAME_RANK = np.array([[bool(one) and one[:1] == other[:1] for other in _POOLS] for one in _POOLS])
# Each kind of pair is its pools less the pools one step narrower.
_KINDS = np.array([[(len(pool) == kind) - (len(pool) == kind + 1) for pool in _POOLS] for kind in range(3)])


def ways_by_opening(shoe: Counter[Card], player: Cards, banker: Cards) -> Counts:
    """For each opening, the ordered deals of the unknown cards among the first four that give it."""
    # A bare rank is counted under that rank's own name, so it changes the rank's pool and no card's.
    sizes = np.array([shoe.get(Card(pool), 0) for pool in _POOLS]) @ _WITHIN
    for_player, for_banker = 2 - len(player), 2 - len(banker)
    # Where one pool lies within the other, the narrower is dealt from first.
    player_first = _ordered_ways(sizes, for_player)[:, None] * _ordered_ways(
        sizes - for_player * _WITHIN, for_banker
    )
    banker_first = _ordered_ways(sizes, for_banker) * _ordered_ways(sizes[:, None] - for_banker, for_player)
    both = np.where(_WITHIN.T, banker_first, player_first) * np.outer(_holding(player), _holding(banker))
    ways = np.zeros(OPENINGS_SHAPE, np.int64)
    ways[1:, 1:, 1] = _KINDS[1:] @ (both * _SAME_RANK) @ _KINDS[1:].T
    ways[..., 0] = _KINDS @ both @ _KINDS.T - ways[..., 1]
    return ways


def _holding(cards: Cards) -> NDArray[np.bool_]:
    """Which pools hold all of these cards."""
    return np.asarray(_WITHIN[[_POOLS.index(card) for card in cards]].all(axis=0))


def _ordered_ways(sizes: Counts, cards: int) -> Counts:
    """The ways to deal none, one or two cards in order, from pools of these sizes."""
    return np.ones_like(sizes) if not cards else sizes if cards == 1 else sizes * (sizes - 1)

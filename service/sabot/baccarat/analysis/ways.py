"""Exact counts of the deals that give each ending and each opening, from any shoe.

There are a million orders of six card values. Those that use the same mix of values are equally likely from
any shoe, so they are grouped once into cells: an ending, a mix, and how many orders of that mix reach that
ending. For a given shoe, a cell's deals are its orders times the ways to deal its mix, times the ways to deal
the cards that the coup left in the shoe. From a shoe of five tens and one 9, Player has a natural 9 when the
9 comes first or third, in 2 * 5! of the 6! deals:

>>> ways = ways_by_ending(np.array([5, 0, 0, 0, 0, 0, 0, 0, 0, 1]))
>>> int(sum(count for coup, count in zip(endings().coups, ways) if coup.player.natural))
240

Openings are counted by kinds of hand: the ways to deal Player's kind, times the ways to deal Banker's, less
those in which the two hands would hold the very same card.
"""

from collections import Counter
from functools import cache, lru_cache
from math import perm

import numpy as np
from numpy.typing import NDArray

from sabot.baccarat.layout.endings import endings
from sabot.baccarat.layout.matching import CODED, CODES, OpeningClasses
from sabot.core.cards import Card, Cards
from sabot.core.counting import MOST_CARDS, VALUES, Counts, Mixes, copies_in, mix_key

# The values of a coup's six cards in dealing order; None where a card is still to come.
Known = tuple[int | None, ...]
NOTHING_DEALT: Known = (None,) * MOST_CARDS
_Floats = NDArray[np.float64]
_ITSELF = np.eye(len(CODED))
_SPARE_CARDS = range(3)  # a coup leaves up to two of its six cards in the shoe


def ways_by_ending(values: Counts, known: Known = NOTHING_DEALT) -> Counts:
    """For each ending, the ordered deals of the unknown cards that give it. `values` counts the shoe's."""
    return (_whole_coup() if known == NOTHING_DEALT else _deals(known)).ways(values)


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
        cells, orders = np.unique(
            ending[distinct].astype(np.int64) * key_range + keys[distinct], return_counts=True
        )
        self._endings, starts = np.unique(cells // key_range, return_index=True)
        mixes, mix = np.unique(cells % key_range, return_inverse=True)
        # Endings that differ only by a swap of the hands, or of the third cards, have the same cells.
        of_ending = [part.tobytes() for part in np.split(np.column_stack((mix, orders)), starts[1:])]
        places = {part: place for place, part in enumerate(dict.fromkeys(of_ending))}
        self._place = np.array([places[part] for part in of_ending])
        kept = [np.frombuffer(part, np.int64).reshape(-1, 2) for part in places]
        self._mix, self._orders = np.concatenate(kept).T.copy()
        self._starts = np.cumsum([0, *map(len, kept[:-1])])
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
        by_ending = np.add.reduceat(by_cell, self._starts).take(self._place)
        ways[self._endings] = by_ending * spare_ways.take(self._spare)
        return ways


_deals = lru_cache(maxsize=256)(_Deals)


@cache
def _whole_coup() -> _Deals:
    """The commonest case, and the slowest to count. It is kept apart, so that no other can push it out."""
    return _Deals(NOTHING_DEALT)


@cache
def _ending_by_values() -> NDArray[np.uint16]:
    """The ending, by the values of all six cards in dealing order."""
    first, second, third, fourth = np.indices((VALUES,) * 4, sparse=True)
    table: NDArray[np.uint16] = endings().table[(first + third) % VALUES, (second + fourth) % VALUES]
    return table


def ways_by_opening(shoe: Counter[Card], openings: OpeningClasses, player: Cards, banker: Cards) -> Counts:
    """For each opening, the ordered deals of the unknown cards among the first four that give it."""
    # These are whole numbers below 2 ** 53, so floats hold them exactly, and multiply them faster.
    copies = np.bincount([CODES[card] for card in shoe], list(shoe.values()), len(CODED)).astype(np.float64)
    player_ways, player_holding = _hand_ways(copies, openings, player)
    banker_ways, banker_holding = (
        _hand_ways(copies, openings, banker) if player or banker else (player_ways, player_holding)
    )
    ways = np.outer(player_ways, banker_ways) - (player_holding * copies) @ banker_holding.T
    if not player and not banker:  # hands that share both cards, in either order, have been taken out twice
        ways.flat[:: openings.kinds + 1] += 2 * player_ways
    return np.asarray(ways.astype(np.int64).ravel())


def _hand_ways(copies: _Floats, openings: OpeningClasses, known: Cards) -> tuple[_Floats, _Floats]:
    """By kind, the ways to finish the hand; and by kind and card, those that take one given copy of it."""
    codes, kind_of, shape = np.arange(len(CODED)), openings.kind_of, (openings.kinds, len(CODED))
    holding = np.zeros(shape)
    if len(known) == 2:
        return np.eye(openings.kinds)[kind_of[CODES[known[0]], CODES[known[1]]]], holding
    if known:
        holding[kind_of[CODES[known[0]]], codes] = 1
        return holding @ copies, holding
    partners = copies - _ITSELF  # by one card, the copies of each other that are left
    cells = kind_of * len(CODED) + codes[:, None]
    holding = (
        np.bincount(cells.ravel(), partners.ravel(), holding.size)
        .reshape(shape)
        .astype(np.float64, copy=False)
    )
    return holding @ copies, 2 * holding  # the copy may come first or second

"""Counting the ordered deals that hold a given mix of card values.

A mix says how many cards of each value a hand holds, in no order. To deal one given order of it, the first
card of a value can be any of that value's n in the shoe, the second any of n - 1, and so on. So the ways are
a product of falling factorials, one for each value. Two aces and a 5, from a shoe of four of each, have
(4 * 3) * 4 ways:

>>> Mixes(np.array([[0, 2, 0, 0, 0, 1, 0, 0, 0, 0]])).ways(np.full(VALUES, 4))
array([48])
"""

import numpy as np
from numpy.typing import NDArray

Counts = NDArray[np.int64]

VALUES = 10
MOST_CARDS = 6  # 832^6 fits in 63 bits, so every count is exact
_BASE = MOST_CARDS + 1  # a mix holds from 0 to MOST_CARDS of a value


def mix_key(values: NDArray[np.integer]) -> Counts:
    """A number for each card value. Summed over a hand, they give a key whose digits are the hand's mix."""
    return _BASE ** values.astype(np.int64)


def copies_in(keys: Counts) -> Counts:
    """The mix that each key stands for: a row of how many cards of each value it holds."""
    return keys[:, None] // mix_key(np.arange(VALUES)) % _BASE


class Mixes:
    """Mixes of card values, each a row that says how many of each value it holds."""

    def __init__(self, copies: Counts) -> None:
        # Thousands of mixes have only hundreds of distinct halves, so each half is multiplied out once.
        self._halves = []
        for values in np.split(np.arange(VALUES), 2):
            keys = copies[:, values] @ mix_key(values)
            _, distinct, half_of_mix = np.unique(keys, return_index=True, return_inverse=True)
            factors_of_half = values * _BASE + copies[distinct][:, values]
            self._halves.append((factors_of_half.T.copy(), half_of_mix))

    def ways(self, shoe: Counts) -> Counts:
        """The ways to deal each mix in one given order. `shoe` counts values along its last axis."""
        falling = np.ones((*shoe.shape, _BASE), np.int64)  # by value, and by how many of it are dealt
        np.cumprod(shoe[..., None] - np.arange(MOST_CARDS), axis=-1, out=falling[..., 1:])
        factors = falling.reshape(*shoe.shape[:-1], -1)
        low, high = (factors.take(cells, -1).prod(-2).take(half, -1) for cells, half in self._halves)
        ways: Counts = low * high
        return ways

"""Thousands of shoes shuffled and dealt side by side, as NumPy rows.

A card is one byte, its code: four times its rank, plus its suit. A shoe is shuffled by putting each code in
the low bits of a random number and sorting the numbers.

All the shoes are then dealt one coup at a time. The next cards of each are read as one 64-bit word, and each
becomes a digit: its rank from 0 for an ace, with 9 for every ten and court. One multiplication then gives two
bytes, 10 * (first + third) + fifth and 10 * (second + fourth) + sixth. Those hold both hands' sums and both
possible third cards, and so index a table of endings. The ending says how many cards to move on. This shoe's
first coup is 9 against 4, a natural, and so takes four cards:

>>> shoe = np.array([[CODED.index(card) for card in ["4S", "2S", "5S", "2H", *["KS"] * 10]]], np.uint8)
>>> ends, _ = deal_out(shoe, Rules(burn=False, cut_card=11))
>>> coups = [endings().coups[ending] for ending in ends[:, 0]]
>>> [(coup.player.total, coup.banker.total, coup.size) for coup in coups]
[(9, 4, 4), (0, 0, 6)]
"""

from collections.abc import Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from sabot.baccarat.layout.endings import endings
from sabot.baccarat.layout.matching import CODED
from sabot.baccarat.rules import Rules
from sabot.core.cards import PIPS, SUITS
from sabot.core.counting import MOST_CARDS, VALUES
from sabot.core.money import Label
from sabot.core.shoe.shuffle import commit

Bytes = NDArray[np.uint8]
Ends = NDArray[np.uint16]
Indexes = NDArray[np.intp]

NO_COUP = len(endings().coups)  # in place of an ending, once a shoe is finished

_SHOES_AT_ONCE = 4096
_CODE_RANGE = 64  # the least power of two above every code
_WINDOW = 8  # cards read at once, as one 64-bit word
_HIGHEST_DIGIT = VALUES - 1
# Moves the first pair of digits and the second, times ten, and the third pair to a word's top two bytes.
_TO_TOP_BYTES = np.uint64(VALUES << 48 | VALUES << 32 | 1 << 16)
_ROWS_IN_CACHE = 128  # shoes shuffled at once, so that their keys stay in the processor's cache
_BURNT_BY = np.array([1 + PIPS[card] for card in CODED])


def shuffled_shoes(seed: Label, shoes: int, decks: int) -> Iterator[Bytes]:
    """The shoes that a seed stands for, a few thousand at a time."""
    bits = np.random.SFC64(int(commit(str(seed)), 16))
    for done in range(0, shoes, _SHOES_AT_ONCE):
        yield shuffle(bits, min(_SHOES_AT_ONCE, shoes - done), decks)


def shuffle(bits: np.random.BitGenerator, shoes: int, decks: int) -> Bytes:
    """Card codes, a shoe a row, sorted by random keys. Equal keys would bias a row, so it is redone."""
    codes = np.tile(np.arange(len(CODED), dtype=np.uint32), (min(shoes, _ROWS_IN_CACHE), decks))
    cards = np.empty((shoes, codes.shape[1]), np.uint8)
    for first in range(0, shoes, _ROWS_IN_CACHE):
        rows = cards[first : first + _ROWS_IN_CACHE]
        keys = bits.random_raw(rows.size // 2).view(np.uint32).reshape(rows.shape)
        keys &= ~np.uint32(_CODE_RANGE - 1)
        keys |= codes[: len(rows)]
        keys.sort()
        rows[:] = keys  # keeps the low byte
        differences = keys.ravel()[1:] ^ keys.ravel()[:-1]
        if differences.min() < _CODE_RANGE:
            tied = np.unique(np.flatnonzero(differences < _CODE_RANGE) // codes.shape[1])
            rows[tied] = shuffle(bits, tied.size, decks)
    cards &= _CODE_RANGE - 1
    return cards


def _burnt(cards: Bytes, rules: Rules) -> Indexes:
    """How many cards each shoe burns, any that is shown included."""
    if rules.burn and rules.burn_count is None:
        return np.asarray(_BURNT_BY[cards[:, 0]])
    return np.full(len(cards), rules.burn_count or 0)


def deal_out(cards: Bytes, rules: Rules) -> tuple[Ends, Bytes]:
    """The ending and the first four cards of each coup (a row) of each shoe (a column).

    Past a shoe's end, the ending is NO_COUP and each card is 255, which is no card's code.
    """
    shoes, size = cards.shape
    ending_at, cards_taken = _ending_tables()
    highest = np.full(shoes * _WINDOW, _HIGHEST_DIGIT, np.uint8)  # `minimum` is slow with a single number
    padded = np.append(cards, np.zeros(_WINDOW, np.uint8))
    windows: NDArray[np.uint64] = np.ndarray(cards.size + 1, "<u8", padded, strides=(1,))  # one at every card
    tops = np.arange(shoes) * size
    at = tops + _burnt(cards, rules)
    cut_cards = tops + size - rules.cut_card
    finished = np.zeros(shoes, np.bool_)
    most_coups, coups = size // 4, 0
    ends, first_cards = np.empty((most_coups, shoes), np.uint16), np.empty((most_coups, shoes), "<u4")
    unfinished_until = (cut_cards - at).min() // MOST_CARDS  # so many coups reach no shoe's cut card
    while coups <= unfinished_until or not finished.all():
        window = windows[at]
        ranks = window.view(np.uint8) // len(SUITS)
        index = np.minimum(ranks, highest, out=ranks).view("<u8")
        index *= _TO_TOP_BYTES
        index >>= 48
        ending = ending_at.take(index.view("<i8"))
        if coups >= unfinished_until:
            ending[finished], window[finished] = NO_COUP, ~np.uint64(0)
            finished |= at >= cut_cards
        ends[coups], first_cards[coups], coups = ending, window, coups + 1  # the low four bytes are kept
        at += cards_taken.take(ending)
    return ends[:coups], first_cards[:coups].view(np.uint8).reshape(coups, shoes, 4)


@cache
def _ending_tables() -> tuple[Ends, Indexes]:
    """The ending by the two bytes that stand for six cards, and by the ending the cards that it takes."""
    sums, third_digits = np.divmod(np.arange(2**8), VALUES)
    totals, thirds = (sums + 2) % VALUES, (third_digits + 1) % VALUES  # a card is worth its digit plus one
    ending_at = endings().table[totals, totals[:, None], thirds, thirds[:, None]]
    return ending_at.ravel(), np.append(endings().sizes, 0)

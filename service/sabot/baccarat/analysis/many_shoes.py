"""Thousands of shoes shuffled and dealt side by side, as NumPy rows.

A card is one byte, its code: four times its rank, plus its suit. A shoe is shuffled by putting each code in
the low bits of a random number and sorting the numbers.

All the shoes are then dealt one coup at a time. The next six codes of each are read as three pairs: the first
cards, the second cards and the possible third cards. Tables indexed by a pair give each its share of an index
into the table of endings, and the ending says how many cards to move on. This shoe's first coup is 9 against
4, a natural, and so takes four cards:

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

from sabot.baccarat.hand import VALUE
from sabot.baccarat.layout.endings import endings
from sabot.baccarat.layout.matching import CODED
from sabot.baccarat.rules import Rules
from sabot.core.cards import PIPS
from sabot.core.counting import MOST_CARDS, VALUES
from sabot.core.money import Label
from sabot.core.shoe.shuffle import commit

Bytes = NDArray[np.uint8]
Ends = NDArray[np.uint16]
Indexes = NDArray[np.intp]

NO_COUP = len(endings().coups)  # in place of an ending, once a shoe is finished

_SHOES_AT_ONCE = 4096
_BYTE = 256
_CODE_RANGE = 64  # the least power of two above every code
_WINDOW = 8  # cards read at once, as one 64-bit word
_SUMS = 2 * (VALUES - 1) + 1  # two cards' values add up to 0 to 18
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
    totals_share, thirds_share, ending_at, cards_taken = _ending_tables()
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
        firsts, seconds, thirds = window.view("<u2").reshape(-1, _WINDOW // 2).T[:3]
        index = totals_share.take(firsts) + totals_share.take(seconds) + thirds_share.take(thirds)
        ending = ending_at.take(index)
        if coups >= unfinished_until:
            ending[finished], window[finished] = NO_COUP, ~np.uint64(0)
            finished |= at >= cut_cards
        ends[coups], first_cards[coups], coups = ending, window, coups + 1  # the low four bytes are kept
        at += cards_taken.take(ending)
    return ends[:coups], first_cards[:coups].view(np.uint8).reshape(coups, shoes, 4)


@cache
def _ending_tables() -> tuple[Ends, Ends, Ends, Indexes]:
    """By a pair of codes, its share of an index; by that index, the ending; by the ending, its cards."""
    values = np.resize([VALUE[card] for card in CODED], _BYTE)
    later, earlier = np.meshgrid(values, values, indexing="ij")
    shape = (_SUMS, _SUMS, VALUES, VALUES)  # Player's two cards, Banker's two, the fifth card and the sixth
    totals_share = np.ravel_multi_index((earlier, later, 0, 0), shape)
    thirds_share = np.ravel_multi_index((0, 0, earlier, later), shape)
    total_of_sum = np.arange(_SUMS) % VALUES
    ending_at = endings().table[total_of_sum][:, total_of_sum]
    cards_taken = np.zeros(NO_COUP + 1, np.intp)
    cards_taken[: len(endings().sizes)] = endings().sizes
    return (
        totals_share.astype(np.uint16).ravel(),
        thirds_share.astype(np.uint16).ravel(),
        ending_at.ravel(),
        cards_taken,
    )

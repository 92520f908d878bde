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

from functools import cache

import numpy as np
from numpy.typing import NDArray

from sabot.baccarat.analysis.classes import OPENINGS_SHAPE, endings
from sabot.baccarat.hand import VALUE
from sabot.baccarat.rules import Rules
from sabot.core.cards import PIPS, RANKS, SUITS, Card
from sabot.core.counting import VALUES

Bytes = NDArray[np.uint8]
Indexes = NDArray[np.intp]

CODED = [Card(rank + suit) for rank in RANKS for suit in SUITS]  # a card's code is its place here
NO_COUP = 255  # in place of an ending, once a shoe is finished

_BYTE = 256
_CODE_RANGE = 64  # the least power of two above every code
_WINDOW = 8  # cards read at once, as one 64-bit word
_SUMS = 2 * (VALUES - 1) + 1  # two cards' values add up to 0 to 18
_ROWS_IN_CACHE = 128  # shoes shuffled at once, so that their keys stay in the processor's cache
_BURNT_BY = np.array([1 + PIPS[card] for card in CODED])


def shuffle(bits: np.random.BitGenerator, shoes: int, decks: int) -> Bytes:
    """Card codes, a shoe a row, sorted by random keys. Equal keys would bias a row, so it is redone."""
    codes = np.tile(np.arange(len(CODED), dtype=np.uint32), decks)
    cards = np.empty((shoes, codes.size), np.uint8)
    for first in range(0, shoes, _ROWS_IN_CACHE):
        rows = cards[first : first + _ROWS_IN_CACHE]
        keys = bits.random_raw(rows.size // 2).view(np.uint32).reshape(rows.shape)
        keys &= ~np.uint32(_CODE_RANGE - 1)
        keys |= codes
        keys.sort()
        rows[:] = keys  # keeps the low byte
        differences = keys.ravel()[1:] ^ keys.ravel()[:-1]
        if differences.min() < _CODE_RANGE:
            tied = np.unique(np.flatnonzero(differences < _CODE_RANGE) // codes.size)
            rows[tied] = shuffle(bits, tied.size, decks)
    cards &= _CODE_RANGE - 1
    return cards


def deal_out(cards: Bytes, rules: Rules) -> tuple[Bytes, Bytes]:
    """The ending and the opening of each coup (a row) of each shoe (a column), with NO_COUP past its end."""
    shoes, size = cards.shape
    totals_share, thirds_share, ending_at, cards_taken = _ending_tables()
    pairs_share, same_rank_share = _opening_tables()
    padded = np.append(cards, np.zeros(_WINDOW, np.uint8))
    windows: NDArray[np.uint64] = np.ndarray(cards.size + 1, "<u8", padded, strides=(1,))  # one at every card
    tops = np.arange(shoes) * size
    at = tops + _BURNT_BY[cards[:, 0]] if rules.burn else tops.copy()
    cut_cards = tops + size - rules.cut_card
    finished = np.zeros(shoes, np.bool_)
    ends, openings = [], []
    while not finished.all():
        firsts, seconds, thirds, _ = windows[at].view("<u2").reshape(-1, _WINDOW // 2).T
        index = totals_share.take(firsts) + totals_share.take(seconds) + thirds_share.take(thirds)
        ending = ending_at.take(index)
        ending[finished] = NO_COUP
        ends.append(ending)
        openings.append(pairs_share.take(firsts ^ seconds) + same_rank_share.take(firsts))
        finished |= at >= cut_cards
        at += cards_taken.take(ending)
    return np.array(ends), np.array(openings)


@cache
def _ending_tables() -> tuple[Indexes, Indexes, Bytes, Indexes]:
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
    return totals_share.ravel(), thirds_share.ravel(), ending_at.ravel(), cards_taken


@cache
def _opening_tables() -> tuple[Bytes, Bytes]:
    """An opening's two shares: by the bits in which each hand's codes differ, and by the first two codes."""
    later, earlier = np.indices((_BYTE, _BYTE))
    differing_bits = np.arange(_BYTE)
    # Codes that differ only in their suit's bits are a pair, and equal ones a perfect pair.
    kind_of_pair = (differing_bits < len(SUITS)).astype(np.intp) + (differing_bits == 0)
    pairs_share = np.ravel_multi_index((kind_of_pair[earlier], kind_of_pair[later], 0), OPENINGS_SHAPE)
    same_rank_share = (earlier ^ later) < len(SUITS)
    return pairs_share.astype(np.uint8).ravel(), same_rank_share.astype(np.uint8).ravel()

"""Every mix of up to five cards, numbered, so that strategy can work on arrays of hands."""

from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from sabot.core.counting import VALUES, Counts, Mixes
from sabot.pontoon.hand import MOST_CARDS, Rank, Score, score_pips
from sabot.pontoon.rules import PontoonRules
from sabot.pontoon.settlement import odds

Floats = NDArray[np.float64]
Hands = NDArray[np.intp]
ALL_PIPS = range(1, VALUES + 1)
_SHOES_AT_ONCE = 32  # all at once would take several megabytes, which a worker would then keep


class HandGraph:
    """Arrays by a hand's number: its score, its cards, and the hand that each further card makes."""

    def __init__(self) -> None:
        self.pips = [
            mix for size in range(MOST_CARDS + 1) for mix in combinations_with_replacement(ALL_PIPS, size)
        ]
        self._numbers = {mix: number for number, mix in enumerate(self.pips)}
        self.scores = [score_pips(mix) for mix in self.pips]
        self.copies = np.array([[mix.count(pips) for pips in ALL_PIPS] for mix in self.pips])
        # The hand that each card makes of each hand of four cards or fewer.
        growing = (mix for mix in self.pips if len(mix) < MOST_CARDS)
        self.children = np.array([[self.number((*mix, pips)) for pips in ALL_PIPS] for mix in growing])
        self.strength = np.array([score.strength for score in self.scores])
        self.can_draw = np.array([score.can_draw for score in self.scores])
        self.can_end = np.array([score.can_stick or score.is_over for score in self.scores])
        self.of_strength: dict[int, Score] = {score.strength: score for score in self.scores[1:]}

    def number(self, pips: Iterable[int]) -> int:
        """The number of the hand that holds these pips, in any order."""
        return self._numbers[tuple(sorted(pips))]

    def levels(self, start: int) -> list[Hands]:
        """The hands that `start` can grow into, by the cards drawn."""
        levels = [np.array([start])]
        while (drawing := levels[-1][self.can_draw[levels[-1]]]).size:
            levels.append(np.unique(self.children[drawing]))
        return levels


graph = cache(HandGraph)


class BankerPlay:
    """Where the banker's policy can end, and what each ending pays."""

    def __init__(self, rules: PontoonRules) -> None:
        hands = graph()
        orders, ended = Counter({0: 1}), Counter[int]()
        for size in range(MOST_CARDS + 1):
            drawing, orders = orders, Counter()
            for hand, count in drawing.items():
                if size < 2 or rules.banker_twists(hands.scores[hand]):
                    orders.update(dict.fromkeys(hands.children[hand].tolist(), count))
                elif hands.scores[hand].rank is not Rank.PONTOON:
                    ended[hand] = count
        endings = list(ended)
        self._mixes = Mixes(hands.copies[endings])
        self._sizes = hands.copies[endings].sum(axis=1)
        strengths = range(max(hands.of_strength) + 1)
        self._orders = np.zeros((len(endings), len(strengths)))
        self._orders[np.arange(len(endings)), hands.strength[endings]] = list(ended.values())
        # By the player's strength, the banker's, and the first or the bought stake.
        self.odds = np.zeros((len(strengths), len(strengths), 2))
        for own, hand_score in hands.of_strength.items():
            for other, banker_score in hands.of_strength.items():
                self.odds[own, other] = odds(hand_score, banker_score, rules)

    def chances(self, shoes: Counts, size: int) -> Floats:
        """For shoes of one size, the chance of each final strength. A pontoon is left out."""
        deals = np.cumprod(size - np.arange(MOST_CARDS), dtype=np.float64)[self._sizes - 1]
        weights = self._orders / deals[:, None]
        parts = (shoes[start : start + _SHOES_AT_ONCE] for start in range(0, len(shoes), _SHOES_AT_ONCE))
        return np.concatenate([self._mixes.ways(part) @ weights for part in parts])


banker_play = lru_cache(maxsize=16)(BankerPlay)

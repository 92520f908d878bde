"""From how often each class of coups occurs to how often each bet reaches each of its tiers."""

from collections.abc import Callable, Mapping
from functools import cache

import numpy as np

from sabot.baccarat.hand import Winner
from sabot.baccarat.layout.bets import BUILT_IN_JUDGES, Spot
from sabot.baccarat.layout.endings import endings
from sabot.baccarat.layout.judge import Judge
from sabot.baccarat.layout.matching import Classes
from sabot.core.counting import Counts


class _Tally:
    """Counts the tiers of several bets that share their classes of coups.

    Classes that every one of the bets treats alike form a group. Adding each group up first saves time.
    """

    def __init__(self, judges: list[Judge]) -> None:
        group = np.zeros(judges[0].classes.count, np.intp)
        for judge in judges:
            group = np.unique(group * len(judge.tiers) + judge.table, return_inverse=True)[1]
        self._order = np.argsort(group, kind="stable")
        self._group_starts = np.unique(group[self._order], return_index=True)[1]
        examples, self.classes = self._order[self._group_starts], judges[0].classes
        self.places: dict[Judge, slice] = {}  # where each bet's tiers are among the counts
        reaching = list[Counts]()  # for each tier, its groups. Every tier has at least one
        for judge in judges:
            self.places[judge] = slice(len(reaching), len(reaching) + len(judge.tiers) - 1)
            reaching += [np.flatnonzero(judge.table[examples] == tier) for tier in range(1, len(judge.tiers))]
        self._groups, self._tier_starts = np.concatenate(reaching), np.cumsum([0, *map(len, reaching[:-1])])

    def count(self, by_class: Counts) -> list[int]:
        by_group = np.add.reduceat(by_class.take(self._order), self._group_starts)
        counts: list[int] = np.add.reduceat(by_group.take(self._groups), self._tier_starts).tolist()
        return counts


@cache
def _built_in_tallies() -> dict[Judge, _Tally]:
    sharing: dict[Classes, list[Judge]] = {}
    for judge in BUILT_IN_JUDGES.values():
        sharing.setdefault(judge.classes, []).append(judge)
    return {judge: tally for tally in map(_Tally, sharing.values()) for judge in tally.places}


def count_tiers(spots: Mapping[str, Spot], by_class: Callable[[Classes], Counts]) -> dict[str, list[int]]:
    """How often each bet reaches each of its tiers, in their order."""
    built_in, counts, found = _built_in_tallies(), dict[_Tally, list[int]](), {}
    for name, spot in spots.items():
        if tally := built_in.get(judge := spot.judge):
            if tally not in counts:
                counts[tally] = tally.count(by_class(tally.classes))
            found[name] = counts[tally][tally.places[judge]]
        else:
            by_tier = np.zeros(len(judge.tiers), np.int64)
            np.add.at(by_tier, judge.table, by_class(judge.classes))
            found[name] = by_tier[1:].tolist()
    return found


def count_winners(by_ending: Counts) -> dict[Winner, int]:
    """How often each hand wins, given how often each ending occurs."""
    return {winner: int(by_ending.take(numbers).sum()) for winner, numbers in _endings_won().items()}


@cache
def _endings_won() -> dict[Winner, Counts]:
    return {winner: np.flatnonzero([coup.winner is winner for coup in endings().coups]) for winner in Winner}

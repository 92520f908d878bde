"""Betting systems, played over simulated coups in exact amounts."""

from bisect import bisect_left
from collections.abc import Callable
from decimal import Decimal
from math import lcm, prod
from operator import mul
from typing import Annotated

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from sabot.baccarat.analysis.many_shoes import Bytes, Ends
from sabot.baccarat.analysis.odds import spot_on_the_play
from sabot.baccarat.rules import Limit, Rules
from sabot.baccarat.settlement import net_on
from sabot.core.descriptions import doc
from sabot.core.errors import invalid
from sabot.core.messages import Message
from sabot.core.money import MAX_AMOUNT, Result

MAX_SITTING = 10_000
_LAST_BAR = 40  # of the histogram, whose bars are tenths of the first bankroll
_LIMB_BITS = 53 - (MAX_SITTING + 1).bit_length()
_COUPS_AT_ONCE = 17_000_000
_SITTINGS_AT_ONCE = 16_384
_CELLS_AT_ONCE = 500_000
_MOST_TALLIED = 600_000


class Progression(Struct, frozen=True):
    """A ladder of stakes, and how a bettor moves on it. A push moves nobody."""

    units: Callable[[int], int]
    after_win: Callable[[int], int]
    after_loss: Callable[[int], int]
    rungs: int = 0  # how many it counts, even where the table's maximum keeps their stakes from rising


def _stay(rung: int) -> int:
    return rung


def _fibonacci(rung: int) -> int:
    units, following = 1, 1
    for _ in range(rung):
        units, following = following, units + following
    return units


PROGRESSIONS = {
    "flat": Progression(lambda _: 1, _stay, _stay),
    "martingale": Progression(lambda rung: 1 << rung, lambda _: 0, lambda rung: rung + 1),
    "paroli": Progression(lambda rung: 1 << rung, lambda rung: (rung + 1) % 3, lambda _: 0, rungs=3),
    "fibonacci": Progression(_fibonacci, lambda rung: max(rung - 2, 0), lambda rung: rung + 1),
    "dalembert": Progression(lambda rung: rung + 1, lambda rung: max(rung - 1, 0), lambda rung: rung + 1),
}


class System(Struct, frozen=True):
    """A progression on one bet, played in sittings of `coups` that each start with `bankroll`."""

    name: str
    on: str
    unit: Decimal
    bankroll: Decimal
    table_max: Decimal | None
    coups: int

    def under(self, rules: Rules) -> System:
        """The system with its stakes held to the bet's limits, or an error if it cannot start."""
        spot_on_the_play(self.on, rules, "/system/on")
        limit = rules.limits.get(self.on, Limit())
        most = min(most for most in (self.table_max, limit.max, MAX_AMOUNT) if most is not None)
        if not (limit.min or 0) <= self.unit <= min(self.bankroll, most):
            raise invalid(Message("first_stake_out_of_range"), "/system/unit")
        return replace(self, table_max=most)


class Quantiles(Struct, frozen=True):
    """Final bankrolls."""

    p5: Annotated[Decimal, doc("5% of sittings ended on this bankroll or less.")]
    p25: Annotated[Decimal, doc("25% of sittings ended on this bankroll or less.")]
    p50: Annotated[Decimal, doc("Half of the sittings ended on this bankroll or less.")]
    p75: Annotated[Decimal, doc("75% of sittings ended on this bankroll or less.")]
    p95: Annotated[Decimal, doc("95% of sittings ended on this bankroll or less.")]


class SystemResult(Struct, frozen=True, kw_only=True):
    """How a betting system fared. Counts and amounts add up across runs."""

    sittings: Annotated[int, doc("The sittings played.")]
    ruined: Annotated[int, doc("The sittings whose bankroll could not cover the next stake.")]
    ruin_probability: Annotated[float, doc("The share of sittings that were ruined.")]
    staked: Annotated[Decimal, doc("The sum of the stakes of all sittings.")]
    net: Annotated[Decimal, doc("The gain or loss over all sittings.")]
    house_edge: Annotated[float, doc("The loss as a fraction of all stakes.")]
    quantiles: Annotated[Quantiles, doc("The spread of the final bankrolls.")]
    histogram: Annotated[
        list[int],
        doc("Sittings by final bankroll, in tenths of the first; the last is four times it or more."),
    ]


class Sittings:
    """Cuts a run of coups into sittings, and plays the system through many of them at once.

    A sitting's state is its rung and its slack: the bankroll less the next stake. A table, by rung and tier,
    gives the next rung and the change in slack. A sitting whose slack falls below zero is ruined, and moves
    to its rung's twin, where nothing changes any more.

    Amounts are whole numbers of the smallest fraction in play, and can need over 64 bits. So each is split
    into limbs, small enough for a sitting's sums to stay exact as floats. Most systems need only one.
    """

    def __init__(self, system: System, rules: Rules) -> None:
        progression, judge = PROGRESSIONS[system.name], rules.spots[system.on].judge
        tiers, stakes, self._tier_of = judge.tiers, _ladder(system), judge.table
        pays = rules.pays[system.on].values()
        after = {Result.WIN: progression.after_win, Result.LOSE: progression.after_loss, Result.PUSH: _stay}
        moves = [progression.after_loss, *(after[Result.of(odds)] for odds in pays)]
        cells = [
            (rung, tier, min(move(rung), len(stakes) - 1))
            for rung in range(len(stakes))
            for tier, move in zip(tiers, moves, strict=True)
        ]
        changes = [
            net_on(system.on, stakes[rung], tier, rules) + stakes[rung] - stakes[to]
            for rung, tier, to in cells
        ]
        self._scale = lcm(*{amount.as_integer_ratio()[1] for amount in (system.bankroll, *stakes, *changes)})
        self._length, self._bankroll = system.coups, int(system.bankroll * self._scale)
        # A cell is a rung and a tier. A rung is known by its first cell, and its twin is `_twin` further on.
        self._stakes = np.array([int(stake * self._scale) for stake in stakes], object).repeat(len(tiers))
        self._twin = len(cells)
        playing_on = [to * len(tiers) for *_, to in cells]
        staying_ruined = [self._twin + rung * len(tiers) for rung, _, _ in cells]
        self._next = np.array(playing_on + staying_ruined)
        whole = [
            self._bankroll - self._stakes[0],
            *(int(change * self._scale) for change in changes),
            *[0] * len(cells),
        ]
        self._first_slack, self._changes = np.split(_limbs(whole), [1])
        self._waiting = bytearray()
        self._finals: dict[int, int] = {}  # how many sittings ended with each sum
        self._visits = np.zeros(2 * len(cells), np.int64)
        self._ruined = 0
        # Short sittings come by the million, but can go only a few ways. Each way is played just once.
        self._ways = (len(tiers),) * system.coups
        self._tally = np.zeros(prod(self._ways), np.int64) if prod(self._ways) <= _MOST_TALLIED else None

    def add(self, ends: Ends) -> None:
        """Take more coups, by their endings, and play the sittings that they fill."""
        self._waiting += self._tier_of.take(ends).tobytes()
        while len(self._waiting) >= min(_COUPS_AT_ONCE, _SITTINGS_AT_ONCE * self._length):
            self._take_sittings()

    def result(self) -> SystemResult | None:
        """Play what is left, and sum up. None if the coups did not fill one sitting."""
        self._take_sittings()
        if self._tally is not None:
            seen = np.flatnonzero(self._tally)
            for start in range(0, seen.size, _SITTINGS_AT_ONCE):
                ways = seen[start : start + _SITTINGS_AT_ONCE]
                self._play(np.array(np.unravel_index(ways, self._ways), np.uint8), self._tally[ways])
        if not (sittings := sum(self._finals.values())):
            return None
        finals = sorted(self._finals)
        times = list(map(self._finals.__getitem__, finals))
        fewer = np.cumsum([0, *times])  # how many sittings ended below each of the finals
        places = np.searchsorted(fewer[1:], [sittings * share / 100 for share in (5, 25, 50, 75, 95)])
        bar_starts = [bisect_left(finals, -(-bar * self._bankroll // 10)) for bar in range(_LAST_BAR + 1)]
        histogram = np.diff(fewer[bar_starts], append=sittings).tolist()
        net = sum(map(mul, finals, times, strict=True)) - self._bankroll * sittings
        staked = sum(map(mul, self._stakes, self._visits.tolist(), strict=False))
        return SystemResult(
            sittings=sittings,
            ruined=self._ruined,
            ruin_probability=self._ruined / sittings,
            staked=self._amount(staked),
            net=self._amount(net),
            house_edge=-net / staked,
            quantiles=Quantiles(*(self._amount(finals[place]) for place in places)),
            histogram=histogram,
        )

    def _take_sittings(self) -> None:
        if not (count := min(len(self._waiting) // self._length, _SITTINGS_AT_ONCE)):
            return
        tiers = np.frombuffer(self._waiting, np.uint8, count * self._length).reshape(count, -1).T.copy()
        del self._waiting[: tiers.size]
        if self._tally is None:
            self._play(tiers)
        else:
            np.add.at(self._tally, np.ravel_multi_index(tuple(tiers), self._ways), 1)

    def _play(self, tiers: Bytes, times: NDArray[np.int64] | None = None) -> None:
        """Play the sitting in each column, which came about once or so many `times`."""
        count = tiers.shape[1]
        slack, rung = self._first_slack.repeat(count, axis=0), np.zeros(count, np.intp)
        for rows in np.array_split(tiers, -(-tiers.size // _CELLS_AT_ONCE)):
            cells = rows.astype(np.intp)
            for cell in cells:
                cell += rung
                slack += self._changes.take(cell, axis=0, mode="clip")
                rung = self._next.take(cell, mode="clip")
                if (short := np.flatnonzero(_approximately(slack) < 0)).size:
                    rung[short] = rung[short] % self._twin + self._twin
            weights = None if times is None else np.tile(times, len(cells))
            self._visits += np.bincount(cells.ravel(), weights, self._visits.size).astype(np.int64)
        times = np.ones(count, np.int64) if times is None else times
        self._ruined += int(times[rung >= self._twin].sum())
        # Sorting brings equal sittings together, so that each is turned into a Python number only once.
        order = np.argsort(_approximately(slack) + slack[:, 0] / 3 + rung / 7)
        ends = np.column_stack((rung % self._twin, slack)).take(order, axis=0)
        firsts = np.flatnonzero(np.diff(ends, axis=0, prepend=-1).any(axis=1))
        last_rungs, *limbs = ends[firsts].T.astype(np.int64)
        finals = limbs.pop().astype(object)
        while limbs:
            finals = (finals << _LIMB_BITS) + limbs.pop()
        finals += self._stakes[last_rungs]
        so_far = self._finals
        for final, more in zip(finals.tolist(), np.add.reduceat(times[order], firsts).tolist(), strict=True):
            so_far[final] = so_far.get(final, 0) + more

    def _amount(self, whole: int) -> Decimal:
        return Decimal(whole) / self._scale


def _limbs(numbers: list[int]) -> NDArray[np.float64]:
    """Each number as a row of its digits in base 2 ** _LIMB_BITS, the lowest first, all with its sign."""
    sizes = np.abs(np.array(numbers, object))
    signs = np.array([-1.0 if number < 0 else 1.0 for number in numbers])
    shifts = range(0, max(sizes).bit_length() + 1, _LIMB_BITS)
    return np.column_stack(
        [(sizes >> shift & (2**_LIMB_BITS - 1)).astype(np.float64) * signs for shift in shifts]
    )


def _approximately(limbs: NDArray[np.float64]) -> NDArray[np.float64]:
    """Each row's number.

    Its sign is exact: a sum is rounded only once the lower limbs cannot outweigh it.
    """
    value: NDArray[np.float64] = limbs[:, -1]
    for limb in limbs.T[-2::-1]:
        value = value * 2.0**_LIMB_BITS
        value += limb
    return value


def _ladder(system: System) -> list[Decimal]:
    """The stake on each rung that a sitting can reach, up to the first at the table maximum."""
    stakes: list[Decimal] = []
    assert system.table_max
    progression = PROGRESSIONS[system.name]
    while len(stakes) < progression.rungs or (
        len(stakes) <= system.coups and system.table_max not in stakes[-1:]
    ):
        stakes.append(min(system.unit * progression.units(len(stakes)), system.table_max))
    return stakes

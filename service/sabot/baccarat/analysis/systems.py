"""Betting systems, played over simulated coups in exact amounts."""

from collections import Counter
from collections.abc import Callable
from decimal import Decimal
from itertools import accumulate
from math import lcm
from typing import Annotated

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from sabot.baccarat.analysis.classes import endings
from sabot.baccarat.analysis.many_shoes import Bytes
from sabot.baccarat.layout.bets import SPOTS
from sabot.baccarat.rules import Limit, Rules
from sabot.baccarat.settlement import net_on
from sabot.core.descriptions import doc
from sabot.core.errors import invalid
from sabot.core.messages import Message
from sabot.core.money import MAX_AMOUNT

MAX_SITTING = 10_000
_LAST_BAR = 40  # of the histogram, whose bars are tenths of the first bankroll
_COUPS_AT_ONCE = 4_000_000
_SITTINGS_AT_ONCE = 50_000


class Progression(Struct, frozen=True):
    """A ladder of stakes, and how a bettor moves on it. A push moves nobody."""

    units: Callable[[int], int]
    after_win: Callable[[int], int]
    after_loss: Callable[[int], int]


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
    "paroli": Progression(lambda rung: 1 << rung, lambda rung: (rung + 1) % 3, lambda _: 0),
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

    def under(self, rules: Rules) -> "System":
        """The system with its stakes held to the bet's limits, or an error if it cannot start."""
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
    """Cuts a run of coups into sittings, and plays the system through many of them at once."""

    def __init__(self, system: System, rules: Rules) -> None:
        self._system = system
        progression, spot = PROGRESSIONS[system.name], SPOTS[system.on]
        tiers = [None, *spot.pays]
        self._tier_of = np.array([tiers.index(spot.judge(coup)) for coup in endings().coups], np.uint8)
        stakes = _ladder(system)
        nets = [[net_on(system.on, stake, tier, rules) for tier in tiers] for stake in stakes]
        pays = rules.pays[system.on].values()
        moves = [progression.after_loss, *(progression.after_win if odds else _stay for odds in pays)]
        top = len(stakes) - 1
        self._moves = np.array([[min(move(rung), top) for move in moves] for rung in range(top + 1)])
        # Whole numbers of the smallest fraction in play; Python's own, should 64 bits be too few.
        amounts = [system.bankroll, *stakes, *(net for row in nets for net in row)]
        self._scale = lcm(*(amount.as_integer_ratio()[1] for amount in amounts))
        fits = max(amounts) * self._scale * (system.coups + 1) < 2**63
        whole = np.array([int(amount * self._scale) for amount in amounts], np.int64 if fits else object)
        self._bankroll, self._stakes, self._nets = np.split(whole, [1, 1 + len(stakes)])
        self._waiting = bytearray()
        self._finals: Counter[int] = Counter()
        self._ruined = self._staked = 0

    def add(self, ends: Bytes) -> None:
        """Take more coups, by their endings, and play the sittings that they fill."""
        self._waiting += self._tier_of[ends].tobytes()
        while len(self._waiting) >= min(_COUPS_AT_ONCE, _SITTINGS_AT_ONCE * self._system.coups):
            self._play()

    def result(self) -> SystemResult | None:
        """Play what is left, and sum up. None if the coups did not fill one sitting."""
        self._play()
        if not (sittings := self._finals.total()):
            return None
        start = int(self._bankroll[0])
        finals = sorted(self._finals)
        reached = list(accumulate(self._finals[final] for final in finals))
        places = np.searchsorted(reached, [sittings * share / 100 for share in (5, 25, 50, 75, 95)])
        histogram = [0] * (_LAST_BAR + 1)
        for final, times in self._finals.items():
            histogram[min(10 * final // start, _LAST_BAR)] += times
        net = sum((final - start) * times for final, times in self._finals.items())
        quantiles = Quantiles(*(self._amount(finals[place]) for place in places))
        return SystemResult(
            sittings=sittings,
            ruined=self._ruined,
            ruin_probability=self._ruined / sittings,
            staked=self._amount(self._staked),
            net=self._amount(net),
            house_edge=-net / self._staked,
            quantiles=quantiles,
            histogram=histogram,
        )

    def _play(self) -> None:
        length = self._system.coups
        sittings = min(len(self._waiting) // length, _SITTINGS_AT_ONCE)
        coups = np.frombuffer(self._waiting[: sittings * length], np.uint8).reshape(sittings, length)
        del self._waiting[: sittings * length]
        bankroll = self._bankroll.repeat(sittings)
        staked = bankroll * 0
        rung = np.zeros(sittings, np.intp)
        for tier in coups.T.copy():
            stake = self._stakes.take(rung)
            playing = bankroll >= stake
            cell = rung * self._moves.shape[1] + tier
            staked += stake * playing
            bankroll += self._nets.take(cell) * playing
            rung = np.where(playing, self._moves.take(cell), rung)
        self._ruined += int((bankroll < self._stakes.take(rung)).sum())
        self._staked += sum(staked.tolist())
        self._finals.update(bankroll.tolist())

    def _amount(self, whole: int) -> Decimal:
        return Decimal(whole) / self._scale


def _ladder(system: System) -> list[Decimal]:
    """The stake on each rung that a sitting can reach, up to the first at the table maximum."""
    stakes: list[Decimal] = []
    assert system.table_max
    while len(stakes) <= system.coups and system.table_max not in stakes[-1:]:
        stakes.append(min(system.unit * PROGRESSIONS[system.name].units(len(stakes)), system.table_max))
    return stakes

"""Paying an amount in the fewest chips.

Taking the largest chip first is not always best: 40 is two 20s, and not 25 + 5 + 5 + 5. So the search tries
each count of the largest chip, from the most down, and pays the rest from the smaller chips in the same way.
It gives up on a count once the rest would need more chips than the best payment so far, or is more than a
best payment ever holds in smaller chips. Amounts are whole numbers of the chips' greatest common divisor.

>>> Rack(map(Decimal, (25, 20, 5))).pay(Decimal(41))
Payment(chips=[ChipStack(value=Decimal('20'), count=2)], remainder=Decimal('1'))
"""

from collections.abc import Iterable
from decimal import Decimal
from itertools import accumulate
from math import gcd
from operator import attrgetter
from typing import Annotated, NamedTuple

from msgspec import Struct

from sabot.core.descriptions import LONG, doc
from sabot.core.errors import invalid
from sabot.core.messages import Message
from sabot.core.money import SMALLEST_AMOUNT, exact

MAX_DENOMINATIONS = 20
DEFAULT_CHIPS = tuple(map(Decimal, ("0.25", "1", "5", "25", "100", "500")))
# The problem is NP-hard. Real racks take tens of steps; this many take about half a second.
_MOST_STEPS = 600_000


class ChipStack(Struct, frozen=True):
    """Chips of one value."""

    value: Annotated[Decimal, doc("What each chip is worth.")]
    count: Annotated[int, LONG, doc("How many chips there are.")]


class Payment(Struct, frozen=True):
    """As much of an amount as can be paid, in the fewest chips."""

    chips: Annotated[list[ChipStack], doc("The chips to pay, the largest first.")]
    remainder: Annotated[Decimal, doc("The part of the amount that no chips can pay.")]


class _Found(NamedTuple):
    unpaid: int
    chips: int
    counts: tuple[int, ...]  # of each chip, from the largest


class Rack:
    """A set of denominations, with no limit on the chips of each."""

    @exact
    def __init__(self, denominations: Iterable[Decimal]) -> None:
        self.values = sorted(set(denominations), reverse=True)
        self._unit = gcd(*(int(value / SMALLEST_AMOUNT) for value in self.values)) * SMALLEST_AMOUNT
        self._sizes = sizes = [int(value / self._unit) for value in self.values]
        # The most that a best payment holds in each chip. It never has five 5s, as a 25 would replace them.
        held = [
            size * (min((larger // gcd(larger, size) for larger in sizes[:place]), default=1) - 1)
            for place, size in enumerate(sizes)
        ]
        self._most_in_smaller = [sum(held[place + 1 :]) for place in range(len(sizes))]
        self._divisors = list(accumulate(reversed(sizes), gcd))[::-1]
        self._steps = 0

    def can_pay(self, amount: Decimal) -> bool:
        """Whether these chips can make the amount exactly."""
        return not amount % self._unit and (self._sizes[-1] == 1 or not self.pay(amount).remainder)

    @exact
    def pay(self, amount: Decimal) -> Payment:
        """Pay as much of the amount as can be paid, in the fewest chips."""
        units = int(amount // self._unit)
        # Most amounts can be paid in full, and a search for only that prunes far more.
        counts = self._fewest(units, most_unpaid=0) or self._fewest(units, most_unpaid=units)
        chips = [ChipStack(value, count) for value, count in zip(self.values, counts, strict=False) if count]
        return Payment(chips, amount - sum(chip.value * chip.count for chip in chips))

    def _fewest(self, amount: int, most_unpaid: int) -> tuple[int, ...]:
        """Branch and bound from the largest chip, for the least remainder and then the fewest chips."""
        sizes = self._sizes
        best = _Found(unpaid=most_unpaid, chips=amount + 1, counts=())
        reached: dict[tuple[int, int], int] = {}  # the fewest chips that have left this much at this place

        def search(rest: int, chips: int, counts: tuple[int, ...]) -> None:
            nonlocal best
            place = len(counts)
            most, left = divmod(rest, sizes[place])
            if not left or place + 1 == len(sizes):
                best = min(
                    best, _Found(left, chips + most, (*counts, most)), key=attrgetter("unpaid", "chips")
                )
                return
            following = sizes[place + 1]
            for count in range(most, -1, -1):
                self._step()
                left, used = rest - count * sizes[place], chips + count
                cannot_be_fewer = not best.unpaid and left > (best.chips - used - 1) * following
                if cannot_be_fewer or left >= self._most_in_smaller[place] + sizes[-1]:
                    break
                least_unpaid = max(left % self._divisors[place + 1], left - left // sizes[-1] * following)
                if least_unpaid <= best.unpaid and used < reached.get((place, left), used + 1):
                    reached[place, left] = used
                    search(left, used, (*counts, count))

        try:
            search(amount, 0, ())
        finally:
            reached.clear()  # `search` refers to itself, so this would wait for the cycle collector
        return best.counts

    def _step(self) -> None:
        self._steps += 1
        if self._steps > _MOST_STEPS:
            raise invalid(Message("rack_too_irregular", most=_MOST_STEPS))

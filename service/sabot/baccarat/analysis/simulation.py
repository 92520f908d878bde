"""Simulating whole shoes, repeatably."""

from decimal import Decimal
from math import sqrt
from statistics import NormalDist
from typing import Annotated

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from sabot.baccarat.analysis.classes import count_tiers, count_winners
from sabot.baccarat.analysis.many_shoes import NO_COUP, Bytes, Ends, deal_out, shuffled_shoes
from sabot.baccarat.analysis.odds import edges, odds
from sabot.baccarat.analysis.systems import Sittings, System, SystemResult
from sabot.baccarat.hand import Winner
from sabot.baccarat.layout.matching import CODED, Classes, OpeningClasses
from sabot.baccarat.rules import Rules
from sabot.core.counting import Counts
from sabot.core.descriptions import doc
from sabot.core.errors import invalid
from sabot.core.messages import Message
from sabot.core.money import Label, exact
from sabot.core.shoe.state import full_shoe

MAX_SHOES = 200_000
_ROWS_IN_CACHE = 32
Z_95 = NormalDist().inv_cdf(0.975)


class Wins(Struct, frozen=True):
    """Coups, by winner."""

    player: Annotated[int, doc("The coups that Player won.")]
    banker: Annotated[int, doc("The coups that Banker won.")]
    tie: Annotated[int, doc("The coups that were tied.")]


class Estimate(Struct, frozen=True):
    """How one bet fared when made on every coup."""

    house_edge: Annotated[float, doc("The mean loss as a fraction of the stake.")]
    interval: Annotated[list[float], doc("The low and high ends of the edge's 95% confidence interval.")]
    std_dev: Annotated[float, doc("The exact standard deviation of one result, which sets the interval.")]
    tiers: Annotated[dict[str, int], doc("Coups that reached each tier; the rest lost.")]


class Simulation(Struct, frozen=True):
    """What came of the shoes. Counts add up across runs with different seeds."""

    seed: Annotated[Label, doc("The run's seed. Send it again for the same run.")]
    shoes: Annotated[int, doc("The shoes dealt.")]
    coups: Annotated[int, doc("The coups in all the shoes.")]
    outcomes: Annotated[Wins, doc("Coups by winner.")]
    bets: Annotated[dict[str, Estimate], doc("How each bet fared.")]
    system: Annotated[SystemResult | None, doc("How the betting system fared, if one was asked for.")]


class Occurrences:
    """How often each ending and each opening has been dealt."""

    def __init__(self, rules: Rules) -> None:
        # Hands are counted by the finest kinds that any offered bet tells apart.
        self._kind_of = np.zeros(len(CODED) ** 2, np.intp)
        for classes in {spot.judge.classes for spot in rules.offered.values()}:
            if isinstance(classes, OpeningClasses):
                finer = self._kind_of * classes.kinds + classes.kind_of.ravel()
                self._kind_of = np.unique(finer, return_inverse=True)[1]
        no_hand = int(self._kind_of.max()) + 1  # a kind for the rows past a shoe's end
        self._kinds = no_hand + 1
        self._endings, self._openings = np.zeros(NO_COUP + 1, np.int64), np.zeros(self._kinds**2, np.int64)
        self._kind_by_bytes = np.full((2**8, 2**8), no_hand, np.uint16)  # by two codes, as one 16-bit number
        self._kind_by_bytes[: len(CODED), : len(CODED)] = self._kind_of.reshape(len(CODED), -1)

    def add(self, ends: Ends, first_cards: Bytes) -> None:
        """Count what `deal_out` gave."""
        for row in range(0, len(ends), _ROWS_IN_CACHE):
            self._endings += np.bincount(ends[row : row + _ROWS_IN_CACHE].ravel(), minlength=NO_COUP + 1)
            hands = _in_hands(first_cards[row : row + _ROWS_IN_CACHE].view("<u4").ravel())
            openings = self._kind_by_bytes.take(hands.view("<u2")).view("<u4")
            openings -= (openings >> 16) * (2**16 - self._kinds)  # from two digits in base 2 ** 16
            np.add.at(self._openings, openings.astype(np.intp), 1)

    @property
    def by_ending(self) -> Counts:
        """The coups of each ending."""
        return self._endings[:NO_COUP]

    def by_class(self, classes: Classes) -> Counts:
        """The coups in each of these classes."""
        if not isinstance(classes, OpeningClasses):
            return self.by_ending
        openings = self._openings.reshape(self._kinds, -1)[:-1, :-1].T
        coarser = np.empty(len(openings), np.intp)
        coarser[self._kind_of] = classes.kind_of.ravel()
        numbers = coarser[:, None] * classes.kinds + coarser
        return np.bincount(numbers.ravel(), openings.ravel(), classes.count).astype(np.int64)


def _in_hands(dealt: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """Each word's four cards with the middle two swapped, so that Player's two come before Banker's."""
    swapped = dealt >> np.uint32(8)
    swapped ^= dealt
    swapped &= 0xFF00  # the bits in which the middle cards differ
    swapped *= 0x101
    swapped ^= dealt
    return swapped


@exact
def simulate(
    shoes: int,
    decks: int,
    seed: Label,
    rules: Rules,
    system: System | None = None,
    stake: Decimal | None = None,
) -> Simulation:
    """Deal that many shoes, and make every offered bet on every coup. Rounding counts only with a `stake`."""
    sittings, dealt = Sittings(system.under(rules), rules) if system else None, Occurrences(rules)
    for cards in shuffled_shoes(seed, shoes, decks):
        ends, first_cards = deal_out(cards, rules)
        dealt.add(ends, first_cards)
        if sittings:
            sittings.add(ends.T[ends.T != NO_COUP])
    coups = int(dealt.by_ending.sum())
    played = sittings.result() if sittings else None
    if sittings and not played:
        raise invalid(Message("too_few_shoes", count=coups), "/system/coups")
    tiers = count_tiers(rules.offered, dealt.by_class)
    # A sample's own spread is no guide to a long shot that it happened to miss.
    expected = odds(full_shoe(decks), rules, stake=stake).bets
    bets = {}
    for bet, found in edges(tiers, coups, rules, stake).items():
        edge, spread = found.house_edge, expected[bet].std_dev
        margin = Z_95 * spread / sqrt(coups)
        bets[bet] = Estimate(
            edge, [edge - margin, edge + margin], spread, dict(zip(rules.pays[bet], tiers[bet], strict=True))
        )
    wins = count_winners(dealt.by_ending)
    return Simulation(seed, shoes, coups, Wins(*(wins[winner] for winner in Winner)), bets, played)

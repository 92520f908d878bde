"""Whether a card counter can beat a bet: exact effects of removal, and a counter in real shoes."""

from decimal import Decimal
from fractions import Fraction
from math import ceil, perm, sqrt
from typing import Annotated

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from sabot.baccarat.analysis.many_shoes import NO_COUP, Bytes, deal_out, shuffled_shoes
from sabot.baccarat.analysis.odds import spot_on_the_play, whole_nets
from sabot.baccarat.analysis.simulation import Z_95
from sabot.baccarat.analysis.ways import ways_by_ending
from sabot.baccarat.hand import VALUE
from sabot.baccarat.layout.endings import endings
from sabot.baccarat.layout.matching import CODED
from sabot.baccarat.rules import Rules
from sabot.core.counting import MOST_CARDS, VALUES, Counts
from sabot.core.descriptions import doc
from sabot.core.money import Label, exact

Floats = NDArray[np.float64]

COUNT_DECIMALS = 2
LEAST_SHOES = 1000  # with fewer, the spread among shoes is no guide to an interval
_VALUE_OF_CODE = np.array([VALUE[card] for card in CODED])
_IN_A_DECK = np.bincount(_VALUE_OF_CODE)
_HIGHEST_TAG = 3  # of a derived count, so that a person can keep it


class CardCount(Struct, frozen=True):
    """A counting system. With a `start` it is unbalanced, and its running count is not divided."""

    tags: list[Decimal]
    trigger: Decimal
    start: Decimal | None = None


class Intervals(Struct, frozen=True):
    """The low and high ends of 95% confidence intervals, from the spread among shoes."""

    frequency: Annotated[list[float], doc("The interval of `frequency`.")]
    mean_edge: Annotated[list[float] | None, doc("The interval of `mean_edge`.")]
    units_per_100: Annotated[list[float], doc("The interval of `units_per_100`.")]


class Counting(Struct, frozen=True, kw_only=True):
    """What a counter makes of one bet, at one unit whenever the count says so."""

    on: Annotated[str, doc("The bet's name.")]
    house_edge: Annotated[float, doc("The bet's exact edge from a full shoe.")]
    effects_of_removal: Annotated[
        list[float],
        doc("By card value from 0, the exact change in the bettor's expectation without one such card."),
    ]
    tags: Annotated[list[float], doc("By card value from 0, what a card adds to the count.")]
    trigger: Annotated[float, doc("The least count at which the counter bets.")]
    start: Annotated[float | None, doc("Where an unbalanced count starts; null for a true count.")]
    seed: Annotated[Label, doc("The run's seed. It gives the same shoes as in a simulation.")]
    shoes: Annotated[int, doc("The shoes dealt.")]
    coups: Annotated[int, doc("The coups in all the shoes.")]
    bets_made: Annotated[int, doc("The coups on which the counter bet.")]
    frequency: Annotated[float, doc("The share of coups on which the counter bet.")]
    mean_edge: Annotated[float | None, doc("The counter's mean gain on a bet; null if he made none.")]
    units_per_100: Annotated[float, doc("The counter's gain in 100 coups, bet on or not.")]
    intervals: Annotated[Intervals, doc("How sure the last three figures are.")]


@exact
def counting(on: str, decks: int, shoes: int, seed: Label, rules: Rules, count: CardCount | None) -> Counting:
    """Play a counter through that many shoes. With no `count`, one is derived from the effects of removal."""
    on, spot = spot_on_the_play(on, rules, "/on")
    scale, nets = whole_nets(on, rules, None)
    gains = np.array([-scale, *nets], object)[spot.judge.table]  # by ending
    full = _IN_A_DECK * decks
    expectation = _expectation(full, gains) / scale
    effects = np.array(
        [
            float(_expectation(full - one, gains) / scale - expectation)
            for one in np.eye(VALUES, dtype=np.int64)
        ]
    )
    count = count or _derived(effects, float(expectation), decks)
    counter = _Counter(count, rules, np.append((gains / scale).astype(np.float64), 0))
    by_shoe = [counter.play(cards) for cards in shuffled_shoes(seed, shoes, decks)]
    coups, bets, won = np.concatenate(by_shoe, axis=1)
    frequency, units = _ratio(bets, coups), _ratio(100 * won, coups)
    edge = _ratio(won, bets) if bets.any() else None
    return Counting(
        on=on,
        house_edge=float(-expectation),
        effects_of_removal=effects.tolist(),
        tags=[float(tag) for tag in count.tags],
        trigger=float(count.trigger),
        start=None if count.start is None else float(count.start),
        seed=seed,
        shoes=shoes,
        coups=int(coups.sum()),
        bets_made=int(bets.sum()),
        frequency=frequency[0],
        mean_edge=edge[0] if edge else None,
        units_per_100=units[0],
        intervals=Intervals(frequency[1], edge[1] if edge else None, units[1]),
    )


def _expectation(values: Counts, gains: NDArray[np.object_]) -> Fraction:
    return Fraction(ways_by_ending(values).astype(object) @ gains, perm(int(values.sum()), MOST_CARDS))


def _derived(effects: Floats, expectation: float, decks: int) -> CardCount:
    """The balanced whole tags that follow the effects best, and the true count at which the edge turns."""
    if not effects.any():
        return CardCount([Decimal(0)] * VALUES, Decimal(expectation <= 0))
    nearest = np.rint(effects * _HIGHEST_TAG / np.abs(effects).max())
    options = nearest + np.indices((3,) * VALUES, np.int8).reshape(VALUES, -1).T - 1
    options = options[options @ _IN_A_DECK == 0]
    options = options[(np.abs(options).max(axis=1) <= _HIGHEST_TAG) & options.any(axis=1)]
    agreement, size = options @ (_IN_A_DECK * effects), options**2 @ _IN_A_DECK
    best = np.argmax(agreement / np.sqrt(size))
    gain_per_true_count = agreement[best] / size[best] * (len(CODED) * decks - 1) / len(CODED)
    return CardCount(
        [Decimal(int(tag)) for tag in options[best]], Decimal(ceil(-expectation / gain_per_true_count))
    )


class _Counter:
    """Watches every card that is shown, and bets one unit when his count is high enough."""

    def __init__(self, count: CardCount, rules: Rules, gain_by_ending: Floats) -> None:
        *tags, self._trigger, self._start = (
            int(number * 10**COUNT_DECIMALS) for number in (*count.tags, count.trigger, count.start or 0)
        )
        self._is_true_count, self._rules, self._gain_by_ending = count.start is None, rules, gain_by_ending
        self._tags = np.resize(np.array(tags)[_VALUE_OF_CODE], 2**8)  # by a card's code
        self._two_tags = np.add.outer(self._tags, self._tags).ravel()  # by two codes, as one 16-bit number
        thirds = (coup.player.cards[2:] + coup.banker.cards[2:] for coup in endings().coups)
        self._third_tags = np.array([*(sum(tags[VALUE[card]] for card in cards) for cards in thirds), 0])
        self._sizes = np.append(endings().sizes, 0)

    def play(self, cards: Bytes) -> Floats:
        """For each shoe, its coups, the bets made and their gain."""
        is_card_shown = self._rules.burn and self._rules.burn_count is None
        running = self._start + self._tags[cards[:, 0]] * is_card_shown
        unseen = np.full(len(cards), cards.shape[1] - is_card_shown)
        ends, first_cards = deal_out(cards, self._rules)
        bets, gains = np.zeros(len(cards)), np.zeros(len(cards))
        for ending, pairs in zip(ends.astype(np.intp), first_cards.view("<u2"), strict=True):
            is_high = (
                running * len(CODED) >= self._trigger * unseen
                if self._is_true_count
                else running >= self._trigger
            )
            bets += is_high & (ending != NO_COUP)
            gains += self._gain_by_ending[ending] * is_high
            first_tags = self._two_tags.take(pairs, mode="clip")
            running += first_tags[:, 0] + first_tags[:, 1] + self._third_tags[ending]
            unseen -= self._sizes[ending]
        return np.array([(ends != NO_COUP).sum(axis=0), bets, gains])


def _ratio(tops: Floats, bottoms: Floats) -> tuple[float, list[float]]:
    """The ratio of two sums over shoes, and its interval. Shoes are independent, and their coups are not."""
    ratio = float(tops.sum() / bottoms.sum())
    margin = Z_95 * sqrt(((tops - ratio * bottoms) ** 2).sum()) / float(bottoms.sum())
    return ratio, [ratio - margin, ratio + margin]

"""Simulating whole shoes, repeatably."""

from decimal import Decimal
from math import prod, sqrt
from statistics import NormalDist
from typing import Annotated

import numpy as np
from msgspec import Struct

from sabot.baccarat.analysis.classes import OPENINGS_SHAPE, count_tiers, count_winners, endings
from sabot.baccarat.analysis.many_shoes import NO_COUP, deal_out, shuffle
from sabot.baccarat.analysis.odds import edges, odds
from sabot.baccarat.analysis.systems import Sittings, System, SystemResult
from sabot.baccarat.hand import Winner
from sabot.baccarat.layout.bets import SPOTS
from sabot.baccarat.rules import Rules
from sabot.core.descriptions import doc
from sabot.core.errors import invalid
from sabot.core.messages import Message
from sabot.core.money import Label, exact
from sabot.core.shoe.shuffle import commit
from sabot.core.shoe.state import full_shoe

MAX_SHOES = 200_000
_SHOES_AT_ONCE = 4096
_OPENINGS = prod(OPENINGS_SHAPE)
_Z_95 = NormalDist().inv_cdf(0.975)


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


@exact
def simulate(
    shoes: int,
    decks: int,
    seed: Label,
    rules: Rules,
    system: System | None = None,
    stake: Decimal | None = None,
) -> Simulation:
    """Deal that many shoes, and make every bet on every coup. Rounding counts only with a `stake`."""
    bits = np.random.SFC64(int(commit(str(seed)), 16))
    sittings = Sittings(system.under(rules), rules) if system else None
    counts = np.zeros((NO_COUP + 1) * _OPENINGS, np.int64)
    for done in range(0, shoes, _SHOES_AT_ONCE):
        ends, openings = deal_out(shuffle(bits, min(_SHOES_AT_ONCE, shoes - done), decks), rules)
        counts += np.bincount((ends * np.uint16(_OPENINGS) + openings).ravel(), minlength=counts.size)
        if sittings:
            sittings.add(ends.T[ends.T != NO_COUP])
    classes = counts.reshape(-1, _OPENINGS)[: len(endings().coups)]
    coups, by_ending = int(classes.sum()), classes.sum(axis=1)
    played = sittings.result() if sittings else None
    if sittings and not played:
        raise invalid(Message("too_few_shoes", count=coups), "/system/coups")
    tiers = count_tiers(SPOTS, by_ending, classes.sum(axis=0))
    # A sample's own spread is no guide to a long shot that it happened to miss.
    expected = odds(full_shoe(decks), rules, stake=stake).bets
    bets = {}
    for bet, found in edges(tiers, coups, rules, stake).items():
        edge, spread = found.house_edge, expected[bet].std_dev
        margin = _Z_95 * spread / sqrt(coups)
        bets[bet] = Estimate(edge, [edge - margin, edge + margin], spread, tiers[bet])
    wins = count_winners(by_ending)
    return Simulation(seed, shoes, coups, Wins(*(wins[winner] for winner in Winner)), bets, played)

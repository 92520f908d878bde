"""The exact odds of the next coup, and every bet's edge."""

from collections import Counter
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from math import perm, sqrt
from typing import Annotated

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from sabot.baccarat.analysis.classes import count_tiers, count_winners
from sabot.baccarat.analysis.ways import ways_by_ending, ways_by_opening
from sabot.baccarat.coup import progress
from sabot.baccarat.hand import VALUE, Winner
from sabot.baccarat.layout.bets import SPOTS
from sabot.baccarat.rules import Rules
from sabot.baccarat.settlement import net_on
from sabot.core.cards import SUITS, Card, Cards, has_suit, rank
from sabot.core.descriptions import doc
from sabot.core.errors import RuleError
from sabot.core.messages import Message
from sabot.core.money import ONE, exact, ratio


class Chance(Struct, frozen=True):
    """How likely one outcome is."""

    ways: Annotated[str, doc("The deals that give this outcome, as an exact integer.")]
    probability: Annotated[float, doc("The outcome's chance: `ways` over `combinations`.")]


class Chances(Struct, frozen=True):
    """How likely each winner is."""

    player: Annotated[Chance, doc("The chance that Player wins.")]
    banker: Annotated[Chance, doc("The chance that Banker wins.")]
    tie: Annotated[Chance, doc("The chance that the hands tie.")]


class Edge(Struct, frozen=True):
    """What one bet costs."""

    house_edge: Annotated[float, doc("The expected loss as a fraction of the stake, pushes included.")]
    exact: Annotated[str, doc('The house edge as an exact fraction, "n/d".')]
    std_dev: Annotated[float, doc("The standard deviation of one result, in stakes.")]


class Odds(Struct, frozen=True):
    """The exact odds of one coup."""

    remaining: Annotated[int, doc("The unseen cards that the odds are drawn from.")]
    combinations: Annotated[str, doc("The ordered deals of the coup's six cards, less any already dealt.")]
    outcomes: Annotated[Chances, doc("Each winner's chance.")]
    bets: Annotated[
        dict[str, Edge], doc("Each bet's edge. Those that need suits are left out if a card has none.")
    ]


def without(shoe: Counter[Card], cards: Cards, pointer: str) -> Counter[Card]:
    """The shoe without these cards. A card with no suit lowers its rank's count and no suit's."""
    left = shoe.copy()
    for card, copies in Counter(cards).items():
        left[card] -= copies
        name = rank(card)
        if (has_suit(card) and left[card] < 0) or (left.get(Card(name)) and _of_rank(left, name) < 0):
            last = len(cards) - 1 - cards[::-1].index(card)
            detail = Message("card_not_in_shoe", card=card)
            raise RuleError("card_not_in_shoe", detail, f"{pointer}/{last}")
    return left


@exact
def odds(
    shoe: Counter[Card], rules: Rules, player: Cards = (), banker: Cards = (), stake: Decimal | None = None
) -> Odds:
    """The odds of a coup from `shoe`, out of which the hands so far are taken."""
    thirds = player[2:] + banker[2:]
    if thirds:
        progress(player, banker)
    shoe = without(without(shoe, player, "/player"), banker, "/banker")
    remaining, unknown = shoe.total(), 6 - len(player) - len(banker)
    if remaining < unknown:
        detail = Message("shoe_too_small", count=unknown, remaining=remaining)
        raise RuleError("too_few_cards", detail)
    values = [0] * 10
    for card, copies in shoe.items():
        values[VALUE[card]] += copies
    places = (player, 0), (banker, 0), (player, 1), (banker, 1), (thirds, 0), (thirds, 1)
    known = tuple(VALUE[cards[at]] if at < len(cards) else None for cards, at in places)
    by_ending = ways_by_ending(np.array(values), known)
    later = 2 - len(thirds)
    by_opening = ways_by_opening(shoe, player[:2], banker[:2]) * perm(remaining - unknown + later, later)
    suited = all(map(has_suit, shoe))
    tiers = count_tiers(
        (bet for bet in SPOTS if suited or SPOTS[bet].reads != "suits"), by_ending, by_opening
    )
    deals = perm(remaining, unknown)
    chances = {winner: Chance(str(ways), ways / deals) for winner, ways in count_winners(by_ending).items()}
    outcomes = Chances(chances[Winner.PLAYER], chances[Winner.BANKER], chances[Winner.TIE])
    return Odds(remaining, str(deals), outcomes, edges(tiers, deals, rules, stake))


def edges(
    tiers: Mapping[str, dict[str, int]], coups: int, rules: Rules, stake: Decimal | None
) -> dict[str, Edge]:
    """Each bet's edge, given how many of `coups` reach each tier. Rounding counts only with a stake."""
    if stake is None:
        stake, rules = ONE, replace(rules, commission_rounding=None, payout_unit=None)
    stakes, stake_denominator = (stake * coups).as_integer_ratio()
    found = {}
    for bet, counts in tiers.items():
        losses = coups - sum(counts.values())
        gain, squares = -stake * losses, stake * stake * losses
        for tier, count in counts.items():
            net = net_on(bet, stake, tier, rules)
            gain += net * count
            squares += net * net * count
        gains, gain_denominator = gain.as_integer_ratio()
        edge = Fraction(-gains * stake_denominator, stakes * gain_denominator)
        spread = sqrt(squares * coups - gain * gain) * stake_denominator / stakes
        found[bet] = Edge(float(edge), ratio(edge), spread)
    return found


def _of_rank(shoe: Counter[Card], name: str) -> int:
    return sum(shoe[Card(name + suit)] for suit in ("", *SUITS))

"""The exact odds of the next coup, and every bet's edge."""

from collections import Counter
from collections.abc import Mapping
from decimal import Decimal
from functools import lru_cache
from math import gcd, lcm, perm, sqrt
from typing import Annotated

import numpy as np
from msgspec import Struct

from sabot.baccarat.analysis.classes import count_tiers, count_winners
from sabot.baccarat.analysis.ways import ways_by_ending, ways_by_opening
from sabot.baccarat.coup import progress
from sabot.baccarat.hand import VALUE, Winner
from sabot.baccarat.layout.bets import Spot
from sabot.baccarat.layout.matching import Classes, OpeningClasses
from sabot.baccarat.rules import Rules
from sabot.baccarat.settlement import net_on
from sabot.core.cards import DECK, SUITS, Card, Cards, has_suit, rank
from sabot.core.counting import MOST_CARDS, VALUES, Counts
from sabot.core.descriptions import doc
from sabot.core.errors import RuleError, invalid
from sabot.core.messages import Message
from sabot.core.money import ONE, ZERO, exact

_SUITED = frozenset(DECK)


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
    hit_rate: Annotated[float, doc("The chance that the bet wins.")]
    tiers: Annotated[dict[str, float], doc("The chance of reaching each tier.")]


class Odds(Struct, frozen=True):
    """The exact odds of one coup."""

    remaining: Annotated[int, doc("The unseen cards that the odds are drawn from.")]
    combinations: Annotated[str, doc("The ordered deals of the coup's six cards, less any already dealt.")]
    outcomes: Annotated[Chances, doc("Each winner's chance.")]
    bets: Annotated[
        dict[str, Edge],
        doc("Each offered bet's edge. Those that need suits are left out if a card has none."),
    ]


def without(shoe: Counter[Card], cards: Cards, pointer: str) -> Counter[Card]:
    """The shoe without these cards. A card with no suit lowers its rank's count and no suit's."""
    left = shoe.copy() if cards else shoe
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
    remaining, unknown = shoe.total(), MOST_CARDS - len(player) - len(banker)
    if remaining < unknown:
        detail = Message("shoe_too_small", count=unknown, remaining=remaining)
        raise RuleError("too_few_cards", detail)
    values = [0] * VALUES
    for card, copies in shoe.items():
        values[VALUE[card]] += copies
    places = (player, 0), (banker, 0), (player, 1), (banker, 1), (thirds, 0), (thirds, 1)
    known = tuple(VALUE[cards[at]] if at < len(cards) else None for cards, at in places)
    by_ending = ways_by_ending(np.array(values), known)
    thirds_to_come = 2 - len(thirds)
    ways_of_thirds = perm(remaining - unknown + thirds_to_come, thirds_to_come)

    def by_class(classes: Classes) -> Counts:
        if not isinstance(classes, OpeningClasses):
            return by_ending
        return ways_by_opening(shoe, classes, player[:2], banker[:2]) * ways_of_thirds

    spots = rules.offered
    if not shoe.keys() <= _SUITED:
        spots = {name: spot for name, spot in spots.items() if spot.judge.reads != "suits"}
    tiers = count_tiers(spots, by_class)
    deals = perm(remaining, unknown)
    chances = {winner: Chance(str(ways), ways / deals) for winner, ways in count_winners(by_ending).items()}
    outcomes = Chances(chances[Winner.PLAYER], chances[Winner.BANKER], chances[Winner.TIE])
    return Odds(remaining, str(deals), outcomes, edges(tiers, deals, rules, stake))


def edges(tiers: Mapping[str, list[int]], coups: int, rules: Rules, stake: Decimal | None) -> dict[str, Edge]:
    """Each bet's edge, given how many of `coups` reach each tier. Rounding counts only with a stake."""
    found = {}
    for bet, counts in tiers.items():
        scale, nets = whole_nets(bet, rules, stake)
        # In whole numbers, for speed. Every coup is first taken to lose, and each tier then puts that right.
        stakes = scale * coups
        gain, squares, hits, place, chances = -stakes, scale * stakes, 0, 0, {}
        for tier, pays in rules.pays[bet].items():
            net, count = nets[place], counts[place]
            gain += (net + scale) * count
            squares += (net * net - scale * scale) * count
            hits += count if pays > ZERO else 0
            chances[tier], place = count / coups, place + 1
        common, spread = gcd(gain, stakes), sqrt((squares * coups - gain * gain) / (stakes * stakes))
        found[bet] = Edge(
            -gain / stakes, f"{-gain // common}/{stakes // common}", spread, hits / coups, chances
        )
    return found


def whole_nets(bet: str, rules: Rules, stake: Decimal | None) -> tuple[int, tuple[int, ...]]:
    """The stake, and the gain or loss on each tier, all scaled up to whole numbers."""
    if stake is None:
        return _unrounded(tuple(rules.pays[bet].values()), rules.commission if bet == "banker" else ZERO)
    return _in_whole_numbers(stake, [net_on(bet, stake, tier, rules) for tier in rules.pays[bet]])


@lru_cache(maxsize=1024)
def _unrounded(pays: tuple[Decimal, ...], commission: Decimal) -> tuple[int, tuple[int, ...]]:
    return _in_whole_numbers(ONE, [each * (1 - commission) if each > 0 else each for each in pays])


def _in_whole_numbers(stake: Decimal, nets: list[Decimal]) -> tuple[int, tuple[int, ...]]:
    scale = lcm(*(amount.as_integer_ratio()[1] for amount in (stake, *nets)))
    return int(stake * scale), tuple(int(net * scale) for net in nets)


def spot_on_the_play(sent: str, rules: Rules, pointer: str) -> tuple[str, Spot]:
    """The name and spot of an offered bet that a coup's ending alone decides."""
    try:
        spot = rules.spots[on := rules.names.read(sent)]
    except RuleError as error:
        raise invalid(error.detail, pointer) from None
    if on not in rules.offered:
        raise invalid(Message("not_offered_here", on=spot.title), pointer)
    if spot.judge.reads != "play":
        raise invalid(Message("first_cards_not_counted", on=spot.title), pointer)
    return on, spot


def _of_rank(shoe: Counter[Card], name: str) -> int:
    return sum(shoe[Card(name + suit)] for suit in ("", *SUITS))

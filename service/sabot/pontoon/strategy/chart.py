"""The chart and the house edge of any pontoon rules."""

from collections import defaultdict
from functools import lru_cache
from itertools import product
from typing import Annotated

from msgspec import Struct

from sabot.core.cards import PIPS, RANKS, SUITS, Card
from sabot.core.descriptions import doc
from sabot.core.messages import Message
from sabot.core.money import ONE, exact
from sabot.pontoon.hand import MOST_CARDS, TWENTY_ONE
from sabot.pontoon.moves import Draws
from sabot.pontoon.rules import PontoonRules
from sabot.pontoon.strategy.advice import assumed_pack
from sabot.pontoon.strategy.hand_graph import Floats, banker_play, graph
from sabot.pontoon.strategy.solver import Play, PontoonAction, Solver, full_pack, split_value, without

_WHAT_STICKING_DEPENDS_ON = (
    "decks",
    "banker_sticks_on",
    "banker_twists_soft",
    "ties",
    "trick_pays",
    "banker_bonus_collects",
)


class ChartCell(Struct, frozen=True):
    """The best play of the hands with one total and number of cards, on average."""

    soft: Annotated[bool, doc("Whether an ace counts 11.")]
    total: Annotated[int, doc("The hands' total.")]
    cards: Annotated[int, doc("How many cards the hands hold.")]
    action: Annotated[PontoonAction, doc("The best play of a hand that may buy.")]
    otherwise: Annotated[PontoonAction, doc("The best play of a hand that may not buy.")]


class Chart(Struct, frozen=True):
    """Basic strategy."""

    split: Annotated[list[str], doc("The ranks to split.")]
    hands: Annotated[list[ChartCell], doc("The play of every hand that is not split.")]


class PontoonStrategy(Struct, frozen=True):
    """Best play under one house's rules."""

    house_edge: Annotated[float, doc("The banker's mean gain a round, as a fraction of the first stake.")]
    chart: Annotated[Chart, doc("The play by total and number of cards.")]
    first_card_values: Annotated[dict[str, float], doc("A player's mean gain, by his first card's rank.")]
    decks: Annotated[int, doc("The decks that the figures are for.")]
    banker_sticks_on: Annotated[int, doc("The least total on which the banker is taken to stick.")]
    assumes: Annotated[Message, doc("What the figures take for granted.")]


@lru_cache(maxsize=64)
@exact
def strategy(rules: PontoonRules) -> PontoonStrategy:
    """Solve every first card, and average the values into a chart and an edge."""
    hands, pack = graph(), full_pack(rules.decks)
    solver = Solver(rules, pack, start=())
    two_cards = solver.levels[2]
    lost_to_pontoon = banker_play(rules).odds[hands.strength[two_cards], -1, 0] * (1 - solver.no_pontoon[2])
    unsplit = solver.best(2, Draws())
    of_rank = len(SUITS) * rules.decks
    values, splits = {}, []
    for rank in RANKS:
        pips = PIPS[Card(rank)]
        dealt = two_cards.searchsorted(hands.children[hands.number([pips])])
        values[rank] = float((unsplit + lost_to_pontoon)[dealt] @ solver.draw_chances[1][pips - 1])
        if rules.max_hands != 1:
            gain = (
                split_value(rules, without(pack, pips, pips), pips, of_rank - 2, 1) - unsplit[dealt[pips - 1]]
            )
            if gain > 0:
                splits.append(rank)
                values[rank] += float(gain) * (of_rank - 1) / (sum(pack) - 1)
    edge = -sum(values.values()) / len(values)
    assumes = assumed_pack(rules) + rules.banker_policy + Message("assumes_level_stakes")
    chart = Chart(splits, _chart(solver, rules))
    return PontoonStrategy(edge, chart, values, rules.decks, rules.banker_sticks_on, assumes)


def totals_to_stick_on(rules: PontoonRules) -> tuple[int, ...]:
    """For a player who never buys: the least total with two, three and four cards, hard and then soft."""
    return _totals_to_stick_on(
        PontoonRules(max_buys=0, **{name: getattr(rules, name) for name in _WHAT_STICKING_DEPENDS_ON})
    )


@lru_cache(maxsize=256)
def _totals_to_stick_on(rules: PontoonRules) -> tuple[int, ...]:
    cells = _chart(Solver(rules, full_pack(rules.decks), start=()), rules)
    return tuple(
        min(
            (cell.total for cell in cells if (cell.soft, cell.cards, cell.action) == (soft, size, "stick")),
            default=TWENTY_ONE + 1,
        )
        for soft, size in product((False, True), range(2, MOST_CARDS))
    )


def _chart(solver: Solver, rules: PontoonRules) -> list[ChartCell]:
    cells = []
    for size in range(2, MOST_CARDS):
        twisted = Draws(twisted=size > 2)
        # Where a twist ends buying, a hand that may still buy has bought all along.
        buying = twisted if rules.buy_after_twist else Draws((ONE * rules.buy_min,) * (size - 2))
        plays = solver.plays(size, buying)
        others = {play: values for play, values in solver.plays(size, twisted).items() if play[0] != "buy"}
        chances = solver.chances(size)
        alike = defaultdict(list)
        for place, hand in enumerate(solver.levels[size]):
            if not (score := graph().scores[hand]).is_over and chances[place]:
                alike[score.soft, score.total].append(place)
        for (soft, total), places in alike.items():
            cells.append(
                ChartCell(soft, total, size, _best(plays, places, chances), _best(others, places, chances))
            )
    return sorted(cells, key=lambda cell: (cell.soft, cell.total, cell.cards))


def _best(plays: dict[Play, Floats], places: list[int], chances: Floats) -> PontoonAction:
    return max(plays, key=lambda play: plays[play][places] @ chances[places])[0]

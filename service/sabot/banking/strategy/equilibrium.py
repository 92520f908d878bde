"""Chemin de fer, solved in exact fractions.

The punter has one choice, on 5, and his mix is how often he draws there. The banker has one choice in each
cell: what he holds, and the third card that he sees. Every deal is tallied by cell, once for each pair of
choices. The banker's gain from drawing in a cell is linear in the punter's mix, so his best reply turns at
one value of the mix at most. The mix is raised from 0 through those turning points, until drawing on 5 no
longer pays the punter. The cell that turns there is the one in which the banker mixes too.

With an infinite shoe and a banker who plays by his total, that cell is 6 after the punter has stood:

>>> solved = solve(None, Decimal(0), "total")
>>> solved.punter_draws_on_5, solved.banker_draws[(6,), None]
(Fraction(9, 11), Fraction(859, 2288))
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement, groupby
from math import perm
from operator import itemgetter
from typing import Literal

from msgspec import Struct

from sabot.baccarat.hand import VALUE, is_natural
from sabot.banking.choices import EITHER, PUNTER_CHOOSES_ON, Choice, banker_options, punter_options
from sabot.core.cards import DECK
from sabot.core.counting import MOST_CARDS, VALUES

BankerSees = Literal["total", "cards"]
# The banker's total alone or the values of his two cards, and the value of the punter's third card.
Cell = tuple[tuple[int, ...], int | None]
# The punter's total, and what he does on it.
Line = tuple[int, Choice]

_IN_A_DECK = Counter(VALUE[card] for card in DECK)
_ON_5: dict[Choice, Line] = {choice: (PUNTER_CHOOSES_ON, choice) for choice in EITHER}


class Tally(Struct):
    """Six-card deals, by how they end for the banker."""

    wins: int = 0
    ties: int = 0
    losses: int = 0

    def add(self, banker: int, punter: int, ways: int) -> None:
        """Count deals that end on these two totals."""
        if banker > punter:
            self.wins += ways
        elif banker < punter:
            self.losses += ways
        else:
            self.ties += ways


Tallies = dict[tuple[Line, Choice], Tally]  # by the punter's line and the banker's reply
Cells = dict[Cell, Tallies]


class Equilibrium(Struct, frozen=True):
    """How often each side draws, and what a coup is then worth on a stake of 1."""

    punter_draws_on_5: Fraction
    banker_draws: dict[Cell, Fraction]
    value_to_punter: Fraction
    value_to_banker: Fraction
    line_values: dict[Line, Fraction]  # to the punter, once neither hand is a natural


def value_counts(decks: int) -> list[int]:
    """How many cards of each value, from 0, that many decks hold."""
    return [decks * _IN_A_DECK[value] for value in range(VALUES)]


def two_card_hands(shoe: list[int], replaced: bool = False) -> Iterator[tuple[tuple[int, int], int]]:
    """Each pair of values and its ways. While it is yielded, its cards are out of `shoe`."""
    taken = 0 if replaced else 1
    for low, high in combinations_with_replacement(range(VALUES), 2):
        ways = shoe[low] * (shoe[high] - taken if low == high else 2 * shoe[high])
        if ways > 0:
            shoe[low] -= taken
            shoe[high] -= taken
            yield (low, high), ways
            shoe[low] += taken
            shoe[high] += taken


@lru_cache(maxsize=4)
def _tallies(decks: int | None, sees: BankerSees) -> tuple[int, Tally, Cells]:
    """All deals, those that a natural ends, and the rest by cell."""
    shoe, infinite = value_counts(decks or 1), decks is None
    size = sum(shoe)
    # The ways to deal the last so many of six cards, which the coup did not need.
    spare = [size**n if infinite else perm(size - MOST_CARDS + n, n) for n in range(MOST_CARDS + 1)]
    naturals = Tally()
    cells: Cells = defaultdict(lambda: defaultdict(Tally))
    for punter_cards, punter_ways in two_card_hands(shoe, infinite):
        for banker_cards, banker_ways in two_card_hands(shoe, infinite):
            punter, banker = sum(punter_cards) % VALUES, sum(banker_cards) % VALUES
            ways = punter_ways * banker_ways
            if is_natural(punter) or is_natural(banker):
                naturals.add(banker, punter, ways * spare[2])
                continue
            for choice in punter_options(punter):
                for third in range(VALUES) if choice == "draw" else (None,):
                    cell = cells[banker_cards if sees == "cards" else (banker,), third]
                    stood, drew = cell[(punter, choice), "stand"], cell[(punter, choice), "draw"]
                    final = (punter + (third or 0)) % VALUES
                    dealt, unused = (ways, 2) if third is None else (ways * shoe[third], 1)
                    stood.add(banker, final, dealt * spare[unused])
                    for value, copies in enumerate(shoe):
                        left = copies - (value == third and not infinite)
                        drew.add((banker + value) % VALUES, final, dealt * left * spare[unused - 1])
    return spare[MOST_CARDS], naturals, cells


@lru_cache(maxsize=64)
def solve(
    decks: int | None, commission: Decimal, sees: BankerSees, banker_is_free: bool = True
) -> Equilibrium:
    """Best play for both sides. `decks` is None for an infinite shoe."""
    deals, naturals, cells = _tallies(decks, sees)
    kept = 1 - Fraction(commission)  # of what the banker wins
    draws: dict[Cell, Fraction] = {}
    turning_points: list[tuple[Fraction, Cell]] = []
    for cell, tallies in cells.items():
        allowed = banker_options(sum(cell[0]) % VALUES, cell[1], banker_is_free)
        if_stands = _gain_by_drawing(tallies, "stand", kept)
        if_draws = _gain_by_drawing(tallies, "draw", kept)
        draws[cell] = Fraction((if_stands or if_draws) > 0 if allowed == EITHER else "draw" in allowed)
        if allowed == EITHER and if_stands * if_draws < 0:
            turning_points.append((Fraction(if_stands, if_stands - if_draws), cell))
    mix = _punter_mix(cells, draws, sorted(turning_points, key=itemgetter(0)))

    wins, losses, dealt = (defaultdict[Line, Fraction](Fraction) for _ in range(3))
    for cell, tallies in cells.items():
        for (line, reply), tally in tallies.items():
            if share := draws[cell] if reply == "draw" else 1 - draws[cell]:
                wins[line] += share * tally.wins
                losses[line] += share * tally.losses
                dealt[line] += share * (tally.wins + tally.ties + tally.losses)
    played = dict.fromkeys(dealt, Fraction(1)) | {_ON_5["draw"]: mix, _ON_5["stand"]: 1 - mix}
    won = (naturals.wins + sum((wins[line] * played[line] for line in played), Fraction())) / deals
    lost = (naturals.losses + sum((losses[line] * played[line] for line in played), Fraction())) / deals
    line_values = {line: (losses[line] - wins[line]) / dealt[line] for line in played}
    return Equilibrium(mix, draws, lost - won, won * kept - lost, line_values)


def _gain_by_drawing(tallies: Tallies, on_5: Choice, kept: Fraction) -> int:
    """The banker's gain by drawing, on a fixed scale, against a punter whose choice on 5 is `on_5`."""
    return sum(
        (tally.wins * kept.numerator - tally.losses * kept.denominator) * (1 if reply == "draw" else -1)
        for (line, reply), tally in tallies.items()
        if line == _ON_5[on_5] or line not in _ON_5.values()
    )


def _punter_mix(
    cells: Cells, draws: dict[Cell, Fraction], turning_points: list[tuple[Fraction, Cell]]
) -> Fraction:
    """Raise the mix from 0 while drawing pays, turning the banker's `draws` as it goes."""

    def gain(cell: Cell, banker_draws: Fraction) -> int:
        """What drawing on 5, and not standing, gains the punter in one cell."""
        return sum(
            (tally.losses - tally.wins) * (1 if line == _ON_5["draw"] else -1)
            for (line, reply), tally in cells[cell].items()
            if line in _ON_5.values() and (reply == "draw") == bool(banker_draws)
        )

    advantage = sum(gain(cell, draws[cell]) for cell in cells)
    if advantage <= 0:
        return Fraction(0)
    for mix, points in groupby(turning_points, key=itemgetter(0)):
        turning = [cell for _, cell in points]
        fall = sum(gain(cell, draws[cell]) - gain(cell, 1 - draws[cell]) for cell in turning)
        # The last cells turn only far enough to leave the punter indifferent.
        turned = Fraction(advantage, fall) if fall >= advantage else Fraction(1)
        for cell in turning:
            draws[cell] = abs(draws[cell] - turned)
        if (advantage := advantage - fall) <= 0:
            return Fraction(mix)
    return Fraction(1)

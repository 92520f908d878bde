"""The value of every play of a pontoon hand, for the exact cards.

Hands are worked on a level at a time, by the cards drawn. Sticking is worth the payouts weighed by the
banker's chances from the cards that are left, and a card is worth the mean of the best play of the hands that
it makes.

A player acts only once the banker is known to have no pontoon. So each value here is the mean of the gain in
those deals and nothing in the others; dividing by `no_pontoon` gives the value as the player meets it. From a
pack of tens alone, a hand of two tens ties with the banker, and so loses whether it sticks or goes bust:

>>> Solver(PontoonRules(), pack=(0,) * 9 + (20,), start=(10, 10)).best(0, Draws())
array([-1.])
"""

from decimal import Decimal
from functools import cache, lru_cache, reduce
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from sabot.core.cards import DECK, PIPS
from sabot.core.counting import Counts
from sabot.core.money import ONE
from sabot.pontoon.moves import Draws, buy_range
from sabot.pontoon.rules import PontoonRules
from sabot.pontoon.strategy.hand_graph import ALL_PIPS, Floats, Hands, banker_play, graph

Pack = tuple[int, ...]  # how many cards there are of each value, from aces to tens
PontoonAction = Literal["bet", "twist", "buy", "stick", "split"]
Play = tuple[PontoonAction, Decimal | None]


@cache
def full_pack(decks: int) -> Pack:
    """The pack of that many decks."""
    return tuple(decks * sum(PIPS[card] == pips for card in DECK) for pips in ALL_PIPS)


def without(pack: Pack, *taken: int) -> Pack:
    """The pack less cards of these pips."""
    return tuple(max(copies - taken.count(pips), 0) for pips, copies in zip(ALL_PIPS, pack, strict=True))


def no_pontoon(shoes: Counts) -> Floats:
    """The chance that two cards from each shoe are no pontoon."""
    size = shoes.sum(axis=-1)
    return np.asarray(1 - 2 * shoes[..., 0] * shoes[..., -1] / (size * (size - 1)))


class Solver:
    """Values, in first stakes, of the hands that `start` can grow into with cards from `pack`."""

    def __init__(self, rules: PontoonRules, pack: Pack, start: tuple[int, ...], stake: Decimal = ONE) -> None:
        self._rules, self._stake, self._graph, self._first = rules, stake, graph(), len(start)
        hands, banker = self._graph, banker_play(rules)
        self.levels = hands.levels(hands.number(start))
        self.draw_chances: list[Floats] = []
        self.no_pontoon: list[Floats] = []
        self._ending: list[Floats] = []  # the gain on 1 of the first and of the bought stake
        self._best: dict[tuple[int, Draws], Floats] = {}
        self._known_draws: dict[int, tuple[NDArray[np.bool_], Hands, Floats]] = {}
        for drawn, level in enumerate(self.levels):
            size = sum(pack) - drawn
            shoes = np.maximum(np.array(pack) + hands.copies[self.levels[0]] - hands.copies[level], 0)
            self.draw_chances.append(shoes / size)
            self.no_pontoon.append(no_pontoon(shoes))
            ending = -np.repeat(self.no_pontoon[-1][:, None], 2, axis=1)
            live = hands.can_end[level] & (hands.strength[level] > 0)
            if live.any():
                chances = banker.chances(shoes[live], size)
                ending[live] = np.einsum("hb,hbs->hs", chances, banker.odds[hands.strength[level[live]]])
            self._ending.append(ending)

    def plays(self, drawn: int, draws: Draws) -> dict[Play, Floats]:
        """The value of each play, for the hands with `drawn` more cards; -inf where it is not allowed."""
        level, bought = self.levels[drawn], float(draws.bought) / float(self._stake)
        stick = np.where(self._graph.can_end[level], self._ending[drawn] @ (1, bought), -np.inf)
        plays: dict[Play, Floats] = {("stick", None): stick}
        if drawn + 1 == len(self.levels):
            return plays
        if self._first + drawn < 2:  # the hand is still being dealt
            return {("twist", None): self.after_card(drawn, draws)}
        plays["twist", None] = self.after_card(drawn, draws.after_twist())
        # A hand's value is convex in the amount, so the best buy is the least or the most.
        for amount in set(buy_range(self._stake, draws, self._rules)):
            plays["buy", amount] = self.after_card(drawn, draws.after_buy(amount))
        return plays

    def best(self, drawn: int, draws: Draws) -> Floats:
        """The value of the best play, for the hands with `drawn` more cards."""
        if (drawn, draws) not in self._best:
            self._best[drawn, draws] = reduce(np.maximum, self.plays(drawn, draws).values())
        return self._best[drawn, draws]

    def after_card(self, drawn: int, draws: Draws) -> Floats:
        """The value of taking one more card and then playing best; -inf for a hand that cannot."""
        drawing, children, chances = self._draws(drawn)
        values = np.full(drawing.size, -np.inf)
        values[drawing] = (self.best(drawn + 1, draws)[children] * chances).sum(axis=1)
        return values

    def chances(self, drawn: int) -> Floats:
        """How likely each hand is, for a player who draws that many cards whenever he can."""
        if not drawn:
            return np.ones(1)
        drawing, children, chances = self._draws(drawn - 1)
        return np.asarray(
            np.bincount(children.ravel(), (self.chances(drawn - 1)[drawing, None] * chances).ravel())
        )

    def _draws(self, drawn: int) -> tuple[NDArray[np.bool_], Hands, Floats]:
        """Which hands of a level can draw, where in the next level each card takes them, and its chance."""
        if drawn not in self._known_draws:
            level = self.levels[drawn]
            drawing = self._graph.can_draw[level]
            children = self.levels[drawn + 1].searchsorted(self._graph.children[level[drawing]])
            self._known_draws[drawn] = drawing, children, self.draw_chances[drawn][drawing]
        return self._known_draws[drawn]


@lru_cache(maxsize=1024)
def split_value(rules: PontoonRules, pack: Pack, pips: int, same_rank: int, hands: int) -> float:
    """The value of splitting a pair, for a seat with that many hands. `pack` lacks the pair.

    Each hand is valued as if only the pair had left the pack. Resplits use the `same_rank` cards still in it.
    """
    solver = Solver(rules, pack, (pips,))
    one_hand, paired = solver.best(0, Draws())[0], solver.best(1, Draws())[pips - 1]
    same_rank, size = min(same_rank, pack[pips - 1]), sum(pack)
    unpaired = (one_hand * size - paired * same_rank) / (size - same_rank)

    @cache
    def value(waiting: int, made: int) -> float:
        """The value of the hands that wait for a second card, once the seat has made that many."""
        if not waiting:
            return 0
        pairs = max(same_rank - (made - hands - 1), 0) / size
        rest = value(waiting - 1, made)
        if_paired = paired + rest
        if pairs and made != rules.max_hands:
            if_paired = max(if_paired, value(waiting + 1, made + 1))
        return float(pairs * if_paired + (1 - pairs) * (unpaired + rest))

    return value(2, hands + 1)

"""Dealing the cards for a baccarat question. Stored seeds depend on every detail."""

from collections.abc import Callable
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from sabot.baccarat.coup import Coup
from sabot.baccarat.hand import VALUE, total
from sabot.baccarat.layout.endings import endings
from sabot.baccarat.layout.judge import Judge, Tier
from sabot.baccarat.layout.matching import CODED, OpeningClasses
from sabot.baccarat.tableau import banker_draws, deal_hands
from sabot.core.cards import Cards
from sabot.core.messages import Message
from sabot.training.dice import Dice
from sabot.training.drill_kind import Question

Flags = NDArray[np.bool_]

# How often each card value, and each two-card total, comes up.
VALUE_WEIGHTS = (4, *[1] * 9)
TOTAL_WEIGHTS = (25, *[16] * 9)


def is_boundary(banker: int, third: int) -> bool:
    """Whether a third card of one more or one less would change what Banker does."""
    neighbours = (value for value in (third - 1, third + 1) if 0 <= value <= 9)
    return any(banker_draws(banker, value) != banker_draws(banker, third) for value in neighbours)


def pose_totals(player: int, banker: int, third: int | None, dice: Dice, hard: bool) -> Question:
    """Hands with these two-card totals. Player also gets a card of the value `third`, unless that is None."""
    hands = [dice.hand(points, wraps=hard and dice.pick((True, False))) for points in (player, banker)]
    return Question(player=hands[0] + (() if third is None else (dice.card(third),)), banker=hands[1])


def deal_until(dice: Dice, wanted: Callable[[Coup], bool]) -> Coup:
    """The first random coup that is `wanted`."""
    while not wanted(coup := Coup.checked(*deal_hands(dice.cards()))):
        pass
    return coup


def deal_by_chance(judge: Judge, tier: Tier, dice: Dice) -> Coup:
    """The first random coup that reaches the tier."""
    return deal_until(dice, lambda coup: judge(coup) == tier)


def deal_to_fit(judge: Judge, tier: Tier, dice: Dice) -> Coup:
    """A coup that is made to reach the tier, however rare that is."""
    reaches = judge.table == judge.tiers.index(tier)
    if isinstance(classes := judge.classes, OpeningClasses):
        player, banker = _first_cards(reaches.reshape(classes.kinds, -1), classes.kind_of.ravel(), dice)
        return Coup.checked(*deal_hands(chain((player[0], banker[0], player[1], banker[1]), dice.cards())))
    example = endings().coups[_pick_true_index(reaches, dice)]
    hands = [
        (*dice.hand(total(hand.cards[:2])), *(dice.card(VALUE[card]) for card in hand.cards[2:]))
        for hand in (example.player, example.banker)
    ]
    return Coup.checked(*hands)


def _first_cards(reaches: Flags, kind_of: NDArray[np.intp], dice: Dice) -> list[Cards]:
    """Player's first two cards and Banker's, such that the bet reaches its tier.

    Two-card hands that the bet cannot tell apart are of one kind. `kind_of` gives each hand's kind, and
    `reaches` says which pairs of kinds will do. The dice pick hands and not kinds, because the numbering of
    kinds may change.
    """
    banker_first = dice.pick((False, True))
    reaches = reaches.T if banker_first else reaches
    one = _pick_true_index(np.asarray(reaches.any(axis=1))[kind_of], dice)
    other = _pick_true_index(reaches[kind_of[one]][kind_of], dice)
    places = (other, one) if banker_first else (one, other)
    return [tuple(CODED[code] for code in divmod(place, len(CODED))) for place in places]


def _pick_true_index(flags: Flags, dice: Dice) -> int:
    places = np.flatnonzero(flags)
    return int(places[dice.pick(range(len(places)))])


def both_hands(question: Question) -> Message:
    """The sentence that opens a prompt by showing both hands."""
    return Message("both_hands", player=question.player, banker=question.banker)

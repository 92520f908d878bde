"""Scoring a pontoon hand."""

from collections.abc import Sequence
from enum import StrEnum, auto
from functools import lru_cache
from typing import Annotated

from msgspec import Struct

from sabot.core.cards import PIPS, Cards
from sabot.core.descriptions import doc
from sabot.core.errors import RuleError
from sabot.core.messages import Message
from sabot.core.table.words import ShownHand

MOST_CARDS = 5
LEAST_TO_STICK = 15
TWENTY_ONE = 21


class Rank(StrEnum):
    """A pontoon hand's class, best first."""

    PONTOON = auto()
    FIVE_CARD_TRICK = auto()
    TOTAL = auto()
    BUST = auto()


class Score(Struct, frozen=True):
    """What a pontoon hand is worth."""

    total: Annotated[int, doc("The hand's best total.")]
    soft: Annotated[bool, doc("Whether an ace in the hand counts 11.")]
    rank: Annotated[Rank, doc("The hand's class.")]

    @property
    def strength(self) -> int:
        """Orders hands: a bust is 0, and a trick and a pontoon come above 21."""
        return _STRENGTHS.get(self.rank, self.total)

    @property
    def is_bonus(self) -> bool:
        """Whether this is a pontoon or a trick, which win extra."""
        return self.strength > TWENTY_ONE

    @property
    def is_over(self) -> bool:
        """Whether the hand has ended without a choice: in a pontoon, a trick or a bust."""
        return self.rank is not Rank.TOTAL

    @property
    def can_stick(self) -> bool:
        """Whether a player may stop here."""
        return self.total >= LEAST_TO_STICK

    @property
    def can_draw(self) -> bool:
        """Whether another card may be taken. A hard 21 could only go bust."""
        return not self.is_over and (self.soft or self.total < TWENTY_ONE)


class PontoonHand(Score, frozen=True):
    """A pontoon hand, scored."""

    cards: Annotated[Cards, doc("The cards, in the order dealt.")]


_STRENGTHS = {Rank.PONTOON: TWENTY_ONE + 2, Rank.FIVE_CARD_TRICK: TWENTY_ONE + 1, Rank.BUST: 0}


def score_pips(pips: Sequence[int]) -> Score:
    """Score a hand by its cards' pips, with an ace as 1."""
    hard = sum(pips)
    soft = 1 in pips and hard + 10 <= TWENTY_ONE
    total = hard + 10 if soft else hard
    if total > TWENTY_ONE:
        return Score(total, soft, Rank.BUST)
    if len(pips) == MOST_CARDS:
        return Score(total, soft, Rank.FIVE_CARD_TRICK)
    return Score(total, soft, Rank.PONTOON if len(pips) == 2 and total == TWENTY_ONE else Rank.TOTAL)


def pips_of(cards: Cards) -> tuple[int, ...]:
    """What each card counts, with an ace as 1."""
    return tuple([PIPS[card] for card in cards])


@lru_cache(maxsize=4096)
def score(cards: Cards) -> Score:
    """Score a hand, finished or not.

    >>> score(("5S", "AH", "AD", "5C"))
    Score(total=12, soft=False, rank=<Rank.TOTAL: 'total'>)
    """
    return score_pips(pips_of(cards))


def checked_hand(cards: Cards, pointer: str, as_dealt: bool = False) -> PontoonHand:
    """The hand, unless it holds a sixth card, one after a bust or, `as_dealt`, one after a pontoon."""
    for count in range(2 if as_dealt else 3, len(cards)):
        if score(cards[:count]).is_over:
            detail = Message("card_after_end", card=cards[count], hand=shown_hand(cards[:count]))
            raise RuleError("illegal_hand", detail, f"{pointer}/{count}")
    scored = score(cards)
    return PontoonHand(scored.total, scored.soft, scored.rank, cards)


def shown_hand(cards: Cards, role: str = "player") -> ShownHand:
    """A hand, as a reason speaks of it."""
    scored = score(cards)
    return ShownHand(role, cards, scored.total, "soft" if scored.soft and not scored.is_over else scored.rank)

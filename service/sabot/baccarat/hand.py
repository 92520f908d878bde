"""Scoring a baccarat hand."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Struct

from sabot.core.cards import PIPS, Card, Cards
from sabot.core.descriptions import doc
from sabot.core.names import Names

VALUE = {card: pips % 10 for card, pips in PIPS.items()}
# One card of each value, for questions in which rank and suit play no part.
CARD_WORTH = tuple(Card(rank + "S") for rank in "TA23456789")


class Winner(StrEnum):
    """The hand with the higher total."""

    PLAYER = auto()
    BANKER = auto()
    TIE = auto()


class Side(StrEnum):
    """One of the two hands."""

    PLAYER = auto()
    BANKER = auto()


# What British and French tables call Player, Banker and Tie.
TABLE_WORDS = {"punto": "player", "banco": "banker", "egalite": "tie"}
INITIALS = {winner[0]: winner for winner in Winner}
WINNERS = Names(Winner, INITIALS, TABLE_WORDS)


class Hand(Struct, frozen=True):
    """One side's cards, scored."""

    cards: Annotated[Cards, doc("The cards, in the order dealt.")]
    total: Annotated[int, doc("The last digit of the cards' sum.")]
    natural: Annotated[bool, doc("Whether this is a two-card 8 or 9.")]
    pair: Annotated[bool, doc("Whether the first two cards share a rank.")]


def total(cards: Cards) -> int:
    """The last digit of the cards' sum. An ace counts 1, and tens and courts 0."""
    points = 0
    for card in cards:
        points += VALUE[card]
    return points % 10


def is_natural(two_card_total: int) -> bool:
    """Whether a hand's first two cards end the coup at once."""
    return two_card_total >= 8


def score(cards: Cards) -> Hand:
    """Score a hand, finished or not.

    >>> score(("KH", "9S"))
    Hand(cards=('KH', '9S'), total=9, natural=True, pair=False)
    """
    points = total(cards)
    natural = len(cards) == 2 and is_natural(points)
    return Hand(cards, points, natural, len(cards) > 1 and cards[0][0] == cards[1][0])


def winner(player_total: int, banker_total: int) -> Winner:
    """Which hand has the higher total."""
    if player_total == banker_total:
        return Winner.TIE
    return Winner.PLAYER if player_total > banker_total else Winner.BANKER

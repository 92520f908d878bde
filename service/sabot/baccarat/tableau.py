"""The tableau: the fixed third-card rules. All that deals, explains or counts a coup reads them here."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct

from sabot.baccarat.hand import VALUE, is_natural, total
from sabot.core.cards import Card, Cards
from sabot.core.descriptions import doc

# Banker's total, and the values of Player's third card against which it draws.
DRAWS_AGAINST: dict[int, tuple[int, ...]] = {
    **dict.fromkeys((0, 1, 2), tuple(range(10))),
    3: (0, 1, 2, 3, 4, 5, 6, 7, 9),
    4: (2, 3, 4, 5, 6, 7),
    5: (4, 5, 6, 7),
    6: (6, 7),
    7: (),
}


def player_draws(total: int) -> bool:
    """Whether Player takes a card, when neither hand is a natural."""
    return total <= 5


def banker_draws(total: int, player_third: int | None) -> bool:
    """Whether Banker takes a card; `player_third` is None when Player stood.

    >>> banker_draws(3, player_third=8)
    False
    """
    if player_third is None:
        return total <= 5
    return player_third in DRAWS_AGAINST[total]


def deal_hands(cards: Iterator[Card]) -> tuple[Cards, Cards]:
    """Player's and Banker's hands. Raises StopIteration if the cards run out."""
    first, second, third, fourth = next(cards), next(cards), next(cards), next(cards)
    player: Cards = (first, third)
    banker: Cards = (second, fourth)
    player_total, banker_total = total(player), total(banker)
    if is_natural(player_total) or is_natural(banker_total):
        return player, banker
    if player_draws(player_total):
        player += (next(cards),)
    if banker_draws(banker_total, third_value(player)):
        banker += (next(cards),)
    return player, banker


def third_value(hand: Cards) -> int | None:
    """What a hand's third card counts; None if it stood."""
    return VALUE[hand[2]] if len(hand) > 2 else None


class TableauRow(Struct, frozen=True):
    """What Banker does on one total."""

    total: Annotated[int, doc("Banker's two-card total.")]
    draws_if_player_stood: Annotated[bool, doc("Whether Banker draws when Player stood.")]
    draws_against: Annotated[tuple[int, ...], doc("Values of Player's third card that Banker draws against.")]


class Tableau(Struct, frozen=True):
    """The third-card rules as data."""

    naturals: Annotated[list[int], doc("Two-card totals that end the coup at once.")]
    player_draws_on: Annotated[list[int], doc("Totals on which Player draws.")]
    banker: Annotated[list[TableauRow], doc("Banker's rule on each total.")]


TABLEAU = Tableau(
    naturals=list(filter(is_natural, range(10))),
    player_draws_on=list(filter(player_draws, range(10))),
    banker=[TableauRow(row, banker_draws(row, None), thirds) for row, thirds in DRAWS_AGAINST.items()],
)

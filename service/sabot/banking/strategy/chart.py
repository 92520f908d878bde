"""The solution of chemin de fer, as a chart."""

from decimal import Decimal
from typing import Annotated

from msgspec import Struct

from sabot.banking.strategy.equilibrium import BankerSees, solve
from sabot.core.descriptions import doc
from sabot.core.money import ratio


class BankerCell(Struct, frozen=True):
    """The banker's best play in one position."""

    total: Annotated[int, doc("The banker's two-card total.")]
    cards: Annotated[
        tuple[int, ...] | None, doc("The values of the banker's two cards, if he plays by them.")
    ]
    player_third: Annotated[int | None, doc("The value of Player's third card; null if Player stood.")]
    draws: Annotated[str, doc('How often the banker draws, as "n/d".')]


class CheminStrategy(Struct, frozen=True):
    """Best play for both sides, in exact fractions."""

    player_draws_on_5: Annotated[str, doc('How often Player draws on 5, as "n/d".')]
    value_to_player: Annotated[str, doc('Player\'s mean gain a coup on a stake of 1, as "n/d".')]
    value_to_banker: Annotated[str, doc('The banker\'s mean gain a coup, after commission, as "n/d".')]
    chart: Annotated[list[BankerCell], doc("The banker's play in every position.")]


def strategy(decks: int | None, commission: Decimal, banker_sees: BankerSees) -> CheminStrategy:
    """Best play with a free banker. `decks` is None for an infinite shoe."""
    solved = solve(decks, commission, banker_sees)
    chart = [
        BankerCell(sum(held) % 10, held if banker_sees == "cards" else None, third, ratio(draws))
        for (held, third), draws in solved.banker_draws.items()
    ]
    chart.sort(key=lambda cell: (cell.total, cell.cards or (), cell.player_third is None, cell.player_third))
    return CheminStrategy(
        ratio(solved.punter_draws_on_5), ratio(solved.value_to_punter), ratio(solved.value_to_banker), chart
    )

"""A table as the public sees it, and as each seat does."""

from decimal import Decimal
from typing import Annotated

from msgspec import Struct

from sabot.core.descriptions import doc
from sabot.core.money import ZERO, exact
from sabot.core.table.protocol import Game, T, legal_actions
from sabot.core.table.state import Table
from sabot.core.table.words import Action, Event, SeenHand, Stake


class Seat(Struct, frozen=True):
    """One player."""

    name: Annotated[str, doc("The player's name, as it was sent.")]
    chips: Annotated[Decimal, doc("The chips that the player has in hand.")]
    staked: Annotated[Decimal, doc("The player's chips on the table. A bank is its owner's stake.")]


class PublicView(Struct, frozen=True):
    """What anyone may see. All `chips` and `staked`, plus `house`, always come to the same sum."""

    round: Annotated[int, doc("The coup or round being played or prepared, from 1.")]
    phase: Annotated[str, doc("What the seat to act is being asked; `closed` when play has ended.")]
    turn: Annotated[int | None, doc("The seat to act; null when too few seats have chips.")]
    banker: Annotated[
        int | None, doc("The banker's seat; null for the house, or while the bank is on offer.")
    ]
    house: Annotated[Decimal, doc("The house's gain or loss so far.")]
    seats: Annotated[list[Seat], doc("The seats in playing order. A seat's number is its place here.")]
    stakes: Annotated[list[Stake], doc("Every stake on the table; in pontoon, one for each live hand.")]
    hands: Annotated[list[SeenHand], doc("Every hand on the table.")]
    events: Annotated[list[Event], doc("What happened in this call.")]


class PrivateView(Struct, frozen=True):
    """What one seat may see, besides what anyone may."""

    actions: Annotated[list[Action], doc("What the seat may do; empty unless it is its turn.")]
    hands: Annotated[list[SeenHand], doc("The seat's own hands, with the cards that it may look at.")]


@exact
def public_view(table: Table, events: list[Event]) -> PublicView:
    """The table as an onlooker sees it, after these events."""
    stakes, staked = table.stakes(), [ZERO] * len(table.names)
    for stake in stakes:
        staked[stake.seat] += stake.amount
    seats = list(map(Seat, table.names, table.chips, staked))
    hands = table.hands_seen_by(None)
    return PublicView(
        table.round, table.phase, table.turn, table.banker, table.house, seats, stakes, hands, events
    )


def private_view(game: Game[T], table: T, seat: int) -> PrivateView:
    """A seat's own hands, and its actions if it is to act."""
    return PrivateView(legal_actions(game, table) if seat == table.turn else [], table.hands_seen_by(seat))

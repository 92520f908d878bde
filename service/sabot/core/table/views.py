"""A table as the public sees it, and as each seat does."""

from decimal import Decimal
from itertools import repeat
from typing import Annotated, Literal

from msgspec import Struct

from sabot.core.descriptions import doc, one_of
from sabot.core.money import ZERO, Result, exact
from sabot.core.table.protocol import Game, default_action, legal_actions
from sabot.core.table.state import PastRound, Table
from sabot.core.table.words import Action, Event, SeenHand, Stake

Status = Literal["playing", "waiting", "sitting_out", "leaving", "empty"]
_PLAYING: Status = "playing"


class Seat(Struct, frozen=True, omit_defaults=True):
    """One seat. Its number never changes."""

    name: Annotated[str | None, doc("The player's name, as it was sent; null if the seat is empty.")]
    chips: Annotated[Decimal, doc("The chips that the player has in hand.")]
    staked: Annotated[Decimal, doc("The player's chips on the table. A bank is its owner's stake.")]
    status: Annotated[Status, doc("Whether the seat plays. One that is `waiting` does from the next round.")]
    top_up: Annotated[Decimal | None, doc("Chips that the seat will get when this round ends.")] = None


class StakeResult(Struct, frozen=True):
    """What became of one stake."""

    seat: Annotated[int, doc("The seat whose stake it was.")]
    hand: Annotated[
        int | None, doc("The place in `hands` of the hand that it was on; null if it was on two.")
    ]
    result: Annotated[Result, doc("Whether the stake gained, lost or neither.")]
    net: Annotated[Decimal, doc("What the stake gained or lost.")]


class LastRound(Struct, frozen=True):
    """The last showdown."""

    round: Annotated[int, doc("That coup's or round's number.")]
    hands: Annotated[list[SeenHand], doc("Every hand, as the table saw it at the end.")]
    stakes: Annotated[list[Stake], doc("Every stake against the banker.")]
    results: Annotated[list[StakeResult], doc("What became of each of the `stakes`, in the same order.")]
    left: Annotated[
        tuple[int, ...], doc("The seats given up since. Whoever sits in one now had no part in this round.")
    ]


class PublicView(Struct, frozen=True):
    """What anyone may see. All `chips` and `staked`, plus `house`, equal `bought_in` less `cashed_out`."""

    round: Annotated[int, doc("The coup or round being played or prepared, from 1.")]
    phase: Annotated[
        str,
        one_of("Phase"),
        doc("What the seat to act is being asked; `closed` while too few seats can play."),
    ]
    turn: Annotated[int | None, doc("The seat to act; null while too few seats can play.")]
    banker: Annotated[
        int | None, doc("The banker's seat; null for the house, or while the bank is on offer.")
    ]
    house: Annotated[Decimal, doc("The house's gain or loss so far.")]
    bought_in: Annotated[Decimal, doc("All the chips that players have brought, the opening ones included.")]
    cashed_out: Annotated[Decimal, doc("All the chips that players have left with.")]
    seats: Annotated[list[Seat], doc("The seats in playing order. A seat's number is its place here.")]
    stakes: Annotated[list[Stake], doc("Every stake on the table; in pontoon, one for each live hand.")]
    hands: Annotated[list[SeenHand], doc("Every hand on the table.")]
    last_round: Annotated[LastRound | None, doc("The last showdown; null before the first.")]
    events: Annotated[list[Event], doc("What happened in this call.")]


class PrivateView(Struct, frozen=True):
    """What one seat may see, besides what anyone may."""

    actions: Annotated[list[Action], doc("What the seat may do; empty unless it is its turn.")]
    default: Annotated[
        Action | None, doc("A whole action to send if the seat times out; null unless it is its turn.")
    ]
    hands: Annotated[list[SeenHand], doc("The seat's own hands, with the cards that it may look at.")]


@exact
def public_view(table: Table, events: list[Event]) -> PublicView:
    """The table as an onlooker sees it, after these events."""
    stakes, staked = table.stakes(), [ZERO] * len(table.names)
    for stake in stakes:
        staked[stake.seat] += stake.amount
    seats = list(map(Seat, table.names, table.chips, staked, repeat(_PLAYING)))
    for seat in table.away.keys() | table.top_ups.keys():
        away = table.away.get(seat)
        status: Status = "sitting_out" if away == "pausing" else away or _PLAYING
        seats[seat] = Seat(
            table.names[seat] or None, table.chips[seat], staked[seat], status, table.top_ups.get(seat)
        )
    return PublicView(
        table.round,
        table.phase,
        table.turn,
        table.banker,
        table.house,
        table.bought_in,
        table.cashed_out,
        seats,
        stakes,
        table.public_hands(),
        _last_round(table.last_round) if table.last_round else None,
        events,
    )


def private_views[T: Table](game: Game[T], table: T) -> list[PrivateView]:
    """Each seat's own hands, and the actions of the seat to act."""
    views = [PrivateView([], None, []) for _ in table.names]
    if table.turn is not None:
        offers = legal_actions(game, table)
        views[table.turn] = PrivateView(offers, default_action(game, table, offers), [])
    for hand in table.own_hands():
        if hand.seat is not None:
            views[hand.seat].hands.append(hand)
    return views


def _last_round(past: PastRound) -> LastRound:
    hands = [SeenHand(hand.seat, hand.role, hand.cards, hand.total, False) for hand in past.hands]
    stakes, results = [], []
    for stake in past.stakes:
        stakes.append(Stake(stake.seat, stake.on, stake.amount))
        results.append(StakeResult(stake.seat, stake.hand, Result.of(stake.net), stake.net))
    return LastRound(past.number, hands, stakes, results, past.left)

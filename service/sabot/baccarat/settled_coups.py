"""Whole coups with their bets settled and added up, one at a time or in a batch."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import batched
from typing import Annotated, Any

from msgspec import Struct
from msgspec.structs import asdict

from sabot.baccarat.coup import Announcement, Coup, announcement
from sabot.baccarat.placing import Bet, checked_bets, has_seats, in_seat_order, seat_name
from sabot.baccarat.rules import Rules
from sabot.baccarat.settlement import SettledBet, Totals, settle_bets
from sabot.core.cards import Cards
from sabot.core.descriptions import doc
from sabot.core.errors import RuleError
from sabot.core.money import ZERO, Label, exact

_COUPS_AT_ONCE = 32


class SeatTotals(Totals, frozen=True, kw_only=True):
    """Sums over one seat's bets."""

    seat: Annotated[Label | None, doc("The seat, as it was first sent; null for the bets that have none.")]


Seats = Annotated[
    Sequence[SeatTotals], doc("The sums for each seat, in rising order; absent if no bet has one.")
]


class Settlement(Coup, frozen=True, omit_defaults=True):
    """A coup and its bets, settled."""

    announcement: Annotated[Announcement, doc("What the dealer says.")]
    bets: Annotated[list[SettledBet], doc("The bets, in the order sent.")]
    totals: Annotated[Totals, doc("Sums over this coup's bets.")]
    seats: Seats = ()


class BatchSettlement(Struct, frozen=True, omit_defaults=True):
    """Many coups, settled."""

    coups: Annotated[list[Settlement], doc("The coups, in the order sent.")]
    totals: Annotated[Totals, doc("Sums over the bets of every coup.")]
    seats: Seats = ()


@exact
def settle(coup: Coup, bets: Sequence[Bet], rules: Rules) -> Settlement:
    """Settle all the bets on a coup, or none if one breaks a limit."""
    return settled_as(Settlement, coup, checked_bets(coup, bets, rules), rules)


def settled_as[S: Settlement](
    result: type[S], coup: Coup, bets: Sequence[Bet], rules: Rules, **more: Any
) -> S:
    """A coup with its checked bets settled, as one of the results that hold a settlement."""
    settled = settle_bets(coup, bets, rules)
    seats = by_seat(settled) if has_seats(bets) else ()
    return result(
        coup.player,
        coup.banker,
        coup.winner,
        coup.steps,
        announcement(coup),
        settled,
        add_up(settled),
        seats,
        **more,
    )


class Batch:
    """Many coups, each given as Player's cards, Banker's cards and the bets.

    All are checked first. They are then settled a few at a time, so that a large batch is never held whole.
    """

    @exact
    def __init__(self, coups: Iterable[tuple[Cards, Cards, Sequence[Bet]]], rules: Rules) -> None:
        self._checked: list[tuple[Coup, Sequence[Bet]]] = []
        self._rules, self._totals, self._seats = rules, list[Totals](), list[SeatTotals]()
        for index, (player, banker, bets) in enumerate(coups):
            try:
                coup = Coup.checked(player, banker)
                self._checked.append((coup, checked_bets(coup, bets, rules)))
            except RuleError as error:
                raise error.within("coups", index) from None
        self._has_seats = any(has_seats(bets) for _, bets in self._checked)

    def settlements(self) -> Iterator[Settlement]:
        """Each coup, settled."""
        for coups in batched(self._checked, _COUPS_AT_ONCE, strict=False):
            yield from self._settle(coups)

    @exact
    def _settle(self, coups: Iterable[tuple[Coup, Sequence[Bet]]]) -> list[Settlement]:
        settled = [settled_as(Settlement, coup, bets, self._rules) for coup, bets in coups]
        self._totals.append(add_up([each.totals for each in settled]))
        if self._has_seats:
            self._seats += by_seat(bet for each in settled for bet in each.bets)
        return settled

    @exact
    def totals(self) -> Totals:
        """The sums over the coups that have been settled."""
        return add_up(self._totals)

    @exact
    def seats(self) -> Seats:
        """The sums for each seat, over the coups that have been settled."""
        return by_seat(self._seats)


def add_up(parts: Iterable[Totals]) -> Totals:
    """The sums of some bets, or of other sums."""
    stake = commission = owed = net = ZERO
    for part in parts:
        stake += part.stake
        if part.commission:
            commission += part.commission
            owed += part.owed
        net += part.net
    return Totals(stake=stake, commission=commission, owed=owed, net=net, returned=stake + net + owed)


def by_seat(parts: Iterable[SettledBet | SeatTotals]) -> Seats:
    """The sums for each seat, of some bets or of other such sums."""
    seats: dict[str | None, list[SettledBet | SeatTotals]] = {}
    for part in parts:
        seats.setdefault(seat_name(part.seat), []).append(part)
    return [
        SeatTotals(seat=seats[name][0].seat, **asdict(add_up(seats[name]))) for name in in_seat_order(seats)
    ]

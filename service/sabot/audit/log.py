"""A log of dealt coups, as it has been read from a file or a request."""

from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from typing import Annotated, Literal

from msgspec import Struct

from sabot.baccarat.hand import Winner
from sabot.baccarat.placing import Bet
from sabot.core.cards import Card, Cards
from sabot.core.descriptions import doc
from sabot.core.messages import Message

Call = Winner | Literal["void"]

ANY_TEN = Card("0")  # a log of values writes 0 for a ten, a jack, a queen or a king


class Payouts(Struct, frozen=True):
    """How a log writes its payouts."""

    include_stake: bool = True
    # The rest matter only where the stake is not included.
    losses_are_negative: bool = False  # and not 0
    signs_are_the_houses: bool = False  # so that a win is negative
    pushes_show_stake: bool = False


class LoggedBet(Bet, frozen=True):
    """A bet, and what the log says was paid for it."""

    returned: Decimal | None = None
    row: int | None = None


class UnreadRow(Struct, frozen=True):
    """A row that could not be read."""

    row: int
    column: str | None
    cause: Message

    @property
    def detail(self) -> Message:
        """Where the fault is, and what."""
        if self.column:
            return Message("in_cell", row=self.row, column=self.column, cause=self.cause)
        return Message("in_row", row=self.row, cause=self.cause)


class LoggedCoup(Struct, kw_only=True):
    """A coup as it was dealt and called, rightly or not. The rows of a file add to it one by one."""

    player: Cards = ()
    banker: Cards = ()
    winner: Call | None = None
    bets: list[LoggedBet] = []
    label: str | None = None
    shoe: str | None = None
    dealer: str | None = None
    table: str | None = None
    time: str | None = None
    sheet: str | None = None
    row: int | None = None
    is_read: bool = True  # false if none of its rows could be read
    unread: list[UnreadRow] = []


class IgnoredColumn(Struct, frozen=True):
    """A column of a log that was not read, and what its cells look like."""

    heading: str | None  # None for a whole sheet
    sheet: str | None
    row: int
    holds: Literal["cards", "calls", "amounts"] | None
    is_for_one_bet: bool = False  # as its heading says, such as "Tie payout"


class Reading(Struct, frozen=True):
    """How a log was read."""

    columns: Annotated[dict[str, str], doc("The heading that each field was read from; empty for `coups`.")]
    ignored_columns: Annotated[list[str], doc("The headings of the columns that were not read.")]
    ignored_sheets: Annotated[list[str], doc("The sheets of a workbook that have no headings for the hands.")]
    ignored_rows: Annotated[int, doc("The rows that are no coups, such as totals and footers.")]
    encoding: Annotated[
        str | None, doc("The character encoding that the file was taken to have; null for a workbook.")
    ]
    payouts_include_stake: Annotated[bool, doc("Whether what was paid is taken to include the stake.")]


class Log(Struct, frozen=True):
    """A log's coups. Call `reading` and `ignored` only after going through them all."""

    coups: Iterable[LoggedCoup]
    payouts: Payouts
    reading: Callable[[], Reading]
    ignored: Callable[[], Sequence[IgnoredColumn]] = tuple

    @staticmethod
    def of(coups: Sequence[LoggedCoup], encoding: str) -> Log:
        """A log that came as a request's own fields."""
        return Log(coups, Payouts(), lambda: Reading({}, [], [], 0, encoding, payouts_include_stake=True))

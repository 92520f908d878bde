"""A log of dealt coups, as it has been read from a file or a request."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Literal

from msgspec import Struct

from sabot.baccarat.hand import Winner
from sabot.baccarat.placing import Bet
from sabot.core.cards import Cards


class LoggedBet(Bet, frozen=True):
    """A bet, and what crossed the table for it."""

    returned: Decimal | None = None
    row: int | None = None


class LoggedCoup(Struct, frozen=True):
    """A coup as it was dealt and called, rightly or not."""

    player: Cards
    banker: Cards
    winner: Winner | None = None
    bets: Sequence[LoggedBet] = ()
    row: int | None = None


class IgnoredColumn(Struct, frozen=True):
    """A column of a log that was not read, and what its cells look like."""

    heading: str
    row: int
    holds: Literal["cards", "calls", "amounts"] | None


class Log(Struct, frozen=True):
    """The coups of a log, and how they were read."""

    coups: Sequence[LoggedCoup]
    encoding: str
    columns: dict[str, str] = {}
    ignored: Sequence[IgnoredColumn] = ()

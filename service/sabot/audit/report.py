"""What an audit finds."""

from decimal import Decimal
from typing import Annotated, Literal

from msgspec import Struct

from sabot.audit.log import Reading
from sabot.core.descriptions import doc
from sabot.core.messages import Message
from sabot.training.marks import Mistake

FindingCode = Literal[
    "illegal_draw",
    "missed_draw",
    "wrong_winner",
    "wrong_payout",
    "wrong_commission",
    "limit_broken",
    "too_many_copies",
    "suits_needed",
    "column_not_read",
    "row_not_read",
]


class Finding(Struct, frozen=True):
    """One thing that went wrong, or that could not be checked."""

    coup: Annotated[int | None, doc("The coup's place in the log, from 1; null for a whole column.")]
    label: Annotated[str | None, doc("The coup's own number, as logged.")]
    shoe: Annotated[str | None, doc("The coup's shoe, as logged.")]
    dealer: Annotated[str | None, doc("The coup's dealer, as logged.")]
    table: Annotated[str | None, doc("The coup's table, as logged.")]
    time: Annotated[str | None, doc("The coup's time, as logged.")]
    sheet: Annotated[str | None, doc("The finding's sheet in a workbook.")]
    row: Annotated[int | None, doc("The finding's row in a file, from 1.")]
    column: Annotated[str | None, doc("The heading of the column or the cell that was not read.")]
    code: Annotated[FindingCode, doc("What went wrong.")]
    detail: Annotated[Message, doc("What the rules required, or why a row or a column was not read.")]
    mistake: Annotated[Mistake | None, doc("The likely slip behind a wrong amount.")]
    overpaid: Annotated[Decimal, doc("What the fault cost the house.")]
    underpaid: Annotated[Decimal, doc("What the fault cost the bettor.")]


class Subtotal(Struct):
    """The sums for one dealer or one table."""

    coups: Annotated[int, doc("The coups read.")]
    findings: Annotated[int, doc("The findings about those coups, and about their rows that were not read.")]
    overpaid: Annotated[Decimal, doc("All that was paid in excess.")]
    underpaid: Annotated[Decimal, doc("All that was paid short.")]


class Subtotals(Struct, frozen=True, omit_defaults=True):
    """The sums for each dealer and each table. Each is absent if the log names none."""

    dealer: Annotated[dict[str, Subtotal], doc("The sums by dealer, as logged.")] = {}
    table: Annotated[dict[str, Subtotal], doc("The sums by table, as logged.")] = {}


class AuditSummary(Struct):
    """The log as a whole."""

    coups: Annotated[int, doc("The coups read.")]
    shoes: Annotated[int, doc("The shoes that those coups came from.")]
    calls_checked: Annotated[int, doc("The coups whose called winner was checked.")]
    bets_checked: Annotated[int, doc("The bets whose payout was checked.")]
    overpaid: Annotated[Decimal, doc("All that was paid in excess.")]
    underpaid: Annotated[Decimal, doc("All that was paid short. It is never set against `overpaid`.")]
    unchecked_bets: Annotated[int, doc("Bets with no payout logged, or whose right result is unknown.")]
    unread_rows: Annotated[int, doc("The rows that could not be read. Each is a finding.")]
    by: Annotated[Subtotals, doc("The sums for each dealer and each table.")]


class Audit(Struct, frozen=True):
    """What an audit found."""

    findings: Annotated[
        list[Finding], doc("Each fault in the order of the log, and then the columns not read.")
    ]
    summary: Annotated[AuditSummary, doc("What was checked, and what the faults cost.")]
    read: Annotated[Reading, doc("What was read, and what was not.")]

"""Making a log from a file's sheets.

Two things must be known before any coup is judged: the file's decimal mark, and how it writes payouts. A long
file is read from the start for each, as far as it takes, so that it is never held in memory.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from sabot.audit.log import Log, LoggedCoup, Payouts, Reading
from sabot.audit.payouts import infer_payouts
from sabot.audit.reading.amounts import decimal_mark
from sabot.audit.reading.coups import Coups
from sabot.audit.reading.headings import Chosen
from sabot.audit.reading.rows import Rows
from sabot.audit.reading.sheets import Sheet
from sabot.baccarat.rules import Rules
from sabot.baccarat.settlement import MAX_COUPS
from sabot.core.errors import invalid
from sabot.core.messages import Message
from sabot.core.money import exact

_SHORT_LOG = 1000  # rows. The coups of such a log are read once, and kept


@exact
def read_log(
    sheets: Sequence[Sheet], rules: Rules, chosen: Chosen, include_stake: bool | None, most_rows: float
) -> Log:
    """The log in these sheets, or an error if they hold no coup that can be read."""
    rows = Rows(sheets, chosen, rules.names, most_rows)
    read_coups = partial(Coups, rows, rules.names, decimal_mark(_amount_cells(rows)))
    coups = read_coups(window=MAX_COUPS)
    kept = list(coups) if rows.total is not None and rows.total <= _SHORT_LOG else None
    _check_any_is_read(kept or read_coups(window=1))
    payouts = Payouts()
    if rows.have_column("returned"):
        payouts = infer_payouts(kept or read_coups(window=1), rules, include_stake)

    def reading() -> Reading:
        ignored = rows.ignored_columns()
        return Reading(
            columns=rows.headings_by_field(),
            ignored_columns=list(dict.fromkeys(column.heading for column in ignored if column.heading)),
            ignored_sheets=[column.sheet for column in ignored if column.sheet and not column.heading],
            ignored_rows=coups.ignored_rows,
            encoding=sheets[0].encoding,
            payouts_include_stake=payouts.include_stake,
        )

    return Log(kept or coups, payouts, reading, rows.ignored_columns)


def _amount_cells(rows: Rows) -> Iterator[tuple[str, str]]:
    for section, (_, cells) in rows:
        for field in "stake", "returned":
            if cells and 0 <= (place := section.columns.place_of[field]) < len(cells):
                yield field, cells[place]


def _check_any_is_read(coups: Iterable[LoggedCoup]) -> None:
    first_unread = None
    for coup in coups:
        if coup.is_read:
            return
        first_unread = first_unread or coup.unread[0]
    raise invalid(Message("none_read") + first_unread.detail if first_unread else Message("no_coups"))

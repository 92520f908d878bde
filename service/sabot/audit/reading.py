"""Reading a log from its sheets.

What only the whole file can show is settled first, from as much as it takes.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from sabot.audit.amounts import decimal_mark
from sabot.audit.columns import ALL_FIELDS, Chosen
from sabot.audit.coups import Coups
from sabot.audit.log import IgnoredColumn, Log, LoggedCoup, Payouts, Reading
from sabot.audit.right_coup import right_coup
from sabot.audit.rows import Rows
from sabot.audit.sheets import Sheet
from sabot.baccarat.rules import Rules
from sabot.baccarat.settlement import MAX_COUPS, settle_bets
from sabot.core.errors import invalid
from sabot.core.messages import Message
from sabot.core.money import Result, exact

_ENOUGH_WINS = 200


@exact
def read_log(
    sheets: Sequence[Sheet], rules: Rules, chosen: Chosen, include_stake: bool | None, most_rows: float
) -> Log:
    """The log in these sheets, or an error if they hold no coup. Its coups are read as they are asked for."""
    rows = Rows(sheets, chosen, rules.names, most_rows)
    mark = decimal_mark(_amount_cells(rows))
    _check_any_is_read(Coups(rows, rules.names, mark, window=1))
    payouts = (
        _payouts(Coups(rows, rules.names, mark, window=1), rules, include_stake)
        if _has_payouts(rows)
        else "returned"
    )
    coups = Coups(rows, rules.names, mark, window=MAX_COUPS)

    def ignored() -> list[IgnoredColumn]:
        return [column for section in rows.sections.values() for column in section.ignored(rules.names)]

    def reading() -> Reading:
        columns = {
            field: " + ".join(
                section.columns.title(place)
                for place in places
                if place == places[0] or section.columns.headings[place]
            )
            for section in reversed(rows.sections.values())
            for field in ALL_FIELDS
            if (places := section.columns.places.get(field))
        }
        read = {name for name, _ in rows.sections}
        others = [sheet.name for sheet in sheets if sheet.name and sheet.name not in read]
        headings = list(dict.fromkeys(column.heading for column in ignored()))
        return Reading(
            columns, headings, others, coups.ignored_rows, sheets[0].encoding, payouts == "returned"
        )

    return Log(coups, payouts, reading, ignored)


def _amount_cells(rows: Rows) -> Iterator[tuple[str, str]]:
    for section, (_, cells) in rows:
        for field in "stake", "returned":
            if cells and 0 <= (place := section.columns.place_of[field]) < len(cells):
                yield field, cells[place]


def _has_payouts(rows: Rows) -> bool:
    return any("returned" in section.columns.places for section in rows.sections.values())


def _check_any_is_read(coups: Coups) -> None:
    first = None
    for coup in coups:
        if coup.is_read:
            return
        first = first or coup.unread[0]
    raise invalid(Message("none_read") + first.detail if first else Message("no_coups"))


def _payouts(coups: Coups, rules: Rules, include_stake: bool | None) -> Payouts:
    """The reading that most of the log's first wins fit, unless the user has chosen."""
    fits, has_negatives = Counter[bool | None](), False
    for coup in coups:
        has_negatives = has_negatives or any(bet.returned and bet.returned < 0 for bet in coup.bets)
        fits.update(_with_stake(coup, rules))
        if fits.total() >= _ENOUGH_WINS:
            break
    if include_stake is None:
        include_stake = fits[True] >= fits[False] if fits[True] or fits[False] else not has_negatives
    return "returned" if include_stake else "net" if has_negatives else "won"


def _with_stake(coup: LoggedCoup, rules: Rules) -> Iterator[bool | None]:
    """For each winning bet, whether its payout is right with the stake, or without it, or neither."""
    right = right_coup(coup, rules.remedies) if any(bet.returned for bet in coup.bets) else None
    if right and right.coup and right.ending == "played":
        for bet, due in zip(coup.bets, settle_bets(right.coup, coup.bets, rules), strict=True):
            if due.result is Result.WIN and bet.returned:
                yield {due.returned: True, due.returned - due.stake: False}.get(bet.returned)

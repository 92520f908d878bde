"""Reading a log from its sheets.

What only the whole file can show is settled first, from as much as it takes.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from sabot.audit.log import IgnoredColumn, Log, LoggedCoup, Payouts, Reading
from sabot.audit.reading.amounts import decimal_mark
from sabot.audit.reading.columns import ALL_FIELDS, Chosen
from sabot.audit.reading.coups import Coups
from sabot.audit.reading.rows import Rows
from sabot.audit.reading.sheets import Sheet
from sabot.audit.right_coup import right_coup
from sabot.baccarat.rules import Rules
from sabot.baccarat.settlement import MAX_COUPS, settle_bets, void_bets
from sabot.core.errors import invalid
from sabot.core.messages import Message
from sabot.core.money import Result, exact

_ENOUGH_WINS, _ENOUGH_BETS = 200, 5000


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
        else Payouts()
    )
    coups = Coups(rows, rules.names, mark, window=MAX_COUPS)

    def ignored() -> list[IgnoredColumn]:
        columns = [column for section in rows.sections.values() for column in section.ignored(rules.names)]
        return [*columns, *rows.unread_sheets()]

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
        unread = ignored()
        headings = list(dict.fromkeys(column.heading for column in unread if column.heading))
        others = [column.sheet for column in unread if column.sheet and not column.heading]
        return Reading(
            columns, headings, others, coups.ignored_rows, sheets[0].encoding, payouts.include_stake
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
    fits, has_negatives = Counter[str](), False
    for coup in coups:
        has_negatives = has_negatives or any(bet.returned and bet.returned < 0 for bet in coup.bets)
        fits.update(_readings(coup, rules))
        if fits["win"] >= _ENOUGH_WINS or fits["bet"] >= _ENOUGH_BETS:
            break
    without_stake = max(fits["win alone"], fits["house's loss"])
    if include_stake is None:
        include_stake = (
            fits["win and stake"] >= without_stake
            if fits["win and stake"] or without_stake
            else not has_negatives
        )
    if include_stake:
        return Payouts()
    return Payouts(
        False,
        has_negatives,
        fits["house's loss"] > fits["win alone"],
        2 * fits["push as stake"] > fits["push"],
    )


def _readings(coup: LoggedCoup, rules: Rules) -> Iterator[str]:
    """For each bet with a payout: what it is, and each reading under which its payout is right."""
    paid = [bet.returned for bet in coup.bets]
    if all(each is None for each in paid) or (right := right_coup(coup, rules.remedies)).ending == "unknown":
        return
    settled = (
        settle_bets(right.coup, coup.bets, rules)
        if right.coup and right.ending == "played"
        else void_bets(coup.bets)
    )
    for logged, due in zip(paid, settled, strict=True):
        yield "bet"
        if logged is not None and due.result is Result.PUSH:
            yield from ("push", "push as stake") if logged == due.stake else ("push",)
        elif logged and due.result is Result.WIN:
            win = due.returned - due.stake
            yield "win"
            yield {due.returned: "win and stake", win: "win alone", -win: "house's loss"}.get(logged, "none")

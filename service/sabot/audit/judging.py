"""Auditing a log of dealt punto banco coups."""

from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from functools import reduce
from operator import add
from typing import Annotated, Literal

from msgspec import Struct

from sabot.audit.log import Log, LoggedCoup
from sabot.audit.right_coup import right_coup
from sabot.baccarat.placing import check_suits, refusals
from sabot.baccarat.rules import Rules
from sabot.baccarat.settlement import SettledBet, settle_bets, void_bets
from sabot.core.cards import count_in
from sabot.core.descriptions import doc
from sabot.core.errors import RuleError
from sabot.core.messages import Message
from sabot.core.money import ZERO, exact
from sabot.training.marks import Mistake
from sabot.training.mistakes import payout_mistake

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
]


class Reading(Struct, frozen=True):
    """How a log was read."""

    columns: Annotated[dict[str, str], doc("The heading that each field was read from; empty for JSON.")]
    ignored_columns: Annotated[list[str], doc("The headings of the columns that were not read.")]
    encoding: Annotated[str, doc("The character encoding that the file was taken to have.")]
    payouts_include_stake: Annotated[bool, doc("Whether what was paid is taken to include the stake.")]


class Finding(Struct, frozen=True):
    """One thing that went wrong."""

    coup: Annotated[int | None, doc("The coup's place in the log, from 1; null for a whole column.")]
    row: Annotated[int | None, doc("The finding's row in a CSV file, from 1.")]
    code: Annotated[FindingCode, doc("What went wrong.")]
    detail: Annotated[Message, doc("What the rules required.")]
    mistake: Annotated[Mistake | None, doc("The likely slip behind a wrong amount.")]
    overpaid: Annotated[Decimal, doc("What the fault cost the house.")]
    underpaid: Annotated[Decimal, doc("What the fault cost the bettor.")]


class AuditSummary(Struct, frozen=True):
    """The log as a whole."""

    coups: Annotated[int, doc("The coups read.")]
    calls_checked: Annotated[int, doc("The coups whose called winner was checked.")]
    bets_checked: Annotated[int, doc("The bets whose payout was checked.")]
    overpaid: Annotated[Decimal, doc("All that was paid in excess.")]
    underpaid: Annotated[Decimal, doc("All that was paid short. It is never set against `overpaid`.")]
    unchecked_bets: Annotated[int, doc("Bets with no `returned`, or whose right result is unknown.")]


class Audit(Struct, frozen=True):
    """What an audit found."""

    findings: Annotated[list[Finding], doc("Each fault, in the order of the log.")]
    summary: Annotated[AuditSummary, doc("What was checked, and what the faults cost.")]
    read: Annotated[Reading, doc("What was read, and what was not.")]


class Auditor:
    """Judges a log a coup at a time, so that its findings need never be held all at once."""

    def __init__(self, log: Log, rules: Rules, decks: int | None) -> None:
        """With `decks`, the log is taken to be one shoe."""
        self._log, self._rules, self._decks, self._dealt = log, rules, decks, Counter[str]()
        self._calls_checked = self._bets_checked = 0
        self._overpaid = self._underpaid = ZERO

    def findings(self) -> Iterator[Finding]:
        """Every fault, in the order of the log."""
        yield from _columns_not_read(self._log)
        for number, coup in enumerate(self._log.coups, 1):
            yield from self._check(number, coup)

    def summary(self) -> AuditSummary:
        """The totals, once all the findings have been read."""
        return AuditSummary(
            coups=len(self._log.coups),
            calls_checked=self._calls_checked,
            bets_checked=self._bets_checked,
            overpaid=self._overpaid,
            underpaid=self._underpaid,
            unchecked_bets=sum(len(coup.bets) for coup in self._log.coups) - self._bets_checked,
        )

    def reading(self) -> Reading:
        """What was read, and what was not."""
        return Reading(
            self._log.columns, [column.heading for column in self._log.ignored], self._log.encoding, True
        )

    @exact
    def _check(self, number: int, logged: LoggedCoup) -> list[Finding]:
        findings = []

        def found(code: FindingCode, detail: Message, row: int | None = logged.row) -> None:
            findings.append(Finding(number, row, code, detail, None, ZERO, ZERO))

        right = right_coup(logged.player, logged.banker, self._rules.remedies)
        coup, is_known = right.coup, right.ending != "unknown"
        for code, detail in right.faults:
            found(code, detail)
        if coup and is_known and logged.winner:
            self._calls_checked += 1
            if right.ending == "void" or logged.winner is not coup.winner:
                found("wrong_winner", Message("wrong_call", called=logged.winner) + right.result)
        for broken in refusals(logged.bets, self._rules):
            found("limit_broken", broken.detail)
        if self._decks:
            cards = Counter(logged.player + logged.banker) - Counter(right.carried)
            excess = {card: count_in(card, self._dealt, self._decks) for card in cards.elements()}
            if sentences := list(filter(None, excess.values())):
                found("too_many_copies", reduce(add, sentences))
        if not coup:
            return findings
        # Even a bet that cannot be checked uses up a capped maximum, so all are settled.
        is_void = right.ending == "void"
        settled = void_bets(logged.bets) if is_void else settle_bets(coup, logged.bets, self._rules)
        for bet, due in zip(logged.bets, settled, strict=True):
            spot = self._rules.spots[bet.on]
            if bet.returned is None or (not is_known and spot.judge.reads == "play"):
                continue
            try:
                if not is_void:
                    check_suits(spot, coup)
            except RuleError as error:
                found("suits_needed", error.detail, bet.row)
                continue
            self._bets_checked += 1
            if bet.returned != due.returned:
                findings.append(self._wrong_return(number, bet.row, bet.returned, due, not is_known))
        return findings

    def _wrong_return(
        self, number: int, row: int | None, returned: Decimal, right: SettledBet, is_unfinished: bool
    ) -> Finding:
        excess, mistake = (
            returned - right.returned,
            payout_mistake(right, self._rules, paid=returned - right.stake),
        )
        in_commission = mistake.startswith("commission") or (
            returned > right.stake and abs(excess) <= right.commission
        )
        detail = Message(
            "wrong_return",
            stake=right.stake,
            on=self._rules.spots[right.on].title,
            returned=returned,
            right=right.returned,
        )
        overpaid, underpaid = (excess, ZERO) if excess > 0 else (ZERO, -excess)
        self._overpaid, self._underpaid = self._overpaid + overpaid, self._underpaid + underpaid
        code: FindingCode = "wrong_commission" if in_commission else "wrong_payout"
        if not is_unfinished:  # or else the reason would name the cards that stand in
            detail += right.reason.text
        return Finding(number, row, code, detail, mistake, overpaid, underpaid)


def audit(log: Log, rules: Rules, decks: int | None) -> Audit:
    """The whole audit at once."""
    auditor = Auditor(log, rules, decks)
    return Audit(list(auditor.findings()), auditor.summary(), auditor.reading())


def _columns_not_read(log: Log) -> Iterator[Finding]:
    """Amounts beside the payouts that were read, such as a running balance, hide nothing."""
    payouts = [bet.returned for coup in log.coups for bet in coup.bets] if log.ignored else []
    bets_went_unchecked = not payouts or any(payout is None for payout in payouts)
    for column in log.ignored:
        if column.holds and (column.holds != "amounts" or bets_went_unchecked):
            detail = Message(f"column_not_read.{column.holds}", heading=column.heading) + Message(
                "rename_column"
            )
            yield Finding(None, column.row, "column_not_read", detail, None, ZERO, ZERO)

"""Auditing a log of dealt punto banco coups."""

from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from functools import reduce
from itertools import chain
from operator import add
from typing import Annotated, Literal

from msgspec import Struct

from sabot.audit.log import Log, LoggedBet, LoggedCoup
from sabot.baccarat.coup import Coup, result_of
from sabot.baccarat.hand import CARD_WORTH
from sabot.baccarat.layout.bets import SPOTS
from sabot.baccarat.rules import Rules
from sabot.baccarat.settlement import broken_limits, settle_bet
from sabot.baccarat.steps import faults, first_cards_missing, steps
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


@exact
def audit(log: Log, rules: Rules, decks: int | None) -> Audit:
    """Find every fault in a log. With `decks`, the log is taken to be one shoe."""
    auditor, coups = _Auditor(rules, decks), log.coups
    findings = [finding for number, coup in enumerate(coups, 1) for finding in auditor.check(number, coup)]
    summary = AuditSummary(
        coups=len(coups),
        calls_checked=auditor.calls_checked,
        bets_checked=auditor.bets_checked,
        overpaid=sum((finding.overpaid for finding in findings), ZERO),
        underpaid=sum((finding.underpaid for finding in findings), ZERO),
        unchecked_bets=sum(len(coup.bets) for coup in coups) - auditor.bets_checked,
    )
    read = Reading(log.columns, [column.heading for column in log.ignored], log.encoding, True)
    return Audit([*_columns_not_read(log), *findings], summary, read)


def _columns_not_read(log: Log) -> Iterator[Finding]:
    """Amounts beside the payouts that were read, such as a running balance, hide nothing."""
    payouts = [bet.returned for coup in log.coups for bet in coup.bets]
    bets_went_unchecked = not payouts or None in payouts
    for column in log.ignored:
        if column.holds and (column.holds != "amounts" or bets_went_unchecked):
            detail = Message(f"column_not_read.{column.holds}", heading=column.heading) + Message(
                "rename_column"
            )
            yield Finding(None, column.row, "column_not_read", detail, None, ZERO, ZERO)


class _Auditor:
    def __init__(self, rules: Rules, decks: int | None) -> None:
        self._rules, self._decks = rules, decks
        self._dealt: Counter[str] = Counter()
        self.calls_checked = self.bets_checked = 0

    def check(self, number: int, logged: LoggedCoup) -> Iterator[Finding]:
        """The faults of the log's next coup."""

        def found(code: FindingCode, detail: Message) -> Finding:
            return Finding(number, logged.row, code, detail, None, ZERO, ZERO)

        player, banker = logged.player, logged.banker
        short = first_cards_missing(player, banker)
        wrong = short or faults(player, banker, steps(player, banker))
        missed = any(fault.code == "incomplete_coup" for fault in wrong)
        # Dealt again in shoe order. Tens stand in for missing cards, and then only pairs can be trusted.
        order = chain(
            player[:1], banker[:1], player[1:2], banker[1:2], player[2:], banker[2:], CARD_WORTH[:1] * 2
        )
        coup = None if short else Coup.dealt(order)
        result = result_of(coup.player, coup.banker) if coup and not missed else None
        for fault in wrong:
            outcome = Message("rightly_dealt") + result if result else Message("result_unknown")
            yield found(
                "illegal_draw" if fault.code == "illegal_draw" else "missed_draw", fault.detail + outcome
            )
        if coup and result and logged.winner:
            self.calls_checked += 1
            if logged.winner is not coup.winner:
                yield found("wrong_winner", Message("wrong_call", called=logged.winner) + result)
        for broken in broken_limits(logged.bets, self._rules):
            yield found("limit_broken", broken.detail)
        if self._decks:
            excess = {card: count_in(card, self._dealt, self._decks) for card in player + banker}
            if sentences := list(filter(None, excess.values())):
                yield found("too_many_copies", reduce(add, sentences))
        for bet in logged.bets:
            if coup and bet.returned is not None and not (missed and SPOTS[bet.on].reads == "totals"):
                yield from self._check_bet(number, bet, bet.returned, coup)

    def _check_bet(self, number: int, bet: LoggedBet, returned: Decimal, coup: Coup) -> Iterator[Finding]:
        try:
            right = settle_bet(bet, coup, self._rules)
        except RuleError as error:
            yield Finding(number, bet.row, "suits_needed", error.detail, None, ZERO, ZERO)
            return
        self.bets_checked += 1
        if excess := returned - right.returned:
            mistake = payout_mistake(right, self._rules, paid=returned - bet.stake)
            in_commission = mistake.startswith("commission") or (
                returned > bet.stake and abs(excess) <= right.commission
            )
            detail = (
                Message("wrong_return", stake=bet.stake, on=bet.on, returned=returned, right=right.returned)
                + right.reason.text
            )
            code: FindingCode = "wrong_commission" if in_commission else "wrong_payout"
            yield Finding(number, bet.row, code, detail, mistake, max(excess, ZERO), max(-excess, ZERO))

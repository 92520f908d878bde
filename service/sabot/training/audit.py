"""Auditing a log of dealt punto banco coups."""

from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import chain
from typing import Annotated, Literal

from msgspec import Struct

from sabot.baccarat.bets import SPOTS
from sabot.baccarat.coup import Coup, result_in_words
from sabot.baccarat.hand import CARD_WORTH, Winner
from sabot.baccarat.rules import Rules
from sabot.baccarat.settlement import Bet, broken_limits, settle_bet
from sabot.baccarat.steps import faults, first_cards_missing, steps
from sabot.core.cards import Cards, overdrawn
from sabot.core.errors import RuleError, quote
from sabot.core.money import ZERO, exact, plain
from sabot.core.wording import doc
from sabot.training.mistakes import Mistake, payout_mistake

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


class LoggedBet(Bet, frozen=True):
    returned: Decimal | None = None
    row: int | None = None


class LoggedCoup(Struct, frozen=True):
    player: Cards
    banker: Cards
    winner: Winner | None = None
    bets: Sequence[LoggedBet] = ()
    row: int | None = None


class IgnoredColumn(Struct, frozen=True):
    """A column of a log that was not read, and what its cells look like."""

    heading: str
    row: int
    holds: Literal["cards", "calls or bets", "amounts"] | None


class Reading(Struct, frozen=True):
    """How a log was read."""

    columns: Annotated[dict[str, str], doc("The heading that each field was read from; empty for JSON.")]
    ignored_columns: Annotated[list[str], doc("The headings of the columns that were not read.")]
    encoding: Annotated[str, doc("The character encoding that the file was taken to have.")]
    payouts_include_stake: Annotated[bool, doc("Whether what was paid is taken to include the stake.")]


class Log(Struct, frozen=True):
    """The coups of a log, and how they were read."""

    coups: Sequence[LoggedCoup]
    encoding: str
    columns: dict[str, str] = {}
    ignored: Sequence[IgnoredColumn] = ()


class Finding(Struct, frozen=True):
    """One thing that went wrong."""

    coup: Annotated[int | None, doc("The coup's place in the log, from 1; null for a whole column.")]
    row: Annotated[int | None, doc("Its row in a CSV file, from 1.")]
    code: Annotated[FindingCode, doc("What went wrong.")]
    detail: Annotated[str, doc("What the rules required.")]
    mistake: Annotated[Mistake | None, doc("The likely slip behind a wrong amount.")]
    overpaid: Annotated[Decimal, doc("What it cost the house.")]
    underpaid: Annotated[Decimal, doc("What it cost the bettor.")]


class AuditSummary(Struct, frozen=True):
    """The log as a whole."""

    coups: Annotated[int, doc("The coups read.")]
    calls_checked: Annotated[int, doc("The coups whose called winner was checked.")]
    bets_checked: Annotated[int, doc("The bets whose payout was checked.")]
    overpaid: Annotated[Decimal, doc("All that was paid in excess.")]
    underpaid: Annotated[Decimal, doc("All that was paid short. The two are never netted.")]
    unchecked_bets: Annotated[int, doc("Bets with no `returned`, or whose right result is unknown.")]


class Audit(Struct, frozen=True):
    """What an audit found."""

    findings: Annotated[list[Finding], doc("In the order of the log.")]
    summary: Annotated[AuditSummary, doc("Totals.")]
    read: Annotated[Reading, doc("What was read, and what was not.")]


@exact
def audit(log: Log, rules: Rules, decks: int | None) -> Audit:
    """With `decks`, the log is taken to be one shoe."""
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
            detail = (
                f"The column {quote(column.heading)} looks like {column.holds}, and was not checked. Head it "
                "coup, player, banker, winner, seat, bet, stake or returned, or take it out."
            )
            yield Finding(None, column.row, "column_not_read", detail, None, ZERO, ZERO)


class _Auditor:
    def __init__(self, rules: Rules, decks: int | None) -> None:
        self._rules, self._decks = rules, decks
        self._dealt: Counter[str] = Counter()
        self.calls_checked = self.bets_checked = 0

    def check(self, number: int, logged: LoggedCoup) -> Iterator[Finding]:
        def found(code: FindingCode, detail: str) -> Finding:
            return Finding(number, logged.row, code, detail, None, ZERO, ZERO)

        player, banker = logged.player, logged.banker
        short = list(first_cards_missing(player, banker))
        wrong = short or list(faults(player, banker, steps(player, banker)))
        missed = any(fault.code == "incomplete_coup" for fault in wrong)
        # Dealt again in shoe order. Tens stand in for missing cards, and then only pairs can be trusted.
        order = chain(
            player[:1], banker[:1], player[1:2], banker[1:2], player[2:], banker[2:], CARD_WORTH[:1] * 2
        )
        coup = None if short else Coup.dealt(order)
        for fault in wrong:
            outcome = "The right result is unknown."
            if coup and not missed:
                outcome = f"Rightly dealt, {result_in_words(coup.player, coup.banker)}."
            yield found(
                "illegal_draw" if fault.code == "illegal_draw" else "missed_draw", f"{fault.detail} {outcome}"
            )
        self.calls_checked += bool(coup and not missed and logged.winner)
        if coup and not missed and logged.winner not in (None, coup.winner):
            yield found(
                "wrong_winner",
                f"The call was {logged.winner}, but {result_in_words(coup.player, coup.banker)}.",
            )
        for broken in broken_limits(logged.bets, self._rules):
            yield found("limit_broken", broken.detail)
        if self._decks and (excess := self._excess(player + banker, self._decks)):
            yield found("too_many_copies", f"A {self._decks}-deck shoe does not hold this many: {excess}.")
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
            mistake = payout_mistake(right, returned - bet.stake, self._rules)
            in_commission = mistake.startswith("commission") or (
                returned > bet.stake and abs(excess) <= right.commission
            )
            detail = (
                f"{plain(bet.stake)} on {bet.on} returned {plain(returned)}, and should have returned "
                f"{plain(right.returned)}. {right.reason.text}"
            )
            code: FindingCode = "wrong_commission" if in_commission else "wrong_payout"
            yield Finding(number, bet.row, code, detail, mistake, max(excess, ZERO), max(-excess, ZERO))

    def _excess(self, cards: Cards, decks: int) -> str:
        over: dict[str, str] = {}
        for card in cards:
            if name := overdrawn(card, self._dealt, decks):
                over.setdefault(card, f"{self._dealt[name]} of {name}")
        return ", ".join(over.values())

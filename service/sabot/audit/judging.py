"""Judging each coup of a log: its draws, its call, its bets and their payouts."""

from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache

from msgspec import Struct, field

from sabot.audit.log import ANY_TEN, Log, LoggedBet, LoggedCoup
from sabot.audit.report import AuditSummary, Finding, FindingCode, Subtotal, Subtotals
from sabot.audit.right_coup import RightCoup, is_decided, right_coup
from sabot.baccarat.hand import Side, Winner
from sabot.baccarat.placing import check_suits, refusals
from sabot.baccarat.rules import Rules
from sabot.baccarat.settlement import SettledBet
from sabot.core.cards import MAX_CARDS, count_in
from sabot.core.errors import RuleError
from sabot.core.messages import Message
from sabot.core.money import ZERO, Result, exact
from sabot.training.payments.mistakes import payout_mistake

_SHOES_AT_ONCE = 500  # a log may go to and fro between its tables


class _Fault(Struct, frozen=True):
    code: FindingCode
    detail: Message
    row: int | None = None  # if it is not the coup's first row
    column: str | None = None
    mistake: str | None = None
    excess: Decimal = ZERO  # what was paid, less what was due


class _Shoe(Struct):
    labels: set[str] = set()
    dealt: Counter[str] = field(default_factory=Counter)
    has_begun: bool = False


class Auditor:
    """Judges a log a coup at a time, so that neither it nor its findings need be held all at once."""

    def __init__(self, log: Log, rules: Rules, decks: int | None) -> None:
        """With `decks`, the cards of each shoe are counted."""
        self._log, self._rules, self._decks = log, rules, decks
        self._shoe = lru_cache(_SHOES_AT_ONCE)(lambda *_: _Shoe())
        self._has_unlogged_payouts = False
        self.summary = AuditSummary(0, 0, 0, 0, ZERO, ZERO, 0, 0, Subtotals())

    def findings(self) -> Iterator[Finding]:
        """Every fault, in the order of the log. `summary` is whole once they have all been read."""
        for number, coup in enumerate(self._log.coups, 1):
            yield from self._check(number, coup)
        # If every payout was read, other amounts are taken to be harmless, as a running balance is.
        bets_went_unchecked = self._has_unlogged_payouts or not self.summary.bets_checked
        for column in self._log.ignored():
            if column.holds and (column.holds != "amounts" or column.is_for_one_bet or bets_went_unchecked):
                detail = Message("sheet_not_read", sheet=column.sheet)
                if column.heading:
                    detail = Message(f"column_not_read.{column.holds}", heading=column.heading)
                    detail += Message("rename_column")
                fault = _Fault("column_not_read", detail, column.row, column.heading)
                yield _finding(None, LoggedCoup(sheet=column.sheet), fault)

    @exact
    def _check(self, number: int, coup: LoggedCoup) -> list[Finding]:
        faults = [_Fault("row_not_read", each.detail, each.row, each.column) for each in coup.unread]
        if coup.is_read:
            faults += self._faults(coup)
        findings, summary = [_finding(number, coup, fault) for fault in faults], self.summary
        summary.unread_rows += len(coup.unread)
        named = (summary.by.dealer, coup.dealer), (summary.by.table, coup.table)
        subtotals = [by.setdefault(name, Subtotal(0, 0, ZERO, ZERO)) for by, name in named if name]
        for subtotal in subtotals:
            subtotal.findings += len(findings)
        sums: Subtotal | AuditSummary
        for sums in (summary, *subtotals):  # type: ignore[assignment]
            sums.coups += coup.is_read
            for finding in findings:
                sums.overpaid += finding.overpaid
                sums.underpaid += finding.underpaid
        return findings

    def _faults(self, coup: LoggedCoup) -> Iterator[_Fault]:
        right = right_coup(coup, self._rules.remedies)
        for code, detail in right.faults:
            yield _Fault(code, detail)
        if coup.winner and coup.winner != "void" and right.ending != "unknown":
            self.summary.calls_checked += 1
            if not right.coup or right.ending == "void" or coup.winner is not right.coup.winner:
                yield _Fault("wrong_winner", Message("wrong_call", called=coup.winner) + right.result)
        for broken in refusals(coup.bets, self._rules) if self._rules.restricts_bets else ():
            yield _Fault("limit_broken", broken.detail)
        shoe = self._shoe_of(coup)
        if self._decks:
            cards = Counter(card for card in coup.player + coup.banker if card != ANY_TEN) - Counter(
                right.carried
            )
            excess = {card: count_in(card, shoe.dealt, self._decks) for card in cards.elements()}
            if sentences := list(filter(None, excess.values())):
                yield _Fault("too_many_copies", Message.joined(sentences))
        if coup.bets:
            yield from self._wrong_payouts(coup, right)

    def _shoe_of(self, coup: LoggedCoup) -> _Shoe:
        """The coup's shoe, by its labels. A new one starts where a coup's number comes round again."""
        shoe = self._shoe(coup.sheet, coup.table, coup.shoe)
        if not shoe.has_begun or coup.label in shoe.labels:
            shoe.labels, shoe.dealt, shoe.has_begun = set(), Counter(), True
            self.summary.shoes += 1
        if coup.label and len(shoe.labels) < MAX_CARDS:
            shoe.labels.add(coup.label)
        return shoe

    def _wrong_payouts(self, coup: LoggedCoup, right: RightCoup) -> Iterator[_Fault]:
        played = None if right.ending == "void" else right.coup
        self.summary.unchecked_bets += len(coup.bets)
        if not played and right.ending == "unknown":
            return
        # Even a bet that cannot be checked uses up a capped maximum, so all are settled.
        for bet, due in zip(coup.bets, right.settle(coup.bets, self._rules), strict=True):
            spot = self._rules.spots[bet.on]
            self._has_unlogged_payouts |= bet.returned is None
            if bet.returned is None or (right.ending == "unknown" and spot.judge.reads == "play"):
                continue
            if played and spot.judge.reads != "play":
                try:
                    check_suits(spot, played)
                except RuleError as error:
                    yield _Fault("suits_needed", error.detail, bet.row)
                    continue
                if not is_decided(spot.judge, coup):
                    continue
            self.summary.bets_checked += 1
            self.summary.unchecked_bets -= 1
            if (returned := self._returned(bet, bet.returned, due, coup)) != due.returned:
                yield self._wrong_return(bet, returned, due, explain=right.ending != "unknown")

    def _returned(self, bet: LoggedBet, paid: Decimal, due: SettledBet, coup: LoggedCoup) -> Decimal:
        """What the bettor got back, stake included, given what the log says was `paid`.

        A log of wins alone has 0 for both a loss and a push. Then the dealer's call shows which it was.
        """
        payouts = self._log.payouts
        if payouts.include_stake or (
            payouts.pushes_show_stake and due.result is Result.PUSH and paid == bet.stake
        ):
            return paid
        if paid or payouts.losses_are_negative:
            return bet.stake - paid if payouts.signs_are_the_houses else bet.stake + paid
        if bet.on in (*Side,) and coup.winner not in (None, "void", due.reason.winner):
            return bet.stake if coup.winner is Winner.TIE else ZERO
        return ZERO if due.result is Result.WIN and due.returned > due.stake else due.returned

    def _wrong_return(self, bet: LoggedBet, returned: Decimal, due: SettledBet, explain: bool) -> _Fault:
        """`explain` adds why the bet won or lost. For an unfinished coup that would name made-up cards."""
        excess, mistake = returned - due.returned, payout_mistake(due, self._rules, paid=returned - due.stake)
        in_commission = mistake.startswith("commission") or (
            returned > due.stake and abs(excess) <= due.commission
        )
        detail = Message(
            "wrong_return",
            stake=due.stake,
            on=self._rules.spots[due.on].title,
            returned=returned,
            right=due.returned,
        )
        code: FindingCode = "wrong_commission" if in_commission else "wrong_payout"
        return _Fault(code, detail + due.reason.text if explain else detail, bet.row, None, mistake, excess)


def _finding(number: int | None, coup: LoggedCoup, fault: _Fault) -> Finding:
    labels = coup.label, coup.shoe, coup.dealer, coup.table, coup.time, coup.sheet
    costs = max(fault.excess, ZERO), max(fault.excess.copy_negate(), ZERO)
    return Finding(
        number, *labels, fault.row or coup.row, fault.column, fault.code, fault.detail, fault.mistake, *costs
    )

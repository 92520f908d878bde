"""Working out how a log writes its payouts.

A winning stake of 100 at even money may be logged as 200 (with the stake), as 100 (the win alone) or as -100
(the house's loss). The log's first wins are settled, and the way that most of them fit is taken.
"""

from collections.abc import Iterable
from decimal import Decimal

from msgspec import Struct

from sabot.audit.log import LoggedCoup, Payouts
from sabot.audit.right_coup import right_coup
from sabot.baccarat.rules import Rules
from sabot.baccarat.settlement import SettledBet
from sabot.core.money import Result

_ENOUGH_WINS, _ENOUGH_BETS = 200, 5000


class _Tally(Struct):
    bets: int = 0
    wins: int = 0
    wins_with_stake: int = 0
    wins_alone: int = 0
    wins_as_losses: int = 0
    pushes: int = 0
    pushes_with_stake: int = 0
    has_negatives: bool = False

    def add(self, coup: LoggedCoup, rules: Rules) -> None:
        payouts = [bet.returned for bet in coup.bets]
        if all(paid is None for paid in payouts):
            return
        self.has_negatives |= any(paid and paid < 0 for paid in payouts)
        if (right := right_coup(coup, rules.remedies)).ending != "unknown":
            for paid, due in zip(payouts, right.settle(coup.bets, rules), strict=True):
                self._add_bet(paid, due)

    def _add_bet(self, paid: Decimal | None, due: SettledBet) -> None:
        self.bets += 1
        if paid is not None and due.result is Result.PUSH:
            self.pushes += 1
            self.pushes_with_stake += paid == due.stake
        elif paid and due.result is Result.WIN:
            self.wins += 1
            self.wins_with_stake += paid == due.returned
            self.wins_alone += paid == due.returned - due.stake
            self.wins_as_losses += paid == due.stake - due.returned


def infer_payouts(coups: Iterable[LoggedCoup], rules: Rules, include_stake: bool | None) -> Payouts:
    """How these coups' payouts are written. `include_stake` is the user's choice, if there is one."""
    if include_stake:
        return Payouts()
    tally = _Tally()
    for coup in coups:
        tally.add(coup, rules)
        if tally.wins >= _ENOUGH_WINS or tally.bets >= _ENOUGH_BETS:
            break
    with_stake, without_stake = tally.wins_with_stake, max(tally.wins_alone, tally.wins_as_losses)
    if include_stake is None and (
        with_stake >= without_stake if with_stake or without_stake else not tally.has_negatives
    ):
        return Payouts()
    return Payouts(
        include_stake=False,
        losses_are_negative=tally.has_negatives,
        signs_are_the_houses=tally.wins_as_losses > tally.wins_alone,
        pushes_show_stake=2 * tally.pushes_with_stake > tally.pushes,
    )

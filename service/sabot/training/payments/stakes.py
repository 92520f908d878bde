"""Choosing stakes that keep to the limits, and that the chips can pay."""

from decimal import Decimal

from sabot.baccarat.layout.judge import Tier
from sabot.baccarat.rules import Limit, Rules
from sabot.baccarat.settlement import deductions
from sabot.core.chips import Rack
from sabot.core.messages import Message
from sabot.core.money import (
    MAX_AMOUNT,
    ONE,
    round_to,
)
from sabot.training.drill_kind import LeftOut

_STAKES_A_CHIP = 60
_MOST_STAKES = 160


def payable_stakes(on: str, tier: Tier, rules: Rules, rack: Rack) -> list[Decimal]:
    """The lowest stakes within the limits that the chips can make, and whose win they can pay."""
    limit = rules.limits.get(on, Limit())
    most = MAX_AMOUNT if limit.max is None else limit.max
    least = limit.min or min(ONE, most)
    chips = [value for value in rack.values if ONE <= value <= most]
    chips = chips or [*rack.values, round_to(ONE, rack.values[-1], "up")]
    candidates = {
        round_to(least, chip, "up") + chip * more for chip in chips for more in range(_STAKES_A_CHIP)
    }
    stakes = []
    for stake in sorted(stake for stake in candidates if 0 < stake <= most):
        if (paid := chips_moved(on, stake * rules.pays[on][str(tier)], rules)) <= MAX_AMOUNT and rack.can_pay(
            paid
        ):
            stakes.append(stake)
        if len(stakes) == _MOST_STAKES:
            break
    return stakes


def chips_moved(on: str, win: Decimal, rules: Rules) -> Decimal:
    """What the dealer pays on a win, after commission and rounding, or takes if the win is negative."""
    if win <= 0:
        return -win
    commission, owed, breakage = deductions(on, win, rules)
    return win - commission + owed - breakage


def left_out(on: str, rules: Rules) -> LeftOut:
    """The warning for a bet that has a tier with no payable stake."""
    words = Message("bet_left_out", on=rules.spots[on].title)
    if not rules.offer:
        words += Message("name_an_offer")
    return LeftOut("no_payable_stake", words, on)

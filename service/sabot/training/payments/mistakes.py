"""The likely slip behind a wrong amount."""

from decimal import Decimal

from sabot.baccarat.rules import STANDARD, Rules
from sabot.baccarat.settlement import SettledBet, commission_on
from sabot.core.money import Result, round_to

MISTAKES = (
    "commission_forgotten",
    "commission_at_10_percent",
    "commission_on_player",
    "commission_not_due",
    "stake_included",
    "push_paid",
    "push_taken",
    "half_on_6_missed",
    "short",
    "over",
)
_TEN_PERCENT = Decimal("0.1")


def payout_mistake(bet: SettledBet, rules: Rules, paid: Decimal) -> str:
    """Why `paid` was put beside the stake, when it is not the right amount. Taking the stake is negative."""
    right = bet.returned - bet.stake
    if bet.result is Result.PUSH:
        return "push_paid" if paid > 0 else "push_taken"
    if bet.result is Result.WIN and paid > 0:
        if bet.on in ("player", "banker") and (slip := _commission_slip(bet, rules, paid)):
            return slip
        if paid == right + bet.stake:
            return "stake_included"
    return "short" if paid < right else "over"


def commission_mistake(bet: SettledBet, rules: Rules, taken: Decimal) -> str:
    """Why that much commission was taken, when it is not the right amount."""
    if not bet.commission:
        return "commission_on_player" if bet.on == "player" else "commission_not_due"
    if not taken:
        return "commission_forgotten"
    if bet.win - taken in _payouts(bet.win, _TEN_PERCENT, rules, unit=None):
        return "commission_at_10_percent"
    return "short" if taken < bet.commission else "over"


def _commission_slip(bet: SettledBet, rules: Rules, paid: Decimal) -> str | None:
    # On a bet with no commission, an answer that is one payout unit short is no sign that any was taken.
    unit = rules.payout_unit if bet.commission else None
    if bet.on == "banker":
        if bet.reason.tier == "six" and paid == bet.played != bet.win:
            return "half_on_6_missed"
        if paid == bet.win and bet.commission > bet.owed:
            return "commission_forgotten"
        if paid in _payouts(bet.win, _TEN_PERCENT, rules, unit):
            return "commission_at_10_percent"
    usual_rate = rules.commission or STANDARD.commission
    if bet.commission == bet.owed and paid in _payouts(bet.win, usual_rate, rules, unit):
        return "commission_on_player" if bet.on == "player" else "commission_not_due"
    return None


def _payouts(win: Decimal, rate: Decimal, rules: Rules, unit: Decimal | None) -> tuple[Decimal, Decimal]:
    """A win less commission at that rate: exactly, and as the house would round it and pay it."""
    rounded = win - commission_on(win, rate, rules)
    return win * (1 - rate), round_to(rounded, unit, rules.payout_rounding) if unit else rounded

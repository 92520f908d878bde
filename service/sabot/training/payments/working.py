"""The sum behind an amount, as a teacher would write it out."""

from collections.abc import Iterator
from decimal import Decimal

from msgspec.structs import replace

from sabot.baccarat.rules import Rules
from sabot.baccarat.settlement import SettledBet
from sabot.core.messages import Message
from sabot.training.marks import MarkReason, Working


def with_working(reason: MarkReason, bet: SettledBet, rules: Rules) -> MarkReason:
    """The reason with the arithmetic added, if the bet wins or loses only a part of its stake."""
    if not bet.odds:
        return reason
    lines = list(_lines(bet, bet.odds, rules))
    figures = {name: figure for line in lines for name, figure in line.facts.items()}
    working = Working(**figures | {"odds": bet.odds})
    return replace(reason, text=Message.joined([reason.text, *lines]), working=working)


def _lines(bet: SettledBet, odds: Decimal, rules: Rules) -> Iterator[Message]:
    win = bet.played * abs(odds)
    yield Message("stake_times_odds", played=bet.played, odds=abs(odds), product=win)
    if bet.on == "banker" and odds > 0 and rules.commission:
        yield from _commission(bet, rules)
    if bet.breakage:
        yield Message("payout_rounded", unit=rules.payout_unit, paid=bet.returned - bet.stake)


def _commission(bet: SettledBet, rules: Rules) -> Iterator[Message]:
    win, share = bet.win, bet.win * rules.commission
    yield Message("share_of_win", rate=rules.commission, product=win, share=share)
    if share != bet.commission:
        yield Message("share_rounded", commission=bet.commission)
    if bet.commission > bet.owed:
        yield Message(
            "win_less_commission", product=win, commission=bet.commission, left=win - bet.commission
        )

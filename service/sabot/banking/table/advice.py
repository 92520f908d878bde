"""Advice at a banking table. It passes on only what the seat to act can see."""

from sabot.banking.strategy.advice import advise_on_staking, advise_role, shares_of
from sabot.banking.table.state import BankTable
from sabot.core.table.words import Action, Advice


def advise(table: BankTable, offers: list[Action]) -> Advice:
    """The best of these offers."""
    rules = table.rules
    if table.phase != "drawing":
        return advise_on_staking(offers, rules)
    shares = shares_of(((punt.on, punt.amount) for punt in table.punts), rules)
    return advise_role(table.to_play[0], table.hands, shares, rules)

"""Advice at a banking table. It passes on only what the seat to act can see."""

from sabot.banking.rules import Place
from sabot.banking.settlement import staked_sides
from sabot.banking.strategy.advice import Opponent, advise_banker, advise_on_staking, advise_punter
from sabot.banking.table.state import BankTable
from sabot.core.table.words import Action, Advice


def advise(table: BankTable, offers: list[Action]) -> Advice:
    """The best of these offers."""
    rules = table.rules
    if table.phase != "drawing":
        return advise_on_staking(offers, rules)
    role = table.to_play[0]
    cards = table.held[role].cards
    if role is not Place.BANKER:
        return advise_punter(cards, rules, role in staked_sides(punt.on for punt in table.punts))
    shares = dict.fromkeys(rules.sides, 0.0)
    for punt in table.punts:
        for side in punt.on.sides:
            shares[side] += float(punt.amount) / len(punt.on.sides)
    hands = ((table.held[side], share / sum(shares.values())) for side, share in shares.items())
    opponents = [Opponent(hand.cards if hand.shown else hand.cards[2:], share) for hand, share in hands]
    return advise_banker(cards, opponents, rules)

"""Staking against the bank: banco first, and then seat by seat."""

from decimal import Decimal
from itertools import chain, zip_longest
from math import ceil

from msgspec.structs import replace

from sabot.banking.rules import Place
from sabot.banking.table.bank import DECLINE, end_bank
from sabot.banking.table.state import BankTable, Punt
from sabot.core.messages import Message
from sabot.core.money import ZERO, round_to
from sabot.core.table.words import Action, Events


def offer_banco(table: BankTable) -> Events:
    """Seat the punters on their sides, and offer banco: first to one who has just lost it."""
    if not table.has_enough_punters():
        yield end_bank(table, "too_few_seats", Message("too_few_punters"))
        return
    punters = table.punters()
    half = ceil(len(punters) / len(table.rules.sides))  # the odd seat goes to the right
    right, left = punters[:half], punters[half:]
    for side, seats in zip(table.rules.sides, (right, left), strict=False):
        due = table.due_to_hold.get(side, seats[0])
        table.holders[side] = next(seat for seat in table.playing_from(due) if seat in seats)
    if table.rules.banco_by_sides:
        punters = [seat for seat in chain(*zip_longest(right, left)) if seat is not None]
    table.enter("banco", sorted(punters, key=lambda seat: seat != table.banco_loser))
    table.banco = table.banco_loser = None
    table.asked_again = False


def banco_offers(table: BankTable) -> list[Action]:
    """A seat that can cover the whole bank may do so."""
    rules = table.rules
    if rules.capped(table.chips[table.actor]) < table.bank:
        return []
    return [Action("banco", on) for on in rules.stakes_on if not table.bank % rules.increment(on)] + [DECLINE]


def banco(table: BankTable, action: Action) -> Events:
    """Stake the whole bank, which shuts out every other stake."""
    table.banco = table.actor
    table.enter("staking")
    _stake(table, action, table.bank)
    did = (
        Message("goes_banco_on", amount=table.bank, on=action.on)
        if action.on
        else Message("goes_banco", amount=table.bank)
    )
    yield table.acted(action, did)


def invite_stakes(table: BankTable) -> Events:
    """With no banco, ask each punter for a stake."""
    table.enter("staking", table.punters())
    yield from ()


def staking_offers(table: BankTable) -> list[Action]:
    """A seat may stake up to what is still uncovered."""
    rules, seat = table.rules, table.actor
    uncovered, own = table.bank, ZERO
    for punt in table.punts:
        uncovered -= punt.amount
        if punt.seat == seat:
            own += punt.amount
    room = rules.capped(min(table.chips[seat], uncovered) + own) - own
    bets = []
    for on in rules.stakes_on:
        step = rules.increment(on)
        least, most = round_to(rules.min_stake, step, "up"), round_to(room, step, "down")
        if least <= most:
            bets.append(Action("bet", on, min=least, max=most))
    return [*bets, DECLINE] if bets else []


def bet(table: BankTable, action: Action) -> Events:
    """Stake part of the bank."""
    assert action.amount
    _stake(table, action, action.amount)
    did = (
        Message("stakes_on", amount=action.amount, on=action.on)
        if action.on
        else Message("stakes", amount=action.amount)
    )
    yield table.acted(action, did)


def end_staking(table: BankTable) -> Events:
    """Deal, unless nobody has staked or the house asks twice."""
    if table.rules.second_staking and not table.asked_again:  # a covered bank has no offers
        table.asked_again = True
        table.enter("staking", table.punters())
    elif table.punts:
        table.enter("dealing")
    else:
        yield end_bank(table, "no_stakes", Message("no_stakes"))


def _stake(table: BankTable, action: Action, amount: Decimal) -> None:
    table.chips[table.actor] -= amount
    punt = Punt(table.actor, Place(action.on or Place.PLAYER), amount)
    for place, earlier in enumerate(table.punts if table.asked_again else ()):  # a second stake adds on
        if (earlier.seat, earlier.on) == (punt.seat, punt.on):
            table.punts[place] = replace(punt, amount=earlier.amount + amount)
            return
    table.punts.append(punt)

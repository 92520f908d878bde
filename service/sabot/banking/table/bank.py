"""Who holds the bank: opening it, the auction, going on, passing it and losing it."""

from decimal import Decimal

from sabot.banking.table.state import BankTable
from sabot.core.messages import Message
from sabot.core.money import ZERO
from sabot.core.table.words import Action, Event, Events, event

DECLINE = Action("decline")


def find_banker(table: BankTable, by_auction: bool = True) -> Events:
    """With the bank vacant: auction it, or ask the next seat to open one."""
    seats = table.playing_from(table.next_banker)
    if len(seats) <= len(table.rules.sides):
        yield table.close()
    elif by_auction and table.rules.auctioned:
        table.price, table.bidder = ZERO, None
        table.enter("auction", seats)
    else:
        table.banker = seats[0]
        table.enter("opening", seats[:1])
        yield event("bank", seats[0], "next_seat_banks", Message("to_open_bank", name=table.name(seats[0])))


def opening_offers(table: BankTable) -> list[Action]:
    """The seat whose turn it is must open a bank, of any size that it can."""
    return [Action("open_bank", min=table.rules.min_stake, max=table.chips[table.actor])]


def auction_offers(table: BankTable) -> list[Action]:
    """A seat may better the best offer so far."""
    least, chips = max(table.rules.min_stake, table.price + table.rules.unit), table.chips[table.actor]
    return [Action("open_bank", min=least, max=chips), DECLINE] if chips >= least else []


def open_bank(table: BankTable, action: Action) -> Events:
    """Put up a bank or, at an auction, offer to."""
    assert action.amount
    if table.phase == "auction":
        table.price, table.bidder = action.amount, table.actor
        yield table.acted(action, Message("offers_bank", amount=action.amount))
    else:
        _install(table, table.actor, action.amount)
        yield table.acted(action, Message("opens_bank", amount=action.amount))


def end_auction(table: BankTable) -> Events:
    """The highest offer banks. With none, the next seat must open."""
    if table.bidder is None:
        yield from find_banker(table, by_auction=False)
        return
    _install(table, table.bidder, table.price)
    banks = Message("highest_offer", name=table.name(table.banker), amount=table.bank)
    yield event("bank", table.banker, "highest_offer", banks, amount=table.bank)


def deciding_offers(table: BankTable) -> list[Action]:
    """After a coup that he did not lose, the banker goes on or passes."""
    return [Action("continue"), Action("pass")] if table.has_enough_punters() else []


def go_on(table: BankTable, action: Action) -> Events:
    """Play the whole bank again, gains and all."""
    yield table.acted(action, Message("goes_on", amount=table.bank))


def pass_bank(table: BankTable, action: Action) -> Events:
    """Take the bank back. Unless it is auctioned, it is then offered round at that size."""
    table.price, punters = table.bank, table.punters()
    _withdraw(table)
    if not table.rules.auctioned:
        table.enter("passed", punters)
    yield table.acted(action, Message("passes_bank", amount=table.price))


def passed_offers(table: BankTable) -> list[Action]:
    """A seat with the chips may take a passed bank."""
    return [Action("take_bank"), DECLINE] if table.chips[table.actor] >= table.price else []


def take_bank(table: BankTable, action: Action) -> Events:
    """Put up a bank of the size that was passed."""
    _install(table, table.actor, table.price)
    yield table.acted(action, Message("takes_bank", amount=table.bank))


def decline(table: BankTable, action: Action) -> Events:
    """Let an offer go by."""
    yield table.acted(action, Message("declines"))


def end_bank(table: BankTable, code: str, cause: Message) -> Event:
    """Give the banker what is left, and leave the bank vacant."""
    ends = Message("bank_ends", name=table.name(table.banker), amount=table.bank)
    ended = event("bank", table.banker, code, cause, ends, amount=table.bank)
    _withdraw(table)
    return ended


def _install(table: BankTable, seat: int, amount: Decimal) -> None:
    table.chips[seat] -= amount
    table.banker, table.bank, table.due_to_hold = seat, amount, {}
    table.enter("ready")


def _withdraw(table: BankTable) -> None:
    table.chips[table.banker_seat] += table.bank
    table.next_banker = table.banker_seat + 1
    table.banker, table.bank = None, ZERO
    table.enter("vacant")

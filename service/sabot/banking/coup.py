"""A coup at the table: the deal, the draws and the showdown."""

from sabot.baccarat.hand import total
from sabot.banking.bank import end_bank
from sabot.banking.choices import has_natural, options, to_play
from sabot.banking.settlement import BankSettlement, Offer, settle, sides_of, staked_sides
from sabot.banking.table import BankTable, HeldHand
from sabot.core.cards import show
from sabot.core.money import Result, plain
from sabot.core.table.words import Action, Event, EventCode, Events, Role, event


def shoe_is_low(table: BankTable) -> bool:
    """A stack is dealt to its last card."""
    return not table.shoe.stack and table.shoe.remaining < table.rules.reshuffle_below


def deal(table: BankTable) -> Events:
    order = table.rules.dealing_order
    holders = _holders(table)
    table.held = {}
    cards = yield from table.draw(len(order))
    for role, card in zip(order, cards, strict=True):
        table.held.setdefault(role, HeldHand(holders[role], ())).cards += (card,)
    yield event("deal", None, "cards_dealt", "Each hand gets two cards, face down.")
    for role, hand in table.held.items():
        if has_natural(hand.cards):
            yield _show(table, role, "natural", "a natural ")
    table.to_play = to_play(table.hands, table.rules)
    table.enter("drawing")


def _holders(table: BankTable) -> dict[Role, int]:
    """Who takes each hand's cards: a seat that went banco on it, or else the one whose turn it is."""
    holders = table.holders | {Role.BANKER: table.banker_seat}
    if table.banco is not None or Role.PLAYER in holders:  # in chemin de fer the highest stake always does
        highest = max(table.punts, key=lambda punt: punt.amount)  # max() keeps the nearest of equals
        holders |= dict.fromkeys(sides_of(highest.on), highest.seat)
    return holders


def drawing_offers(table: BankTable) -> list[Action]:
    staked = staked_sides(punt.on for punt in table.punts)
    return [Action(choice) for choice in options(table.to_play[0], table.hands, staked, table.rules)]


def draw(table: BankTable, action: Action) -> Events:
    cards = yield from table.draw(1)
    table.held[table.to_play.pop(0)].cards += cards
    yield table.acted(action, f"draws {show(cards)}", cards)


def stand(table: BankTable, action: Action) -> Events:
    table.to_play.pop(0)
    yield table.acted(action, "stands")


def next_hand(table: BankTable) -> Events:
    if table.to_play:
        table.enter("drawing", [table.held[table.to_play[0]].seat])
        return
    for role, hand in table.held.items():
        if not hand.shown:
            yield _show(table, role, "showdown")
    offers = [Offer(punt.amount, punt.on) for punt in table.punts]
    settled = settle(table.bank, offers, table.hands, table.rules)
    yield from _pay(table, settled)
    yield from _after_coup(table, settled)


def _pay(table: BankTable, settled: BankSettlement) -> Events:
    punts, table.punts = table.punts, []
    for punt, stake in zip(punts, settled.stakes, strict=True):
        table.chips[punt.seat] += stake.returned
        if stake.left_down:
            table.punts.append(punt)
        if punt.seat == table.banco and stake.net < 0:
            table.banco_loser = punt.seat
        yield Event("settle", punt.seat, stake.reason, punt.on, punt.amount, net=stake.net)
    table.bank = settled.bank
    if settled.commission:
        table.house += settled.commission
        text = f"The house takes {plain(settled.commission)} of the banker's gain."
        yield event("commission", table.banker, "commission_taken", text, amount=settled.commission)


def _after_coup(table: BankTable, settled: BankSettlement) -> Events:
    table.round += 1
    for side in table.rules.sides:
        table.due_to_hold[side] = table.holders[side] + (settled.results[side] is Result.LOSE)
    shoe_ended = shoe_is_low(table)
    if shoe_ended:
        yield table.shuffle()
    if table.punts:
        table.enter("dealing")
    elif settled.bank_passes and table.rules.auctioned:
        yield end_bank(table, "bank_empty", "The bank cannot cover the least stake")
    elif settled.bank_passes:
        yield end_bank(table, "banker_lost", "The banker has lost")
    elif shoe_ended and table.rules.auctioned:
        yield end_bank(table, "shoe_ended", "The shoe has ended")
    else:
        table.enter("deciding", [table.banker_seat])


def _show(table: BankTable, role: Role, code: EventCode, kind: str = "") -> Event:
    hand = table.held[role]
    hand.shown = True
    text = f"{table.name(hand.seat)} shows {kind}{total(hand.cards)}: {show(hand.cards)}."
    return event("show", hand.seat, code, text, on=role, cards=hand.cards)

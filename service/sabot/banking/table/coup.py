"""A coup at the table: the deal, the draws and the showdown."""

from sabot.banking.choices import has_natural, options, to_play
from sabot.banking.rules import Place
from sabot.banking.settlement import BankSettlement, Offer, settle, shown_hand, staked_sides
from sabot.banking.table.bank import end_bank
from sabot.banking.table.state import BankTable, HeldHand
from sabot.core.messages import Message
from sabot.core.money import Result
from sabot.core.table.state import PastStake
from sabot.core.table.words import Action, Event, Events, event


def shoe_is_low(table: BankTable) -> bool:
    """Whether too few cards are left for a coup. A stack is dealt to its last card."""
    return not table.shoe.stack and table.shoe.remaining < table.rules.reshuffle_below


def deal(table: BankTable) -> Events:
    """Give each hand two cards, and show any natural."""
    order = table.rules.dealing_order
    holders = _holders(table)
    table.held = {}
    cards = yield from table.draw(len(order))
    for role, card in zip(order, cards, strict=True):
        table.held.setdefault(role, HeldHand(holders[role], ())).cards += (card,)
    yield event("deal", None, "cards_dealt", Message("two_cards_each"))
    for role, hand in table.held.items():
        if has_natural(hand.cards):
            yield _show(table, role, "natural")
    table.to_play = to_play(table.hands, table.rules)
    table.enter("drawing")


def deal_again(table: BankTable) -> Events:
    """After a tie the stakes stay down, and so the next coup needs no staking."""
    table.enter("dealing")
    yield from ()


def _holders(table: BankTable) -> dict[Place, int]:
    """Who takes each hand's cards: a seat that went banco on it, or else the one whose turn it is."""
    holders = table.holders | {Place.BANKER: table.banker_seat}
    if table.banco is not None or Place.PLAYER in holders:  # in chemin de fer the highest stake always does
        highest = max(table.punts, key=lambda punt: punt.amount)  # max() keeps the nearest of equals
        holders |= dict.fromkeys(highest.on.sides, highest.seat)
    return holders


def drawing_offers(table: BankTable) -> list[Action]:
    """The next hand is asked even when it has no choice, so that its turn tells nothing of its cards."""
    staked = staked_sides(punt.on for punt in table.punts)
    return [Action(choice) for choice in options(table.to_play[0], table.hands, staked, table.rules)]


def draw(table: BankTable, action: Action) -> Events:
    """Take a third card, face up."""
    cards = yield from table.draw(1)
    table.held[role := table.to_play.pop(0)].cards += cards
    yield table.acted(action, Message("draws", cards=cards), on=role, hand=table.place_of(role), cards=cards)


def stand(table: BankTable, action: Action) -> Events:
    """Keep two cards."""
    role = table.to_play.pop(0)
    yield table.acted(action, Message("stands"), on=role, hand=table.place_of(role))


def next_hand(table: BankTable) -> Events:
    """Ask the next hand or, once all have played, show them and settle."""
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
    punts, table.punts, past = table.punts, [], []
    for punt, stake in zip(punts, settled.stakes, strict=True):
        table.chips[punt.seat] += stake.returned
        if stake.left_down:
            table.punts.append(punt)
        if punt.seat == table.banco and stake.net < 0:
            table.banco_loser = punt.seat
        past.append(PastStake(punt.seat, punt.on, hand := table.place_of(punt.on), punt.amount, stake.net))
        yield Event("settle", punt.seat, stake.reason, punt.on, hand, punt.amount, net=stake.net)
    table.end_round(past)
    table.bank = settled.bank
    if settled.commission:
        table.house += settled.commission
        takes = Message("commission_taken", amount=settled.commission)
        yield event("commission", table.banker, "commission_taken", takes, amount=settled.commission)


def _after_coup(table: BankTable, settled: BankSettlement) -> Events:
    for side in table.rules.sides:
        table.due_to_hold[side] = table.holders[side] + (1 if settled.results[side] is Result.LOSE else 0)
    shoe_ended = shoe_is_low(table)
    if shoe_ended:
        yield table.shuffle()
    if table.punts:
        table.enter("tied")
    elif settled.bank_passes and table.rules.auctioned:
        yield end_bank(table, "bank_empty", Message("bank_empty"))
    elif settled.bank_passes:
        yield end_bank(table, "banker_lost", Message("banker_lost"))
    elif shoe_ended and table.rules.auctioned:
        yield end_bank(table, "shoe_ended", Message("shoe_ended"))
    else:
        table.enter("deciding", [table.banker_seat])


def _show(table: BankTable, role: Place, code: str) -> Event:
    hand = table.held[role]
    hand.shown = True
    shows = Message("shows", name=table.name(hand.seat), hand=shown_hand(role, hand.cards))
    return event("show", hand.seat, code, shows, on=role, hand=table.place_of(role), cards=hand.cards)

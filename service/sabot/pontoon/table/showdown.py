"""Ending a round of pontoon: showing the hands, paying, and moving the bank on."""

from decimal import Decimal

from sabot.core.messages import Message
from sabot.core.money import ZERO
from sabot.core.table.seating import make_changes
from sabot.core.table.state import PastStake
from sabot.core.table.words import Event, Events, TableReason, event
from sabot.pontoon.hand import Rank, score, shown_hand
from sabot.pontoon.settlement import StakedHand, judge
from sabot.pontoon.table.round import gather_cards, next_banker
from sabot.pontoon.table.state import PontoonTable, TableHand


def settle_round(table: PontoonTable) -> Events:
    """Show and settle every live hand, and make ready for the next round."""
    banker_pontoon = _is_pontoon(table.banker_hand)
    if banker_pontoon:
        yield show_hand(table, table.banker_hand, "pontoon")
    live = table.live_hands()
    for hand in live:
        if not all(hand.face_up):
            yield show_hand(table, hand, "showdown")
    verdicts = [(hand, *_judged(table, hand)) for hand in live]
    # The banker collects first, so that he has the most to pay with.
    settled = [_settle(table, *verdict) for verdict in sorted(verdicts, key=lambda verdict: verdict[1] > 0)]
    yield from settled
    nets = {each.hand: each.net or ZERO for each in settled}  # the other hands went bust
    table.end_round(
        [
            PastStake(hand.seat, "player", place, hand.staked, nets.get(place, -hand.staked))
            for place, hand in enumerate(table.hands)
            if hand.seat is not None
        ]
    )
    table.enter("starting")
    pontoons = [hand for hand in live if _is_pontoon(hand)]
    takers = [hand.seat for hand in pontoons if not hand.split and hand.seat not in table.away]
    yield from make_changes(table)  # so that the bank moves among those who will play
    yield from _move_bank(table, [] if banker_pontoon else takers)
    if table.rules.shuffle == "each_round" or banker_pontoon or pontoons:
        yield from gather_cards(table)


def show_hand(table: PontoonTable, hand: TableHand, code: str) -> Event:
    """Turn a hand face up."""
    shown = shown_hand(hand.cards, "banker" if hand is table.banker_hand else "player")
    shows = Message("shows", name=table.name(hand.seat), hand=shown)
    return event("show", hand.seat, code, shows, hand=table.place_of(hand), cards=hand.turn_up())


def settle_bust(table: PontoonTable, bust: TableHand) -> Event:
    """Take a bust hand's stake at once."""
    return _settle(table, bust, *_judged(table, bust))


def _judged(table: PontoonTable, hand: TableHand) -> tuple[Decimal, TableReason]:
    return judge(StakedHand(hand.cards, hand.stake, hand.draws.bought), table.banker_hand.cards, table.rules)


def _settle(table: PontoonTable, hand: TableHand, net: Decimal, reason: TableReason) -> Event:
    hand.settled = True
    table.credit(hand.seat, hand.staked)
    payer, payee = (table.banker, hand.seat) if net > 0 else (hand.seat, table.banker)
    paid = table.collect(payer, abs(net))
    table.credit(payee, paid)
    if shortfall := abs(net) - paid:
        short = Message("falls_short", name=table.name(payer), amount=shortfall)
        reason = reason.adding(short)
    return Event(
        "settle",
        hand.seat,
        reason,
        hand=table.place_of(hand),
        amount=hand.staked,
        cards=hand.cards,
        net=paid.copy_sign(net),
        shortfall=shortfall or None,
    )


def _move_bank(table: PontoonTable, with_pontoons: list[int | None]) -> Events:
    if table.banker is None:
        return
    if table.rules.banker == "rotates" and (seat := next_banker(table, table.banker + 1)) is not None:
        table.banker = seat
        yield event("bank", seat, "next_seat_banks", Message("bank_moves_on", name=table.name(seat)))
    elif table.rules.banker == "pontoon" and with_pontoons:
        table.banker = with_pontoons[0]
        takes = Message("pontoon_takes_bank", name=table.name(table.banker))
        yield event("bank", table.banker, "pontoon_takes_bank", takes)


def _is_pontoon(hand: TableHand) -> bool:
    return score(hand.cards).rank is Rank.PONTOON

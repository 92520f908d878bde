"""Playing the hands: twist, buy, stick and split."""

from collections.abc import Generator

from sabot.core.cards import Cards
from sabot.core.messages import Message
from sabot.core.table.words import Action, Event, Events, event
from sabot.pontoon.hand import Rank, score, shown_hand
from sabot.pontoon.moves import STICK, TWIST, hand_offers
from sabot.pontoon.strategy.chart import totals_to_stick_on
from sabot.pontoon.table.showdown import settle_bust, show_hand
from sabot.pontoon.table.state import PontoonTable, TableHand


def player_offers(table: PontoonTable) -> list[Action]:
    """What the hand in turn may do."""
    hand, rules = table.in_turn(), table.rules
    to_buy = to_split = chips = table.chips[table.actor]
    if rules.banker_must_cover:
        to_split, to_buy = (table.covered(chips, odds) for odds in rules.longest_odds)
    return hand_offers(hand.cards, hand.stake, hand.draws, rules, table.hands_of(hand.seat), to_buy, to_split)


def next_hand(table: PontoonTable) -> Events:
    """End each hand that is over, and ask for the first that is not."""
    while (hand := table.in_turn()) is not table.banker_hand:
        scored = score(hand.cards)
        if not scored.is_over:
            assert hand.seat is not None
            table.enter("playing", [hand.seat])
            return
        hand.played = True
        if scored.rank is Rank.FIVE_CARD_TRICK:
            has_trick = Message("has_trick", name=table.name(hand.seat))
            yield event("stick", hand.seat, "five_card_trick", has_trick, hand=table.place_of(hand))
            continue
        yield show_hand(table, hand, "bust" if scored.rank is Rank.BUST else "pontoon")
        if scored.rank is Rank.BUST:
            yield settle_bust(table, hand)
    if table.live_hands():
        yield show_hand(table, table.banker_hand, "banker_shows")
    table.enter("banker" if table.live_hands() else "settling")


def banker_offers(table: PontoonTable) -> list[Action]:
    """A free banker may stick on anything."""
    return [TWIST, STICK] if score(table.banker_hand.cards).can_draw else [STICK]


def banker_turn(table: PontoonTable) -> Events:
    """Draw by rule, or ask a free banker until he sticks or his hand is over."""
    hand = table.banker_hand
    if table.rules.banker_is_bound:
        while table.rules.banker_twists(score(hand.cards)):
            before = shown_hand(hand.cards, "banker")
            cards = hand.take((yield from table.draw(1)), face_up=True)
            twists = Message("must_twist", name=table.name(hand.seat), hand=before, cards=cards)
            yield event("twist", hand.seat, "fixed_draw", twists, hand=table.place_of(hand), cards=cards)
    elif not hand.played and not score(hand.cards).is_over:
        assert hand.seat is not None
        table.enter("banker", [hand.seat])
        return
    table.enter("settling")


def twist(table: PontoonTable, action: Action) -> Events:
    """Take a card for nothing."""
    hand = table.in_turn()
    hand.draws = hand.draws.after_twist()
    seen = yield from _give_card(table, hand, table.rules.face_up != "none" or hand is table.banker_hand)
    did = Message("twists", cards=seen) if seen else Message("twists_unseen")
    yield table.acted(action, did, hand=table.place_of(hand), cards=seen)


def buy(table: PontoonTable, action: Action) -> Events:
    """Take a card, and add to the stake."""
    assert action.amount
    hand = table.in_turn()
    table.chips[table.actor] -= action.amount
    hand.draws = hand.draws.after_buy(action.amount)
    seen = yield from _give_card(table, hand, table.rules.face_up == "all")
    did = (
        Message("buys", cards=seen, amount=action.amount)
        if seen
        else Message("buys_unseen", amount=action.amount)
    )
    yield table.acted(action, did, hand=table.place_of(hand), cards=seen)


def stick(table: PontoonTable, action: Action) -> Events:
    """End the hand as it is."""
    hand = table.in_turn()
    hand.played = True
    yield table.acted(action, Message("sticks"), hand=table.place_of(hand))


def split(table: PontoonTable, action: Action) -> Events:
    """Make two hands of a pair, each with the first stake and a second card."""
    pair = table.in_turn()
    place = table.place_of(pair)
    table.chips[table.actor] -= pair.stake
    hands = [TableHand(pair.seat, (card,), (True,), pair.stake, split=True) for card in pair.cards]
    table.hands[place : place + 1] = hands
    yield table.acted(action, Message("splits", cards=pair.cards), hand=place, cards=pair.cards)
    seen: Cards = ()
    for hand in hands:
        seen += yield from _give_card(table, hand, table.rules.face_up == "all")
    yield event("deal", pair.seat, "cards_dealt", Message("split_hands_dealt"), hand=place, cards=seen)


def _give_card(table: PontoonTable, hand: TableHand, face_up: bool) -> Generator[Event, None, Cards]:
    return hand.take((yield from table.draw(1)), face_up)


def default(table: PontoonTable, offers: list[Action]) -> Action:
    """The least stake, or else the better of a twist and a stick for the hand's total and number of cards."""
    if len(free := [offer for offer in offers if offer.type in ("bet", "twist", "stick")]) == 1:
        return free[0]
    hand, (twist, stick) = table.in_turn(), free
    scored = score(hand.cards)
    if hand is table.banker_hand:
        return twist if table.rules.banker_twists(scored) else stick
    least_totals = table.sticks_from or totals_to_stick_on(table.rules)
    by_cards = least_totals[len(least_totals) // 2 :] if scored.soft else least_totals
    return twist if scored.total < by_cards[len(hand.cards) - 2] else stick

"""Playing the hands: twist, buy, stick and split."""

from collections.abc import Generator
from decimal import Decimal

from sabot.core.cards import Cards, rank, show
from sabot.core.money import plain
from sabot.core.table.words import Action, Event, Events, event
from sabot.pontoon.buying import Draws, buy_range
from sabot.pontoon.hand import Rank, score
from sabot.pontoon.rules import PontoonRules
from sabot.pontoon.showdown import collect, show_hand
from sabot.pontoon.table import PontoonTable, TableHand


def hand_offers(
    cards: Cards, stake: Decimal, draws: Draws, rules: PontoonRules, hands: int, chips: Decimal
) -> list[Action]:
    """What a player with that many hands and chips may do with an unfinished hand."""
    scored, offers = score(cards), []
    if scored.can_draw:
        offers.append(Action("twist"))
        if (limits := buy_range(stake, draws, rules)) and chips >= limits[0]:
            offers.append(Action("buy", min=limits[0], max=min(limits[1], chips)))
    if scored.can_stick:
        offers.append(Action("stick"))
    is_pair = len(cards) == 2 and rank(cards[0]) == rank(cards[1])
    if is_pair and chips >= stake and hands != rules.max_hands:
        offers.append(Action("split"))
    return offers


def player_offers(table: PontoonTable) -> list[Action]:
    hand, chips = table.in_turn(), table.chips[table.actor]
    return hand_offers(hand.cards, hand.stake, hand.draws, table.rules, table.hands_of(hand.seat), chips)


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
            yield event(
                "stick", hand.seat, "five_card_trick", f"{table.name(hand.seat)} has a five-card trick."
            )
            continue
        yield show_hand(table, hand, "bust" if scored.rank is Rank.BUST else "pontoon")
        if scored.rank is Rank.BUST:
            yield collect(table, hand)
    if table.live_hands():
        yield show_hand(table, table.banker_hand, "banker_shows")
    table.enter("banker" if table.live_hands() else "settling")


def banker_offers(table: PontoonTable) -> list[Action]:
    return (
        [Action("twist"), Action("stick")] if score(table.banker_hand.cards).can_draw else [Action("stick")]
    )


def banker_turn(table: PontoonTable) -> Events:
    hand = table.banker_hand
    if table.rules.banker_is_bound:
        while table.rules.banker_twists(before := score(hand.cards)):
            cards = hand.take((yield from table.draw(1)), face_up=True)
            text = f"{table.name(hand.seat)} must twist on {before}, and takes {show(cards)}."
            yield event("twist", hand.seat, "fixed_draw", text, cards=cards)
    elif hand.seat is not None and not hand.played and not score(hand.cards).is_over:
        table.enter("banker", [hand.seat])
        return
    table.enter("settling")


def twist(table: PontoonTable, action: Action) -> Events:
    hand = table.in_turn()
    hand.draws = hand.draws.after_twist()
    seen = yield from _give_card(table, hand, table.rules.face_up != "none" or hand is table.banker_hand)
    yield table.acted(action, f"twists {show(seen) or 'a card, face down'}", seen)


def buy(table: PontoonTable, action: Action) -> Events:
    assert action.amount
    hand = table.in_turn()
    table.chips[table.actor] -= action.amount
    hand.draws = hand.draws.after_buy(action.amount)
    seen = yield from _give_card(table, hand, table.rules.face_up == "all")
    yield table.acted(action, f"buys {show(seen) or 'a card'} for {plain(action.amount)}", seen)


def stick(table: PontoonTable, action: Action) -> Events:
    table.in_turn().played = True
    yield table.acted(action, "sticks")


def split(table: PontoonTable, action: Action) -> Events:
    pair = table.in_turn()
    place = table.hands.index(pair)
    table.chips[table.actor] -= pair.stake
    hands = [TableHand(pair.seat, (card,), (True,), pair.stake, split=True) for card in pair.cards]
    table.hands[place : place + 1] = hands
    yield table.acted(action, f"splits {show(pair.cards)}", pair.cards)
    seen: Cards = ()
    for hand in hands:
        seen += yield from _give_card(table, hand, table.rules.face_up == "all")
    yield event("deal", pair.seat, "cards_dealt", "Each of the two hands gets a second card.", cards=seen)


def _give_card(table: PontoonTable, hand: TableHand, face_up: bool) -> Generator[Event, None, Cards]:
    return hand.take((yield from table.draw(1)), face_up)

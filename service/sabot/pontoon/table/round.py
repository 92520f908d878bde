"""Starting a round of pontoon: the cut for the bank, the stakes and the deal."""

from sabot.core.cards import RANKS, rank
from sabot.core.errors import invalid
from sabot.core.messages import Message
from sabot.core.table.words import Action, Events, event
from sabot.pontoon.hand import Rank, score
from sabot.pontoon.strategy.chart import totals_to_stick_on
from sabot.pontoon.table.state import PontoonTable, TableHand

_LOW_TO_HIGH = RANKS[1:] + RANKS[0]


def begin(table: PontoonTable, banker: int | None) -> Events:
    """Find the first banker: the house, the seat that was named, or the highest cut."""
    house = table.rules.banker == "house"
    if house and banker is not None:
        raise invalid(Message("house_banks"), "/banker")
    if not house and len(table.names) < 2:
        raise invalid(Message("two_seats_needed"), "/seats")
    table.banker = banker
    cutting = not house and banker is None and len(table.playing_from(0)) > 1
    if cutting:
        yield from _cut_for_bank(table)
    if cutting or table.rules.shuffle == "each_round":
        yield from gather_cards(table)
    table.enter("starting")


def gather_cards(table: PontoonTable) -> Events:
    """Shuffle the dealt cards back in. A stack is dealt to its last card."""
    if table.shoe.position and not table.shoe.stack:
        yield table.shuffle()


def start_round(table: PontoonTable) -> Events:
    """Give each seat with chips a hand, and ask for the stakes."""
    banker = None if table.rules.banker == "house" else next_banker(table, table.banker or 0)
    players = [seat for seat in table.playing_from(banker or 0) if seat != banker]
    seats = players[: _players_covered(table, banker, len(players))]
    if not seats:
        yield table.close("cannot_cover", Message("nobody_can_cover")) if players else table.close()
        return
    if banker != table.banker:
        table.banker = banker
        yield event("bank", banker, "next_seat_banks", Message("next_seat_banks", name=table.name(banker)))
    for seat in players[len(seats) :]:
        yield event("bank", seat, "cannot_cover", Message("left_out_of_round", name=table.name(seat)))
    table.hands, table.banker_hand = [TableHand(seat) for seat in seats], TableHand(table.banker)
    table.sticks_from = table.sticks_from or totals_to_stick_on(table.rules)
    if table.rules.stakes_placed == "after_first_card":
        yield from _deal_one_each(table)
    table.enter("staking", seats)


def next_banker(table: PontoonTable, first: int) -> int | None:
    """The first seat from there that plays, passing over one that could cover fewer players than another."""
    seats = table.playing_from(first)
    return max(seats, key=lambda seat: _players_covered(table, seat, len(seats) - 1), default=None)


def _players_covered(table: PontoonTable, banker: int | None, players: int) -> int:
    if banker is None or not table.rules.banker_must_cover:
        return players
    return min(players, int(table.chips[banker] // (table.rules.min_stake * table.rules.longest_odds[0])))


def staking_offers(table: PontoonTable) -> list[Action]:
    """Every player must stake, unless he has gone before seeing a card."""
    if table.actor in table.away and not table.in_turn().cards:
        return []
    rules = table.rules
    least, most = rules.min_stake, rules.capped(table.chips[table.actor])
    if rules.banker_must_cover:
        most = least + table.covered(most - least, rules.longest_odds[0])
    return [Action("bet", min=least, max=most)]


def bet(table: PontoonTable, action: Action) -> Events:
    """Put up the first stake."""
    assert action.amount
    table.chips[table.actor] -= action.amount
    hand = table.in_turn()
    hand.stake = action.amount
    place = table.place_of(hand) if hand.cards else None
    yield table.acted(action, Message("stakes", amount=action.amount), hand=place)


def finish_deal(table: PontoonTable) -> Events:
    """Bring each hand to two cards. A banker's pontoon ends the round at once."""
    table.hands = [hand for hand in table.hands if hand.stake]
    while len(table.banker_hand.cards) < 2:
        yield from _deal_one_each(table)
    table.enter("settling" if score(table.banker_hand.cards).rank is Rank.PONTOON else "playing")


def _deal_one_each(table: PontoonTable) -> Events:
    *cards, last = yield from table.draw(len(table.hands) + 1)
    for hand, card in zip(table.hands, cards, strict=True):
        hand.take((card,), table.rules.face_up == "all")
    table.banker_hand.take((last,), face_up=False)
    seen = tuple(cards) if table.rules.face_up == "all" else ()
    yield event("deal", None, "cards_dealt", Message("one_card_each"), cards=seen)


def _cut_for_bank(table: PontoonTable) -> Events:
    """Aces are high, and equals cut again."""
    seats = table.playing_from(0)
    while len(seats) > 1:
        cards = yield from table.draw(len(seats))
        for seat, card in zip(seats, cards, strict=True):
            cuts = Message("cuts", name=table.name(seat), cards=(card,))
            yield event("cut", seat, "card_cut", cuts, cards=(card,))
        highest = max(map(rank, cards), key=_LOW_TO_HIGH.index)
        seats = [seat for seat, card in zip(seats, cards, strict=True) if rank(card) == highest]
    table.banker = seats[0]
    yield event("bank", table.banker, "highest_card", Message("cut_highest", name=table.name(table.banker)))

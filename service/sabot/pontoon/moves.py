"""What a hand may do next, and what it may buy a card for."""

from decimal import Decimal

from msgspec import Struct

from sabot.core.cards import Cards, rank
from sabot.core.errors import RuleError
from sabot.core.messages import Message
from sabot.core.money import SMALLEST_AMOUNT, ZERO
from sabot.core.table.words import Action
from sabot.pontoon.hand import score
from sabot.pontoon.rules import PontoonRules

TWIST, STICK = Action("twist"), Action("stick")


class Draws(Struct, frozen=True, forbid_unknown_fields=True):
    """How a hand came by its cards after the first two."""

    buys: tuple[Decimal, ...] = ()
    twisted: bool = False

    @property
    def bought(self) -> Decimal:
        """What all the buys added to the stake."""
        return sum(self.buys, ZERO)

    def after_buy(self, amount: Decimal) -> Draws:
        """These draws, and then a card bought for that much."""
        return Draws((*self.buys, amount), self.twisted)

    def after_twist(self) -> Draws:
        """These draws, and then a free card."""
        return Draws(self.buys, twisted=True)


def hand_offers(
    cards: Cards,
    stake: Decimal,
    draws: Draws,
    rules: PontoonRules,
    hands: int,
    to_buy: Decimal,
    to_split: Decimal,
) -> list[Action]:
    """What may be done with an unfinished hand.

    `hands` is how many its player has. `to_buy` and `to_split` are the most that he can add for each move.
    """
    scored, offers = score(cards), []
    if scored.can_draw:
        offers.append(TWIST)
        if (limits := buy_range(stake, draws, rules)) and to_buy >= limits[0]:
            offers.append(Action("buy", min=limits[0], max=min(limits[1], to_buy)))
    if scored.can_stick:
        offers.append(STICK)
    is_pair = len(cards) == 2 and rank(cards[0]) == rank(cards[1])
    if is_pair and to_split >= stake and hands != rules.max_hands:
        offers.append(Action("split"))
    return offers


def buy_range(stake: Decimal, draws: Draws, rules: PontoonRules) -> tuple[Decimal, ...]:
    """The least and the most that the next buy may add; empty if the hand may not buy."""
    if len(draws.buys) >= rules.max_buys or (draws.twisted and not rules.buy_after_twist):
        return ()
    return stake * rules.buy_min, draws.buys[-1] if draws.buys else stake * rules.buy_max


def draws_behind(
    drawn: int, stake: Decimal, bought: Decimal, rules: PontoonRules, twisted: bool = False
) -> Draws:
    """A way to have bought that much in `drawn` cards: as many buys as can be, as even as can be."""
    least, most = stake * rules.buy_min, stake * rules.buy_max
    for count in range(min(drawn - twisted, rules.max_buys), -1, -1):
        if count * least <= bought <= count * most:
            later = [bought // (count * SMALLEST_AMOUNT) * SMALLEST_AMOUNT for _ in range(1, count)]
            return Draws((bought - sum(later), *later) if count else (), twisted=count < drawn)
    detail = Message("cannot_have_bought", bought=bought, least=least, most=most, buys=rules.max_buys)
    raise RuleError("illegal_hand", detail, "/bought")

"""What a hand may buy its next card for."""

from decimal import Decimal

from msgspec import Struct

from sabot.core.errors import RuleError
from sabot.core.money import SMALLEST_AMOUNT, ZERO, plain
from sabot.pontoon.rules import PontoonRules


class Draws(Struct, frozen=True, forbid_unknown_fields=True):
    """How a hand came by its cards after the first two."""

    buys: tuple[Decimal, ...] = ()
    twisted: bool = False

    @property
    def bought(self) -> Decimal:
        return sum(self.buys, ZERO)

    def after_buy(self, amount: Decimal) -> "Draws":
        return Draws((*self.buys, amount), self.twisted)

    def after_twist(self) -> "Draws":
        return Draws(self.buys, twisted=True)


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
    adds = plain(least) + (f" to {plain(most)}" if most > least else "")
    detail = (
        f"{plain(bought)} cannot have been bought with {drawn} cards drawn: on a first stake of "
        f"{plain(stake)} a buy adds {adds}, and max_buys is {rules.max_buys}."
    )
    raise RuleError("illegal_hand", detail, "/bought")

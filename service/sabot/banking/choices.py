"""Who must draw, who must stand and who may choose."""

from collections.abc import Collection, Mapping
from typing import Literal

from sabot.baccarat.hand import is_natural, total
from sabot.baccarat.steps import wrong_length
from sabot.baccarat.tableau import banker_draws, player_draws, third_value
from sabot.banking.rules import BankRules, Place
from sabot.core.cards import Cards
from sabot.core.messages import Message

Choice = Literal["draw", "stand"]
Options = tuple[Choice, ...]
Hands = Mapping[Place, Cards]

DRAW: Options = ("draw",)
STAND: Options = ("stand",)
EITHER = DRAW + STAND
PUNTER_CHOOSES_ON = 5
# Where a banker who is bound by the tableau still chooses: his total, and the punter's third card.
_BANKER_CHOOSES_ON = {(3, 9), (5, 4)}


def punter_options(points: int, staked: bool = True) -> Options:
    """What a punters' hand may do. One with no stake on it has nobody to choose for it."""
    if points == PUNTER_CHOOSES_ON and staked:
        return EITHER
    return DRAW if player_draws(points) else STAND


def banker_options(points: int, third: int | None, free: bool) -> Options:
    """What the banker may do against that third card; None if the punter stood."""
    if free or (points, third) in _BANKER_CHOOSES_ON:
        return EITHER
    return DRAW if banker_draws(points, third) else STAND


def has_natural(cards: Cards) -> bool:
    """Whether the first two cards make 8 or 9."""
    return is_natural(total(cards[:2]))


def to_play(hands: Hands, rules: BankRules) -> list[Place]:
    """The hands that naturals leave to draw or stand, in order."""
    sides = [side for side in rules.sides if not has_natural(hands[side])]
    return [*sides, Place.BANKER] if sides and not has_natural(hands[Place.BANKER]) else []


def options(role: Place, hands: Hands, staked: Collection[Place], rules: BankRules) -> Options:
    """What a hand may do, given the others and the sides that have a stake."""
    points = total(hands[role][:2])
    if role is Place.BANKER:
        return banker_options(points, third_value(hands[rules.sides[0]]), rules.banker_is_free)
    return punter_options(points, role in staked)


def choice_of(hand: Place, cards: Cards, allowed: Options) -> Message:
    """What a hand has, and what it may do."""
    facts = {"hand": hand, "total": total(cards[:2]), "cards": cards[:2]}
    if allowed == EITHER:
        return Message("may_draw_or_stand", **facts)
    return Message("must_draw", **facts) if allowed == DRAW else Message("must_stand", **facts)


def check_hand(role: Place, hands: Hands, staked: Collection[Place], rules: BankRules) -> None:
    """Refuse a hand that cannot have ended as it has."""
    cards, plays = hands[role], role in to_play(hands, rules)
    allowed = options(role, hands, staked, rules) if plays else STAND
    if allowed != EITHER and len(cards) != (length := 3 if allowed == DRAW else 2):
        raise wrong_length(
            role, cards, length, choice_of(role, cards, allowed) if plays else Message("natural_ended_play")
        )

"""House rules for pontoon, and their presets."""

from decimal import Decimal
from typing import Annotated, Literal

from msgspec.structs import replace

from sabot.core.money import ONE
from sabot.core.table.state import TableRules
from sabot.core.wording import doc
from sabot.pontoon.hand import Score

MAX_SEATS = 8

BankHolder = Literal["rotates", "pontoon", "house"]
StakesPlaced = Literal["after_first_card", "before_cards"]
FaceUp = Literal["none", "twisted", "all"]
BankerDraw = Literal["free", "fixed"]
BonusOn = Literal["first_stake", "whole_stake"]
Shuffle = Literal["each_round", "after_pontoon"]


class PontoonRules(TableRules, frozen=True):
    """A house's rules for pontoon."""

    two_decks_from_seats: Annotated[int | None, doc("A table of this many seats uses two decks, not one.")]
    banker: Annotated[BankHolder, doc("Moves on each round, goes to a winning pontoon, or is the house.")]
    stakes_placed: Annotated[StakesPlaced, doc("When players stake.")]
    buy_min: Annotated[int, doc("The least that a buy adds, in first stakes.")]
    buy_max: Annotated[int, doc("The most. A later buy is never more than the last.")]
    max_buys: Annotated[int, doc("How often one hand may buy.")]
    buy_after_twist: Annotated[bool, doc("Whether a hand that has twisted may buy.")]
    face_up: Annotated[FaceUp, doc("Players' cards that all see, besides splits, pontoons and busts.")]
    banker_draw: Annotated[BankerDraw, doc("Whether a seat that banks chooses, or draws by rule.")]
    banker_sticks_on: Annotated[int, doc("His rule if fixed; if free, what advice and strategy assume.")]
    banker_twists_soft: Annotated[bool, doc("Whether he twists on that total when it is soft.")]
    bonus_on: Annotated[BonusOn, doc("What a pontoon or trick wins twice; the rest wins 1 to 1.")]
    banker_bonus_collects: Annotated[int, doc("How many times the stakes a banker's pontoon or trick takes.")]
    max_hands: Annotated[int | None, doc("The most hands that a seat may split to; null for no limit.")]
    shuffle: Annotated[Shuffle, doc("When the cards are shuffled.")]

    def decks_for(self, seats: int) -> int:
        crowded = self.two_decks_from_seats is not None and seats >= self.two_decks_from_seats
        return max(self.decks, 2) if crowded else self.decks

    @property
    def banker_is_bound(self) -> bool:
        """Whether the banker draws by rule. The house has no seat to ask, so it always does."""
        return self.banker_draw == "fixed" or self.banker == "house"

    def banker_twists(self, hand: Score) -> bool:
        return hand.can_draw and hand.total < self.banker_sticks_on + (hand.soft and self.banker_twists_soft)

    @property
    def banker_policy(self) -> str:
        soft = f", but twists on a soft {self.banker_sticks_on}" if self.banker_twists_soft else ""
        does = "must stick" if self.banker_is_bound else "draws freely, and is assumed to stick"
        return f"The banker {does} on {self.banker_sticks_on} or more{soft}."


HOME = PontoonRules(
    min_stake=ONE,
    max_stake=Decimal(100),
    unit=Decimal("0.01"),
    decks=1,
    two_decks_from_seats=None,
    banker="rotates",
    stakes_placed="after_first_card",
    buy_min=2,
    buy_max=2,
    max_buys=3,
    buy_after_twist=True,
    face_up="none",
    banker_draw="free",
    banker_sticks_on=17,
    banker_twists_soft=False,
    bonus_on="first_stake",
    banker_bonus_collects=1,
    max_hands=None,
    shuffle="each_round",
)
PRESETS = {
    "home": HOME,
    "british": replace(
        HOME,
        two_decks_from_seats=MAX_SEATS,
        banker="pontoon",
        buy_min=1,
        buy_after_twist=False,
        face_up="twisted",
        bonus_on="whole_stake",
        banker_bonus_collects=2,
        shuffle="after_pontoon",
    ),
    "casino": replace(
        HOME,
        decks=8,
        banker="house",
        stakes_placed="before_cards",
        buy_min=1,
        buy_max=1,
        max_buys=1,
        face_up="all",
        banker_draw="fixed",
        banker_twists_soft=True,
        bonus_on="whole_stake",
        max_hands=3,
    ),
}

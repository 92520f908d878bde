"""House rules for pontoon, and their presets."""

from decimal import Decimal
from typing import Annotated, Any, Literal, Self

from sabot.core.descriptions import rule
from sabot.core.errors import invalid
from sabot.core.messages import Message
from sabot.core.table.rules import TableRules
from sabot.pontoon.hand import TWENTY_ONE, Score

MAX_SEATS = 8

_ODDS = {"least": Decimal(1), "most": Decimal(100), "decimals": 4}


class PontoonRules(TableRules, frozen=True):
    """A house's rules for pontoon."""

    two_decks_from_seats: Annotated[
        int | None,
        rule(
            "A table of this many seats uses two decks, not one. Null, or stating `decks`, turns that off.",
            least=1,
            most=MAX_SEATS,
        ),
    ] = None
    banker: Annotated[
        Literal["rotates", "pontoon", "house"],
        rule("The bank moves on each round, goes to a winning pontoon, or stays with the house."),
    ] = "rotates"
    stakes_placed: Annotated[Literal["after_first_card", "before_cards"], rule("When the players stake.")] = (
        "after_first_card"
    )
    buy_min: Annotated[int, rule("The least that a buy adds, in first stakes.", least=1, most=10)] = 2
    buy_max: Annotated[int, rule("The most that a first buy adds, in first stakes.", least=1, most=10)] = 2
    max_buys: Annotated[int, rule("How often one hand may buy.", least=0, most=3)] = 3
    buy_after_twist: Annotated[bool, rule("Whether a hand that has twisted may buy.")] = True
    face_up: Annotated[
        Literal["none", "twisted", "all"],
        rule("Players' cards that all see, besides splits, pontoons and busts."),
    ] = "none"
    banker_draw: Annotated[
        Literal["free", "fixed"], rule("Whether a seat that banks chooses, or draws by rule.")
    ] = "free"
    banker_sticks_on: Annotated[
        int,
        rule(
            "The least total that the banker sticks on. Advice assumes it of a banker who chooses.",
            least=12,
            most=TWENTY_ONE,
        ),
    ] = 17
    banker_twists_soft: Annotated[bool, rule("Whether the banker twists on a soft `banker_sticks_on`.")] = (
        False
    )
    ties: Annotated[
        Literal["banker", "push"], rule("Whether the banker wins ties, or the stake goes back.")
    ] = "banker"
    pontoon_pays: Annotated[Decimal, rule("What a winning pontoon wins on 1.", **_ODDS)] = Decimal(2)
    trick_pays: Annotated[Decimal, rule("What a winning five-card trick wins on 1.", **_ODDS)] = Decimal(2)
    banker_must_cover: Annotated[
        bool, rule("Whether stakes, buys and splits are capped at what a seat that banks could pay.")
    ] = False
    bonus_on: Annotated[
        Literal["first_stake", "whole_stake"],
        rule("What a pontoon or trick wins its odds on; the rest wins 1 to 1."),
    ] = "first_stake"
    banker_bonus_collects: Annotated[
        int, rule("How many times the stakes a banker's pontoon or trick takes.", least=1, most=3)
    ] = 1
    max_hands: Annotated[
        int | None,
        rule("The most hands that a seat may split to. Null or 64 sets no limit.", least=1, most=64),
    ] = None
    shuffle: Annotated[Literal["each_round", "after_pontoon"], rule("When the cards are shuffled.")] = (
        "each_round"
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.buy_min > self.buy_max:
            raise invalid(Message("least_above_most", most=self.buy_max), "/buy_min")

    def changed(self, **changes: Any) -> Self:
        """A stated number of decks holds for any number of seats, unless that is stated too."""
        if "decks" in changes:
            changes.setdefault("two_decks_from_seats", None)
        return super().changed(**changes)

    def decks_for(self, seats: int) -> int:
        crowded = self.two_decks_from_seats is not None and seats >= self.two_decks_from_seats
        return max(self.decks, 2) if crowded else self.decks

    @property
    def banker_is_bound(self) -> bool:
        """Whether the banker draws by rule. The house has no seat to ask, so it always does."""
        return self.banker_draw == "fixed" or self.banker == "house"

    @property
    def longest_odds(self) -> tuple[Decimal, Decimal]:
        """The most that any hand can win on 1 of its first stake, and on 1 of what it bought."""
        # A pontoon has bought nothing, so only a trick wins odds on what was bought.
        on_bought = self.trick_pays if self.bonus_on == "whole_stake" else Decimal(1)
        return max(self.pontoon_pays, self.trick_pays), on_bought

    def banker_twists(self, hand: Score) -> bool:
        """Whether the banker's policy takes another card."""
        sticks_on = self.banker_sticks_on + (1 if hand.soft and self.banker_twists_soft else 0)
        return hand.can_draw and hand.total < sticks_on

    @property
    def banker_policy(self) -> Message:
        """The banker's policy, in words."""
        total = self.banker_sticks_on
        policy = (
            Message("banker_must_stick", total=total)
            if self.banker_is_bound
            else Message("banker_may_stick", total=total)
        )
        return policy + Message("banker_twists_soft", total=total) if self.banker_twists_soft else policy


HOME = PontoonRules(max_stake=Decimal(100), decks=1)
PRESETS = {
    "home": HOME,
    "british": HOME.changed(
        two_decks_from_seats=MAX_SEATS,
        banker="pontoon",
        buy_min=1,
        buy_after_twist=False,
        face_up="twisted",
        bonus_on="whole_stake",
        banker_bonus_collects=2,
        shuffle="after_pontoon",
    ),
    "casino": HOME.changed(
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

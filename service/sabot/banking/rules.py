"""House rules for chemin de fer and banque, and their presets."""

from decimal import Decimal
from enum import StrEnum, auto
from typing import Annotated, ClassVar, Literal

from sabot.baccarat.rules import COMMISSION_BOUNDS
from sabot.core.descriptions import rule
from sabot.core.money import ZERO
from sabot.core.table.rules import TableRules


class Place(StrEnum):
    """A hand, or what a stake is on. In banque, a stake on `cheval` is half on each side."""

    PLAYER = auto()
    BANKER = auto()
    RIGHT = auto()
    LEFT = auto()
    CHEVAL = auto()

    @property
    def sides(self) -> tuple[Place, ...]:
        """The hands that a stake here is on."""
        return (Place.RIGHT, Place.LEFT) if self is Place.CHEVAL else (self,)


class BankRules(TableRules, frozen=True):
    """What both games have. Each game says how it differs."""

    commission: Annotated[
        Decimal, rule("The house's share of the banker's gain on a coup.", **COMMISSION_BOUNDS)
    ] = ZERO
    second_staking: Annotated[
        bool, rule("Whether the seats are asked once more while the bank is not covered.")
    ] = False

    sides: ClassVar[tuple[Place, ...]]  # the punters' hands
    stakes_on: ClassVar[tuple[Place | None, ...]]  # where a stake may go; None if there is no choice
    ties_stay_down: ClassVar[bool]  # whether the stakes of a tied coup stand for the next
    reshuffle_below: ClassVar[int]  # the fewest cards that a coup may start with

    @property
    def banker_is_free(self) -> bool:
        """Whether the banker draws as he likes."""
        return True

    @property
    def auctioned(self) -> bool:
        """Whether the bank goes to the highest offer, and outlasts a loss."""
        return False

    @property
    def banco_by_sides(self) -> bool:
        """Whether banco is offered to the two sides by turns."""
        return False

    @property
    def dealing_order(self) -> tuple[Place, ...]:
        """Who gets each of a coup's first cards."""
        return (*self.sides, Place.BANKER) * 2


class CheminRules(BankRules, frozen=True):
    """A house's rules for chemin de fer."""

    banker_draw: Annotated[
        Literal["free", "tableau"],
        rule("How the banker draws. `tableau` leaves him a choice only on 3 against a 9 and 5 against a 4."),
    ] = "free"

    sides = (Place.PLAYER,)
    stakes_on = (None,)
    ties_stay_down = True
    reshuffle_below = 7

    @property
    def banker_is_free(self) -> bool:
        return self.banker_draw == "free"


class BanqueRules(BankRules, frozen=True):
    """A house's rules for baccarat banque."""

    bank_goes: Annotated[
        Literal["round", "auction"], rule("The bank goes round after a loss, or by auction for a whole shoe.")
    ] = "round"
    banco_order: Annotated[
        Literal["seats", "sides"], rule("Banco is offered in seat order, or to the two sides by turns.")
    ] = "seats"
    second_cards: Annotated[
        Literal["same_order", "reversed"],
        rule("The second cards follow the first, or come back the other way."),
    ] = "reversed"

    sides = (Place.RIGHT, Place.LEFT)
    stakes_on = (Place.RIGHT, Place.LEFT, Place.CHEVAL)
    ties_stay_down = False
    reshuffle_below = 9

    @property
    def auctioned(self) -> bool:
        return self.bank_goes == "auction"

    @property
    def banco_by_sides(self) -> bool:
        return self.banco_order == "sides"

    @property
    def dealing_order(self) -> tuple[Place, ...]:
        first = (*self.sides, Place.BANKER)
        return first + (first[::-1] if self.second_cards == "reversed" else first)

    def increment(self, on: str | None) -> Decimal:
        return self.unit * 2 if on == Place.CHEVAL else self.unit


CHEMIN_PRESETS = {
    "classic": CheminRules(),
    "casino": CheminRules(commission=Decimal("0.05"), banker_draw="tableau"),
}
BANQUE_PRESETS = {
    "classic": BanqueRules(),
    "auction": BanqueRules(bank_goes="auction", banco_order="sides", second_cards="same_order"),
}

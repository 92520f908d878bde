"""The house rules that every table game has."""

from decimal import Decimal
from typing import Annotated, Any, Self

from sabot.core.cards import MAX_DECKS
from sabot.core.descriptions import rule
from sabot.core.errors import RuleError, invalid
from sabot.core.house_rules import HouseRules
from sabot.core.messages import Message
from sabot.core.money import ONE, exact, round_to
from sabot.core.shoe.state import DEFAULT_DECKS


class TableRules(HouseRules, frozen=True):
    """The limits on stakes, and the size of the shoe."""

    min_stake: Annotated[Decimal, rule("The least stake, and the least bank. A seat with less sits out.")] = (
        ONE
    )
    max_stake: Annotated[Decimal | None, rule("The largest stake; null for no limit.")] = None
    unit: Annotated[Decimal, rule("Every amount is a multiple of this.")] = Decimal("0.01")
    decks: Annotated[int, rule("How many decks are in play.", least=1, most=MAX_DECKS)] = DEFAULT_DECKS

    def __post_init__(self) -> None:
        self.check_units(self.min_stake, "/min_stake")
        self.check_units(self.max_stake or self.unit, "/max_stake")
        if self.capped(self.min_stake) < self.min_stake:
            raise invalid(Message("least_above_most", most=self.max_stake), "/min_stake")

    @exact
    def changed(self, **changes: Any) -> Self:
        """The limits follow a new unit, unless they are changed too."""
        if unit := changes.get("unit"):
            changes.setdefault("min_stake", round_to(self.min_stake, unit, "up"))
            changes.setdefault("max_stake", self.max_stake and round_to(self.max_stake, unit, "up"))
        return super().changed(**changes)

    def decks_for(self, seats: int) -> int:
        """How many decks a table of that many seats uses."""
        return self.decks

    def increment(self, on: str | None) -> Decimal:
        """What a stake in that place must be a multiple of."""
        return self.unit

    def capped(self, amount: Decimal) -> Decimal:
        """As much of an amount as may be staked."""
        return amount if self.max_stake is None else min(amount, self.max_stake)

    def check_units(self, amount: Decimal, pointer: str, on: str | None = None) -> None:
        """Refuse an amount that the table's chips cannot make."""
        if amount % self.increment(on):
            raise invalid(Message("not_a_multiple", amount=amount, step=self.increment(on)), pointer)

    def check_stake(self, stake: Decimal, pointer: str, on: str | None = None) -> None:
        """Refuse a stake that the table would not take."""
        self.check_units(stake, pointer, on)
        if stake < self.min_stake:
            raise RuleError(
                "limit_broken", Message("under_min_stake", stake=stake, least=self.min_stake), pointer
            )
        if stake > (most := self.capped(stake)):
            raise RuleError("limit_broken", Message("over_max_stake", stake=stake, most=most), pointer)

"""What every table has: seats, chips, a shoe and a turn."""

from collections.abc import Generator, Iterable
from decimal import Decimal
from typing import Annotated

from msgspec import Struct

from sabot.core.cards import Cards
from sabot.core.errors import RuleError
from sabot.core.money import ZERO, plain
from sabot.core.shoe import Shoe
from sabot.core.table.words import Action, Event, Role, SeenHand, Stake, event
from sabot.core.wording import doc

CLOSED = "closed"


class TableRules(Struct, frozen=True, forbid_unknown_fields=True):
    min_stake: Annotated[Decimal, doc("The least stake, and the least bank. A seat with less sits out.")]
    max_stake: Annotated[Decimal | None, doc("The largest stake; null for no limit.")]
    unit: Annotated[Decimal, doc("Every amount is a multiple of this.")]
    decks: Annotated[int, doc("How many decks, unless the table is given a shuffled shoe.")]

    def decks_for(self, seats: int) -> int:
        return self.decks

    def step(self, on: Role | None) -> Decimal:
        """What a stake must be a multiple of."""
        return self.unit * 2 if on is Role.CHEVAL else self.unit

    def capped(self, amount: Decimal) -> Decimal:
        return amount if self.max_stake is None else min(amount, self.max_stake)

    def check_units(self, amount: Decimal, pointer: str, on: Role | None = None) -> None:
        if amount % self.step(on):
            detail = f"{plain(amount)} is not a multiple of {plain(self.step(on))}. See `unit` in the rules."
            raise RuleError("invalid_request", detail, pointer)

    def check_stake(self, stake: Decimal, pointer: str, on: Role | None = None) -> None:
        self.check_units(stake, pointer, on)
        if stake < self.min_stake:
            raise RuleError(
                "limit_broken", f"{plain(stake)} is under min_stake, {plain(self.min_stake)}.", pointer
            )
        if stake > (most := self.capped(stake)):
            raise RuleError("limit_broken", f"{plain(stake)} is over max_stake, {plain(most)}.", pointer)


class Table(Struct, kw_only=True, forbid_unknown_fields=True):
    """Tokens store these fields by name. Only the protocol changes a table, and only a copy of its own."""

    rules: TableRules
    shoe: Shoe
    names: list[str]
    chips: list[Decimal]
    house: Decimal = ZERO
    round: int = 1
    banker: int | None = None
    phase: str = CLOSED
    turn: int | None = None
    to_ask: list[int] = []

    def stakes(self) -> list[Stake]:
        raise NotImplementedError

    def hands_seen_by(self, seat: int | None) -> list[SeenHand]:
        """A seat's own hands, face up; or, for None, every hand as the public sees it."""
        raise NotImplementedError

    def cards_on_table(self) -> Cards:
        raise NotImplementedError

    @property
    def actor(self) -> int:
        assert self.turn is not None
        return self.turn

    def name(self, seat: int | None) -> str:
        return "The house" if seat is None else self.names[seat]

    def playing_from(self, first: int) -> list[int]:
        """The seats that can stake, in playing order."""
        count, least = len(self.chips), self.rules.min_stake
        return [seat % count for seat in range(first, first + count) if self.chips[seat % count] >= least]

    def enter(self, phase: str, to_ask: Iterable[int] = ()) -> None:
        self.phase, self.to_ask = phase, list(to_ask)

    def close(self) -> Event:
        self.enter(CLOSED)
        return event("close", None, "too_few_seats", "Too few seats have chips to go on.")

    def acted(self, action: Action, did: str, cards: Cards = ()) -> Event:
        text = f"{self.name(self.turn)} {did}."
        return event(
            action.type, self.turn, "seat_acted", text, on=action.on, amount=action.amount, cards=cards
        )

    def shuffle(self, on_table: Cards = ()) -> Event:
        self.shoe = self.shoe.reshuffled(on_table)
        less = ", less those on the table" if self.shoe.withheld else ""
        return event(
            "shuffle", None, "shoe_shuffled", f"The cards are shuffled{less}: nonce {self.shoe.nonce}."
        )

    def draw(self, count: int) -> Generator[Event, None, Cards]:
        """The next cards, going on from a new shuffle if the shoe runs out."""
        cards: Cards = ()
        while len(cards) < count:
            if not self.shoe.remaining:
                yield self.shuffle(self.cards_on_table() + cards)
            drawn, self.shoe = self.shoe.draw(min(count - len(cards), self.shoe.remaining))
            cards += drawn
        return cards

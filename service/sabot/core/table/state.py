"""What every table has: seats, chips, a shoe and a turn."""

from collections.abc import Generator, Iterable
from decimal import Decimal

from msgspec import Struct

from sabot.core.cards import Cards
from sabot.core.messages import Message
from sabot.core.money import ZERO
from sabot.core.shoe.state import Shoe
from sabot.core.table.rules import TableRules
from sabot.core.table.words import Action, Event, SeenHand, Stake, event

CLOSED = "closed"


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
    to_ask: list[int] = []  # the seats that this phase has yet to ask

    def stakes(self) -> list[Stake]:
        """All the chips on the table."""
        raise NotImplementedError

    def hands_seen_by(self, seat: int | None) -> list[SeenHand]:
        """A seat's own hands as it sees them; or, for None, every hand as the public sees it."""
        raise NotImplementedError

    def cards_on_table(self) -> Cards:
        """The cards that a shuffle in mid-round must leave out."""
        raise NotImplementedError

    @property
    def actor(self) -> int:
        """The seat to act, in code that runs only while there is one."""
        assert self.turn is not None
        return self.turn

    def name(self, seat: int | None) -> str | None:
        """A seat's name; None for the house."""
        return None if seat is None else self.names[seat]

    def playing_from(self, first: int) -> list[int]:
        """The seats that can stake, in playing order."""
        count, least = len(self.chips), self.rules.min_stake
        return [seat % count for seat in range(first, first + count) if self.chips[seat % count] >= least]

    def enter(self, phase: str, to_ask: Iterable[int] = ()) -> None:
        """Start a phase, which asks those seats in turn."""
        self.phase, self.to_ask = phase, list(to_ask)

    def close(self) -> Event:
        """End play for good."""
        self.enter(CLOSED)
        return event("close", None, "too_few_seats", Message("too_few_seats"))

    def acted(self, action: Action, did: Message, cards: Cards = ()) -> Event:
        """The event of an action by the seat to act. Its name is added to the facts of what it `did`."""
        did = Message(did.id, name=self.name(self.turn), **did.facts)
        return event(
            action.type, self.turn, "seat_acted", did, on=action.on, amount=action.amount, cards=cards
        )

    def shuffle(self, on_table: Cards = ()) -> Event:
        """Move on to the next shuffle of the same seeds."""
        self.shoe = self.shoe.reshuffled(on_table)
        shuffled = Message("shuffled", nonce=self.shoe.nonce)
        if self.shoe.withheld:
            shuffled = Message("shuffled_in_round", nonce=self.shoe.nonce)
        return event("shuffle", None, "shoe_shuffled", shuffled)

    def draw(self, count: int) -> Generator[Event, None, Cards]:
        """The next cards, as `cards = yield from table.draw(2)`.

        A shuffle on the way is yielded as an event.
        """
        cards: Cards = ()
        while len(cards) < count:
            if not self.shoe.remaining:
                yield self.shuffle(self.cards_on_table() + cards)
            drawn, self.shoe = self.shoe.draw(min(count - len(cards), self.shoe.remaining))
            cards += drawn
        return cards

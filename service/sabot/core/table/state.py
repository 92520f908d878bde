"""What every table has: seats, chips, a shoe and a turn."""

from collections.abc import Generator, Iterable
from decimal import Decimal
from typing import Literal

from msgspec import Struct

from sabot.core.cards import Card, Cards
from sabot.core.messages import Message
from sabot.core.money import ZERO
from sabot.core.shoe.state import Shoe
from sabot.core.table.rules import TableRules
from sabot.core.table.words import Action, Event, Events, SeenHand, Stake, TableReason, event

CLOSED = "closed"  # while too few seats can play
_TOO_FEW_SEATS = Message("too_few_seats")

# Why a seat does not play. One that is `pausing` or `leaving` is still in the present round.
Away = Literal["waiting", "pausing", "sitting_out", "leaving", "empty"]


class PastHand(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """A hand of the last round, as the table saw it."""

    seat: int | None
    role: str
    cards: tuple[Card | None, ...]
    total: int | None


class PastStake(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """A stake of the last round, and what it gained or lost."""

    seat: int
    on: str
    hand: int | None
    amount: Decimal
    net: Decimal


class PastRound(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """The last round to be settled."""

    number: int
    hands: list[PastHand]
    stakes: list[PastStake]
    left: tuple[int, ...] = ()  # the seats that have been given up since


class Table(Struct, kw_only=True, forbid_unknown_fields=True):
    """What every game's table holds. Tokens store these fields by name.

    A table is changed in place, so each call opens its own from the token.
    """

    rules: TableRules
    shoe: Shoe
    names: list[str]
    chips: list[Decimal]
    bought_in: Decimal
    cashed_out: Decimal = ZERO
    away: dict[int, Away] = {}  # by seat; the others are playing
    top_ups: dict[int, Decimal] = {}  # that wait for the round's end
    last_round: PastRound | None = None
    house: Decimal = ZERO
    round: int = 1
    banker: int | None = None
    phase: str = CLOSED
    turn: int | None = None
    to_ask: list[int] = []  # the seats that this phase has yet to ask

    def stakes(self) -> list[Stake]:
        """All the chips on the table."""
        raise NotImplementedError

    def public_hands(self) -> list[SeenHand]:
        """Every hand, as an onlooker sees it."""
        raise NotImplementedError

    def own_hands(self) -> list[SeenHand]:
        """Every hand, as the seat that holds it sees it."""
        raise NotImplementedError

    def cards_on_table(self) -> Cards:
        """The cards that a shuffle in mid-round must leave out."""
        raise NotImplementedError

    def is_in_play(self) -> bool:
        """Whether a round is under way, so that a change to the seats must wait for its end."""
        raise NotImplementedError

    def regroup(self) -> Events:
        """After the seats change between rounds, start again any phase that depended on who was there."""
        raise NotImplementedError

    def forget(self, seat: int) -> None:
        """Drop what a newcomer must not inherit from the last player in this seat."""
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
        """The seats that can stake, in playing order from seat `first`."""
        chips, least, away = self.chips, self.rules.min_stake, self.away
        first %= len(chips)
        order = (*range(first, len(chips)), *range(first))
        return [seat for seat in order if chips[seat] >= least and seat not in away]

    def enter(self, phase: str, to_ask: Iterable[int] = ()) -> None:
        """Start a phase, which asks those seats in turn."""
        self.phase, self.to_ask = phase, list(to_ask)

    def close(self, code: str = "too_few_seats", why: Message = _TOO_FEW_SEATS) -> Event:
        """Stop play until a change to the seats lets it go on."""
        self.enter(CLOSED)
        return event("close", None, code, why)

    def end_round(self, stakes: list[PastStake]) -> None:
        """Keep the showdown for anyone who comes late, and count the round."""
        hands = [PastHand(hand.seat, hand.role, hand.cards, hand.total) for hand in self.public_hands()]
        self.last_round, self.round = PastRound(self.round, hands, stakes), self.round + 1

    def acted(
        self, action: Action, did: Message, on: str | None = None, hand: int | None = None, cards: Cards = ()
    ) -> Event:
        """The event of an action by the seat to act. The seat's name is added to the facts of `did`."""
        reason = TableReason.of("seat_acted", Message(did.id, name=self.name(self.turn), **did.facts))
        return Event(action.type, self.turn, reason, on or action.on, hand, action.amount, cards=cards)

    def shuffle(self, on_table: Cards = ()) -> Event:
        """Move on to the next shuffle of the same seeds."""
        self.shoe = self.shoe.reshuffled(on_table)
        if self.shoe.withheld:
            shuffled = Message("shuffled_in_round", nonce=self.shoe.nonce)
        else:
            shuffled = Message("shuffled", nonce=self.shoe.nonce)
        return event("shuffle", None, "shoe_shuffled", shuffled, nonce=self.shoe.nonce)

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

"""The state of a chemin de fer or banque table."""

from decimal import Decimal

from msgspec import Struct

from sabot.baccarat.hand import total
from sabot.banking.choices import Hands
from sabot.banking.rules import BankRules, BanqueRules, CheminRules, Place
from sabot.core.cards import Cards
from sabot.core.messages import Message
from sabot.core.money import ZERO
from sabot.core.table.state import CLOSED, Table
from sabot.core.table.words import Events, SeenHand, Stake, event


class Punt(Struct, frozen=True, forbid_unknown_fields=True):
    """A punter's stake against the bank."""

    seat: int
    on: Place
    amount: Decimal


class HeldHand(Struct, forbid_unknown_fields=True):
    """A hand, and the seat that holds it. Only a third card is face up until it is `shown`."""

    seat: int
    cards: Cards
    shown: bool = False

    def in_public(self, role: Place, active: bool) -> SeenHand:
        """The hand as an onlooker sees it."""
        if self.shown:
            return SeenHand(self.seat, role, self.cards, total(self.cards), active)
        return SeenHand(self.seat, role, (None, None, *self.cards[2:]), None, active)


class BankTable(Table, kw_only=True):
    """A table at which one seat holds a bank and the others stake against it."""

    rules: BankRules
    bank: Decimal = ZERO
    next_banker: int = 0  # where the search for a banker starts
    price: Decimal = ZERO  # of a passed bank, or the highest offer at auction
    bidder: int | None = None
    banco: int | None = None  # who went banco on this coup
    banco_loser: int | None = None  # who did so on the last, and lost
    punts: list[Punt] = []
    due_to_hold: dict[Place, int] = {}  # the seat from which each side's holder is sought
    holders: dict[Place, int] = {}  # whose turn it is to hold each side's cards
    held: dict[Place, HeldHand] = {}
    to_play: list[Place] = []  # the hands that have yet to draw or stand
    asked_again: bool = False  # whether this coup has had its second staking

    @property
    def banker_seat(self) -> int:
        """The banker's seat, in code that runs only while there is one."""
        assert self.banker is not None
        return self.banker

    @property
    def hands(self) -> Hands:
        """Each hand's cards."""
        return {role: hand.cards for role, hand in self.held.items()}

    def punters(self) -> list[int]:
        """The seats that can stake against the bank, the nearest first."""
        return [seat for seat in self.playing_from(self.banker_seat + 1) if seat != self.banker]

    def has_enough_punters(self) -> bool:
        """Whether there is a seat for each side."""
        return len(self.punters()) >= len(self.rules.sides)

    def place_of(self, role: Place) -> int | None:
        """A hand's place among those on the table; None for `cheval`, which is two."""
        hands = (*self.rules.sides, Place.BANKER)
        return hands.index(role) if role in hands else None

    def is_in_play(self) -> bool:
        return self.phase in ("banco", "staking", "dealing", "drawing")

    def regroup(self) -> Events:
        seats = self.playing_from(0)
        chosen = {"opening": self.banker, "auction": self.bidder}  # the seat that is about to bank
        must_restart = self.phase in chosen and (
            len(seats) <= len(self.rules.sides) or chosen[self.phase] not in (None, *seats)
        )
        if must_restart and self.phase == "auction" and self.bidder is not None:
            yield event("bank", self.bidder, "offer_lapses", Message("offer_lapses"))
        if must_restart or self.phase == CLOSED:
            self.banker = None
            self.enter("vacant")

    def forget(self, seat: int) -> None:
        if any(hand.seat == seat for hand in self.held.values()) and not self.to_play:
            self.held = {}
        if self.banco_loser == seat:
            self.banco_loser = None

    def stakes(self) -> list[Stake]:
        punts = [Stake(punt.seat, punt.on, punt.amount) for punt in self.punts]
        return [Stake(self.banker_seat, Place.BANKER, self.bank), *punts] if self.bank else []

    def cards_on_table(self) -> Cards:
        return tuple(card for hand in self.held.values() for card in hand.cards)

    def public_hands(self) -> list[SeenHand]:
        active = self.to_play[:1]
        return [hand.in_public(role, role in active) for role, hand in self.held.items()]

    def own_hands(self) -> list[SeenHand]:
        active = self.to_play[:1]
        return [
            SeenHand(hand.seat, role, hand.cards, total(hand.cards), role in active)
            for role, hand in self.held.items()
        ]


class CheminTable(BankTable, kw_only=True):
    """A table of chemin de fer."""

    rules: CheminRules


class BanqueTable(BankTable, kw_only=True):
    """A table of baccarat banque."""

    rules: BanqueRules

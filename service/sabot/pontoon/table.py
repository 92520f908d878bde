"""The state of a pontoon table."""

from decimal import Decimal

from msgspec import Struct, field

from sabot.core.cards import Cards
from sabot.core.money import ZERO
from sabot.core.table.state import Table
from sabot.core.table.words import Role, SeenHand, Stake
from sabot.pontoon.buying import Draws
from sabot.pontoon.hand import score
from sabot.pontoon.rules import PontoonRules


class TableHand(Struct, omit_defaults=True, forbid_unknown_fields=True):
    seat: int | None
    cards: Cards = ()
    face_up: tuple[bool, ...] = ()
    stake: Decimal = ZERO
    draws: Draws = Draws()
    split: bool = False
    played: bool = False
    settled: bool = False

    @property
    def staked(self) -> Decimal:
        return self.stake + self.draws.bought

    def take(self, cards: Cards, face_up: bool) -> Cards:
        """Add cards, and give those that the table sees."""
        self.cards += cards
        self.face_up += (face_up,) * len(cards)
        return cards if face_up else ()

    def turn_up(self) -> Cards:
        self.face_up = (True,) * len(self.cards)
        return self.cards

    def seen(self, role: Role, by_holder: bool, active: bool) -> SeenHand:
        if by_holder or all(self.face_up):
            return SeenHand(self.seat, role, self.cards, score(self.cards).total, active)
        cards = tuple([card if up else None for card, up in zip(self.cards, self.face_up, strict=True)])
        return SeenHand(self.seat, role, cards, None, active)


class PontoonTable(Table, kw_only=True):
    rules: PontoonRules
    hands: list[TableHand] = []  # the players', in playing order
    banker_hand: TableHand = field(default_factory=lambda: TableHand(None))

    def in_turn(self) -> TableHand:
        """The hand to stake on or to play."""
        if self.phase == "staking":
            return next(hand for hand in self.hands if hand.seat == self.turn)
        return next((hand for hand in self.hands if not hand.played), self.banker_hand)

    def live_hands(self) -> list[TableHand]:
        return [hand for hand in self.hands if hand.stake and not hand.settled]

    def hands_of(self, seat: int | None) -> int:
        return sum(hand.seat == seat for hand in self.hands)

    def stakes(self) -> list[Stake]:
        return [
            Stake(hand.seat, Role.PLAYER, hand.staked) for hand in self.live_hands() if hand.seat is not None
        ]

    def cards_on_table(self) -> Cards:
        return tuple(card for hand in (*self.hands, self.banker_hand) for card in hand.cards)

    def hands_seen_by(self, seat: int | None) -> list[SeenHand]:
        active = None if self.turn is None else self.in_turn()
        hands = [hand.seen(Role.PLAYER, seat is not None, hand is active) for hand in self.hands]
        # The banker may not look at his own cards until he turns them up.
        hands.append(self.banker_hand.seen(Role.BANKER, by_holder=False, active=self.banker_hand is active))
        return [hand for hand in hands if hand.cards and seat in (None, hand.seat)]

    def pay(self, seat: int | None, amount: Decimal) -> Decimal:
        """Move chips to a seat or the house; or, if negative, from it. A seat pays no more than it has."""
        if seat is None:
            self.house += amount
            return amount
        amount = max(amount, -self.chips[seat])
        self.chips[seat] += amount
        return amount

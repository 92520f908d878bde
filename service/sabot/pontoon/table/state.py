"""The state of a pontoon table."""

from decimal import Decimal

from msgspec import Struct, field

from sabot.core.cards import Cards
from sabot.core.money import ZERO
from sabot.core.table.state import Table
from sabot.core.table.words import SeenHand, Stake
from sabot.pontoon.hand import score
from sabot.pontoon.moves import Draws
from sabot.pontoon.rules import PontoonRules


class TableHand(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A hand in play. `seat` is None for the house."""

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
        """The first stake, and all that was bought."""
        return self.stake + self.draws.bought

    def take(self, cards: Cards, face_up: bool) -> Cards:
        """Add cards, and give those that the table sees."""
        self.cards += cards
        self.face_up += (face_up,) * len(cards)
        return cards if face_up else ()

    def turn_up(self) -> Cards:
        """Show every card, and give them."""
        self.face_up = (True,) * len(self.cards)
        return self.cards

    def seen(self, role: str, by_holder: bool, active: bool) -> SeenHand:
        """The hand as its holder sees it, or as everybody else does."""
        if by_holder or all(self.face_up):
            return SeenHand(self.seat, role, self.cards, score(self.cards).total, active)
        cards = tuple([card if up else None for card, up in zip(self.cards, self.face_up, strict=True)])
        return SeenHand(self.seat, role, cards, None, active)


class PontoonTable(Table, kw_only=True):
    """A table of pontoon."""

    rules: PontoonRules
    hands: list[TableHand] = []  # the players', in playing order
    banker_hand: TableHand = field(default_factory=lambda: TableHand(None))

    def in_turn(self) -> TableHand:
        """The hand to stake on or to play."""
        if self.phase == "staking":
            return next((hand for hand in self.hands if hand.seat == self.turn), self.banker_hand)
        return next((hand for hand in self.hands if not hand.played), self.banker_hand)

    def live_hands(self) -> list[TableHand]:
        """The players' hands that have a stake still to be settled."""
        return [hand for hand in self.hands if hand.stake and not hand.settled]

    def hands_of(self, seat: int | None) -> int:
        """How many hands a seat has split to."""
        return sum(hand.seat == seat for hand in self.hands)

    def stakes(self) -> list[Stake]:
        return [
            Stake(hand.seat, "player", hand.staked) for hand in self.live_hands() if hand.seat is not None
        ]

    def cards_on_table(self) -> Cards:
        return tuple(card for hand in (*self.hands, self.banker_hand) for card in hand.cards)

    def hands_seen_by(self, seat: int | None) -> list[SeenHand]:
        is_public, banker_hand = seat is None, self.banker_hand
        active = self.in_turn() if self.turn is not None and (is_public or seat == self.turn) else None
        seen = []
        for hand in self.hands:
            if (is_public or hand.seat == seat) and hand.cards:
                seen.append(hand.seen("player", not is_public, hand is active))
        if (is_public or banker_hand.seat == seat) and banker_hand.cards:
            # The banker may not look at his own cards until he turns them up.
            seen.append(banker_hand.seen("banker", False, banker_hand is active))
        return seen

    def credit(self, seat: int | None, amount: Decimal) -> None:
        """Give chips to a seat, or for None to the house."""
        if seat is None:
            self.house += amount
        else:
            self.chips[seat] += amount

    def collect(self, seat: int | None, amount: Decimal) -> Decimal:
        """Take chips, and say how many. A seat pays no more than it has, and the house always pays."""
        paid = amount if seat is None else min(amount, self.chips[seat])
        self.credit(seat, -paid)
        return paid

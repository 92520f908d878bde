"""The state of a pontoon table."""

from decimal import Decimal

from msgspec import Struct, field

from sabot.core.cards import Cards
from sabot.core.money import ZERO
from sabot.core.table.state import CLOSED, Table
from sabot.core.table.words import Events, SeenHand, Stake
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
        return sum(self.draws.buys, self.stake)

    def take(self, cards: Cards, face_up: bool) -> Cards:
        """Add cards, and give those that the table sees."""
        self.cards += cards
        self.face_up += (face_up,) * len(cards)
        return cards if face_up else ()

    def turn_up(self) -> Cards:
        """Show every card, and give them."""
        self.face_up = (True,) * len(self.cards)
        return self.cards

    def in_public(self, role: str, active: bool) -> SeenHand:
        """The hand as an onlooker sees it."""
        if True not in self.face_up:
            return SeenHand(self.seat, role, (None,) * len(self.cards), None, active)
        if False not in self.face_up:
            return SeenHand(self.seat, role, self.cards, score(self.cards).total, active)
        cards = tuple(card if up else None for card, up in zip(self.cards, self.face_up, strict=True))
        return SeenHand(self.seat, role, cards, None, active)


class PontoonTable(Table, kw_only=True):
    """A table of pontoon."""

    rules: PontoonRules
    hands: list[TableHand] = []  # the players', in playing order
    banker_hand: TableHand = field(default_factory=lambda: TableHand(None))
    # The least total that a default sticks on, for two, three and four cards, hard and then soft.
    sticks_from: tuple[int, ...] = ()

    def in_turn(self) -> TableHand:
        """The hand to stake on or to play."""
        is_staking = self.phase == "staking"
        for hand in self.hands:
            if hand.seat == self.turn if is_staking else not hand.played:
                return hand
        return self.banker_hand

    def live_hands(self) -> list[TableHand]:
        """The players' hands that have a stake still to be settled."""
        return [hand for hand in self.hands if hand.stake and not hand.settled]

    def hands_of(self, seat: int | None) -> int:
        """How many hands a seat has split to."""
        return [hand.seat for hand in self.hands].count(seat)

    def place_of(self, hand: TableHand) -> int:
        """A hand's place among those on the table. The banker's is the last."""
        for place, each in enumerate(self.hands):
            if each is hand:  # two hands can be equal
                return place
        return len(self.hands)

    def covered(self, amount: Decimal, odds: Decimal) -> Decimal:
        """As much of a further stake as the banker could pay at these odds, if every hand won its most."""
        if self.banker is None:  # the house can cover anything
            return amount
        on_stake, on_bought = self.rules.longest_odds
        left = self.chips[self.banker]
        for hand in self.hands:
            if not hand.settled:  # one that is still to stake keeps room for the least
                left -= (hand.stake or self.rules.min_stake) * on_stake + hand.draws.bought * on_bought
        return min(amount, left // (odds * self.rules.unit) * self.rules.unit)

    def is_in_play(self) -> bool:
        if self.phase == "staking":
            return any(hand.cards or hand.stake for hand in self.hands)
        return self.phase not in ("starting", CLOSED)

    def regroup(self) -> Events:
        self.enter("starting")
        yield from ()

    def forget(self, seat: int) -> None:
        if not self.is_in_play():
            self.hands, self.banker_hand = [], TableHand(None)

    def stakes(self) -> list[Stake]:
        return [
            Stake(hand.seat, "player", hand.staked) for hand in self.live_hands() if hand.seat is not None
        ]

    def cards_on_table(self) -> Cards:
        return tuple(card for hand in (*self.hands, self.banker_hand) for card in hand.cards)

    def public_hands(self) -> list[SeenHand]:
        active = None if self.turn is None else self.in_turn()
        players = [hand.in_public("player", hand is active) for hand in self.hands if hand.cards]
        return players + self._bankers_hand(active)

    def own_hands(self) -> list[SeenHand]:
        active = None if self.turn is None else self.in_turn()
        players = [
            SeenHand(hand.seat, "player", hand.cards, score(hand.cards).total, hand is active)
            for hand in self.hands
            if hand.cards
        ]
        return players + self._bankers_hand(active)  # the banker may not look at his until he turns them up

    def _bankers_hand(self, active: TableHand | None) -> list[SeenHand]:
        hand = self.banker_hand
        return [hand.in_public("banker", hand is active)] if hand.cards else []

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

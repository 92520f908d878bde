"""Dealing punto banco from a shoe: the burn, the coups and the cut card."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from sabot.baccarat.coup import Coup
from sabot.baccarat.placing import Bet, check_suits, has_seats, placed
from sabot.baccarat.rules import Rules
from sabot.baccarat.settled_coups import Seats, Settlement, add_up, by_seat, settled_as
from sabot.baccarat.settlement import Totals
from sabot.core.cards import PIPS, Card
from sabot.core.counting import MOST_CARDS
from sabot.core.descriptions import doc
from sabot.core.errors import RuleError
from sabot.core.messages import Message
from sabot.core.money import exact
from sabot.core.shoe.state import Shoe, full_shoe


class PuntoBancoShoe(Shoe, frozen=True):
    """A shoe, with what its first deal of punto banco sets. Tokens store these fields by name."""

    burnt: tuple[int, int] = (0, 0)  # the positions, from and to, of the cards burnt unseen
    cut_card: int = 0
    coups: int = 0
    finished: bool = False

    def unseen(self) -> Counter[Card]:
        """The cards that nobody has seen: those to come, and those burnt face down."""
        seen = list(islice(self.order(), self.position))
        del seen[slice(*self.burnt)]
        cards = Counter(self.stack) if self.stack else full_shoe(self.decks)
        cards.subtract(Counter(seen))
        return cards

    def holds_coups(self, count: int) -> bool:
        """Whether the cards left make that many coups. A stack has no cut card, and ends when they do not."""
        if self.remaining >= count * MOST_CARDS:
            return True
        cards = self.undealt()
        return all(Coup.dealt(cards) for _ in range(count))

    @property
    def last_coup_next(self) -> bool:
        """Whether the next coup ends the shoe, as it does once the cut card is out."""
        return not self.finished and (self.remaining <= self.cut_card or not self.holds_coups(2))


class Burn(Struct, frozen=True):
    """The burn that starts a shoe."""

    shown: Annotated[Card | None, doc("The shoe's first card, turned face up; null under `burn_count`.")]
    count: Annotated[int, doc("How many more cards were burnt unseen.")]


class DealtCoup(Settlement, frozen=True, kw_only=True):
    """A coup from a shoe, settled."""

    number: Annotated[int, doc("The coup's place in the shoe, from 1.")]


class Deal(Struct, frozen=True):
    """Coups, and the shoe that they left."""

    shoe: PuntoBancoShoe
    burn: Burn | None
    coups: list[DealtCoup]
    totals: Totals
    seats: Seats


@exact
def deal(shoe: PuntoBancoShoe, bets: Sequence[Bet], rules: Rules, count: int) -> Deal:
    """Deal up to `count` coups, with the same bets on each."""
    cards, bets = shoe.undealt(), placed(bets, rules)
    burn = None
    if not shoe.coups and not shoe.stack:
        shoe, burn = _prepare(shoe, cards, rules)
    coups: list[DealtCoup] = []
    left, finished = shoe.remaining, shoe.finished
    while len(coups) < count and not finished and (coup := Coup.dealt(cards)):
        left, finished = left - coup.size, left <= shoe.cut_card
        for bet in bets if shoe.stack else ():  # a shuffled shoe's cards all have suits
            check_suits(rules.spots[bet.on], coup)
        coups.append(settled_as(DealtCoup, coup, bets, rules, number=shoe.coups + len(coups) + 1))
    if not coups:
        raise RuleError("shoe_finished", Message("shoe_finished"), "/shoe")
    shoe = replace(shoe, position=shoe.position + shoe.remaining - left, coups=shoe.coups + len(coups))
    shoe = replace(shoe, step=shoe.step + 1, finished=finished or not shoe.holds_coups(1))
    seats = by_seat(bet for coup in coups for bet in coup.bets) if has_seats(bets) else ()
    return Deal(shoe, burn, coups, add_up(coup.totals for coup in coups), seats)


def burn_cards(cards: Iterator[Card], rules: Rules) -> Burn | None:
    """Show the next card and take as many more as it has pips, or as the rules say. None if none is burnt."""
    if not rules.burn or rules.burn_count == 0:
        return None
    if rules.burn_count:
        return Burn(None, len(list(islice(cards, rules.burn_count))))
    shown = next(cards, None)
    return Burn(shown, len(list(islice(cards, PIPS[shown])))) if shown else None


def _prepare(shoe: PuntoBancoShoe, cards: Iterator[Card], rules: Rules) -> tuple[PuntoBancoShoe, Burn | None]:
    shoe = replace(shoe, cut_card=rules.cut_card)
    if not (burn := burn_cards(cards, rules)):
        return shoe, None
    start = shoe.position + bool(burn.shown)
    return replace(shoe, position=start + burn.count, burnt=(start, start + burn.count)), burn

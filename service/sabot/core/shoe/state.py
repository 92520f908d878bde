"""The shoe: its seeds, and how far it has been dealt."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from sabot.core.cards import DECK, Card, Cards
from sabot.core.errors import RuleError
from sabot.core.messages import Message
from sabot.core.shoe.shuffle import commit, new_seed, shuffled

DEFAULT_DECKS = 6


class Shoe(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Several decks, in an order that follows from the seeds. Tokens store these fields by name."""

    server_seed: str
    decks: int
    practice: bool = False
    client_seed: str = ""
    nonce: int = 1  # the number of the present shuffle
    stack: Cards = ()  # dealt in place of a shuffle
    withheld: Cards = ()  # on the table at the last shuffle, so not in the shoe
    position: int = 0
    step: int = 0  # how often it has changed, so that an app can refuse a replay

    @classmethod
    def open(cls, decks: int = DEFAULT_DECKS, server_seed: str | None = None, stack: Cards = ()) -> Self:
        """A new shoe. One whose order the caller chose is always marked as a practice shoe."""
        return cls(server_seed or new_seed(), decks, practice=bool(server_seed or stack), stack=stack)

    @property
    def commitment(self) -> str:
        """What is shown before play, so that the server cannot change its seed afterwards."""
        return commit(self.server_seed)

    @property
    def remaining(self) -> int:
        """How many cards are still to be dealt."""
        return (len(self.stack) or self.decks * len(DECK) - len(self.withheld)) - self.position

    def order(self) -> Iterator[Card]:
        """Every card of the present shuffle, or of the stack."""
        if self.stack:
            return iter(self.stack)
        return shuffled(self.server_seed, self.client_seed, self.nonce, self.decks)

    def undealt(self) -> Iterator[Card]:
        """The cards still to be dealt, in order."""
        if self.stack or self.withheld:
            return islice(_without(self.order(), self.withheld), self.position, None)
        return shuffled(self.server_seed, self.client_seed, self.nonce, self.decks, self.position)

    def cut(self, client_seed: str) -> Self:
        """The shoe with the players' seed in its shuffle."""
        if self.client_seed or self.position:
            raise RuleError("illegal_action", Message("cannot_cut"), "/shoe")
        return replace(self, client_seed=client_seed, step=self.step + 1)

    def draw(self, count: int) -> tuple[Cards, Self]:
        """The next cards, and the shoe without them."""
        if count > self.remaining:
            raise RuleError("shoe_finished", Message("cards_left", count=self.remaining, wanted=count))
        cards = tuple(islice(self.undealt(), count))
        return cards, replace(self, position=self.position + count, step=self.step + 1)

    def reshuffled(self, on_table: Iterable[Card] = ()) -> Self:
        """The next shuffle of the same seeds. Cards on the table stay out of it, unless that leaves none."""
        pack = full_shoe(self.decks)
        withheld = Counter(on_table) & pack
        cards = () if withheld == pack else tuple(withheld.elements())
        return replace(self, nonce=self.nonce + 1, stack=(), withheld=cards, position=0)

    def bare(self) -> Shoe:
        """A plain `Shoe` with the same cards, without any fields that a game's subclass adds."""
        return Shoe(*(getattr(self, name) for name in Shoe.__struct_fields__))


def full_shoe(decks: int) -> Counter[Card]:
    """How many of each card that many decks hold."""
    return Counter(dict.fromkeys(DECK, decks))


def _without(cards: Iterator[Card], withheld: Cards) -> Iterator[Card]:
    to_skip = Counter(withheld)
    for card in cards:
        if to_skip[card]:
            to_skip[card] -= 1
        else:
            yield card

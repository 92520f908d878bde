"""The shoe: its seeds, and how far it has been dealt."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from sabot.core.cards import DECK, Card, Cards
from sabot.core.errors import RuleError
from sabot.core.shuffle import commit, new_seed, shuffled

DEFAULT_DECKS = 6


class Shoe(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Tokens store these fields by name, and leave out the defaults: change neither."""

    server_seed: str
    decks: int
    practice: bool = False
    client_seed: str = ""
    nonce: int = 1
    stack: Cards = ()  # dealt in place of a shuffle
    withheld: Cards = ()  # on the table at the last shuffle, so not in the shoe
    position: int = 0
    step: int = 0
    # The rest is punto banco's, and is set by its first deal.
    burnt: tuple[int, int] = (0, 0)  # the positions, from and to, of the cards burnt unseen
    cut_card: int = 0
    coups: int = 0
    finished: bool = False

    @classmethod
    def open(cls, decks: int = DEFAULT_DECKS, server_seed: str | None = None, stack: Cards = ()) -> "Shoe":
        """A new shoe. One whose order the caller chose is marked as practice for good."""
        return cls(server_seed or new_seed(), decks, practice=bool(server_seed or stack), stack=stack)

    @property
    def commitment(self) -> str:
        return commit(self.server_seed)

    @property
    def remaining(self) -> int:
        return (len(self.stack) or self.decks * len(DECK) - len(self.withheld)) - self.position

    def order(self) -> Iterator[Card]:
        """Every card of the present shuffle, or of the stack."""
        if self.stack:
            return iter(self.stack)
        return shuffled(self.server_seed, self.client_seed, self.nonce, self.decks)

    def undealt(self) -> Iterator[Card]:
        cards = _without(self.order(), self.withheld) if self.withheld else self.order()
        return islice(cards, self.position, None)

    def unseen(self) -> Counter[Card]:
        """The cards that nobody has seen: those to come, and those burnt face down."""
        seen = list(islice(self.order(), self.position))
        del seen[slice(*self.burnt)]
        cards = Counter(self.stack) if self.stack else full_shoe(self.decks)
        cards.subtract(Counter(seen))
        return cards

    def cut(self, client_seed: str) -> "Shoe":
        if self.client_seed or self.position:
            done = "dealt from" if self.position else "cut"
            raise RuleError("illegal_action", f"This shoe has been {done}, so it cannot be cut.", "/shoe")
        return replace(self, client_seed=client_seed, step=self.step + 1)

    def draw(self, count: int) -> tuple[Cards, "Shoe"]:
        if count > self.remaining:
            raise RuleError("shoe_finished", f"The shoe has {self.remaining} cards left, not {count}.")
        cards = tuple(islice(self.undealt(), count))
        return cards, replace(self, position=self.position + count, step=self.step + 1)

    def reshuffled(self, on_table: Iterable[Card] = ()) -> "Shoe":
        """The next shuffle of the same seeds, less the cards on the table unless that leaves none."""
        pack = full_shoe(self.decks)
        withheld = Counter(on_table) & pack
        cards = () if withheld == pack else tuple(withheld.elements())
        return replace(self, nonce=self.nonce + 1, stack=(), withheld=cards, position=0)


def full_shoe(decks: int) -> Counter[Card]:
    return Counter(dict.fromkeys(DECK, decks))


def _without(cards: Iterator[Card], withheld: Cards) -> Iterator[Card]:
    to_skip = Counter(withheld)
    for card in cards:
        if to_skip[card]:
            to_skip[card] -= 1
        else:
            yield card

"""Repeatable choices for one drill item. Stored seeds depend on the order in which they are made."""

from bisect import bisect
from collections.abc import Iterator, Sequence

from sabot.baccarat.hand import VALUE
from sabot.core.cards import DECK, Card, Cards
from sabot.core.shoe.shuffle import below, words

_CARDS_BY_VALUE = [[card for card in DECK if VALUE[card] == value] for value in range(10)]


class Dice:
    """Random choices, from the shuffle's generator, which no release of Python or a library can change."""

    def __init__(self, seed: str, kind: str, item: int) -> None:
        self._words = words(seed, kind, item)

    def pick[T](self, options: Sequence[T]) -> T:
        """One of the options, each as likely."""
        return options[below(len(options), self._words)]

    def weighted[T](self, options: Sequence[T], running_totals: Sequence[int]) -> T:
        """One of the options, given the running totals of their weights."""
        fraction = next(self._words) << 32 | next(self._words)
        return options[bisect(running_totals, fraction * running_totals[-1] >> 64)]

    def cards(self) -> Iterator[Card]:
        """Endless cards, each from a full deck."""
        while True:
            yield self.pick(DECK)

    def card(self, value: int) -> Card:
        """A card of that baccarat value."""
        return self.pick(_CARDS_BY_VALUE[value])

    def hand(self, total: int, wraps: bool = False) -> Cards:
        """Two cards with that total. With `wraps`, they add up to ten or more, unless the total is 9."""
        first = self.card(self.pick(range(total + 1, 10))) if wraps and total < 9 else self.pick(DECK)
        return first, self.card((total - VALUE[first]) % 10)

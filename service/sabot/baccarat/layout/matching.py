"""Which coups fit a pattern.

Coups are sorted into numbered classes, so that a pattern fits either all the coups of a class or none. Bets
on the play use endings, and bets on the first four cards use openings. A set of classes is a whole number
with one bit for each, so that a pattern is matched against all of them at once.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from itertools import product
from typing import Any, Protocol, get_args

import numpy as np
from numpy.typing import NDArray

from sabot.baccarat.coup import Coup
from sabot.baccarat.hand import VALUE, Hand, Side, total
from sabot.baccarat.layout.endings import endings, key
from sabot.baccarat.layout.language import HandPattern, Pattern, Rank
from sabot.core.cards import RANKS, SUITS, Card
from sabot.core.errors import invalid
from sabot.core.messages import Message

CODED = [Card(rank + suit) for rank in RANKS for suit in SUITS]  # a card's code is its place here
# A card with no suit stands for a spade. No bet that reads suits is ever given one.
CODES = {card: code for code, card in enumerate(CODED)} | {
    Card(card[0]): CODED.index(card) for card in CODED[:: len(SUITS)]
}

_MOST_WORK = 6_000_000  # openings times patterns. Even the finest, 910 kinds of hand, can have 7 patterns
_BIT_VALUES = 1 << np.arange(8, dtype=np.uint8)[:, None]
_PAIRS = [HandPattern(pair=True, ranks=(rank,)) for rank in get_args(Rank)]


class Classes(Protocol):
    """Classes of coups."""

    count: int

    def number(self, coup: Coup) -> int:
        """The class that a coup is in."""

    def where(self, fact: str, values: Any) -> int:
        """The classes whose coups fit one field of a pattern."""

    def where_hand(self, side: Side, pattern: HandPattern) -> int:
        """The classes in which that hand fits."""


def matching(pattern: Pattern, classes: Classes) -> int:
    """The classes whose coups fit the pattern."""
    found = (1 << classes.count) - 1
    for name, wanted in pattern.stated():
        is_hand = isinstance(wanted, HandPattern)
        found &= _where_role(name, wanted, classes) if is_hand else classes.where(name, wanted)
    return found


def _where_role(role: str, wanted: HandPattern, classes: Classes) -> int:
    """The classes in which the hand that a field such as `either` or `winning` means fits."""
    if role in (Side.PLAYER, Side.BANKER):
        return classes.where_hand(Side(role), wanted)
    player, banker = classes.where_hand(Side.PLAYER, wanted), classes.where_hand(Side.BANKER, wanted)
    if role == "either":
        return player | banker
    if role == "both":
        return player & banker
    player_won, banker_won = (classes.where("winner", [side]) for side in Side)
    if role == "winning":
        return player & player_won | banker & banker_won
    return player & banker_won | banker & player_won


def flags(bits: int, count: int) -> NDArray[np.bool_]:
    """A set of classes as an array, with one flag for each class."""
    packed = np.frombuffer(bits.to_bytes(-(-count // 8), "little"), np.uint8)
    return np.unpackbits(packed, count=count, bitorder="little").view(np.bool_)


def _bits(flagged: NDArray[np.bool_]) -> int:
    return int.from_bytes(np.packbits(flagged, bitorder="little").tobytes(), "little")


class _Index:
    """For each value of each fact, the set of the things that have it."""

    def __init__(self, things: Iterable[Mapping[str, object]]) -> None:
        self._sets: dict[tuple[str, object], int] = defaultdict(int)
        self._all = 0
        for number, facts in enumerate(things):
            self._all |= (bit := 1 << number)
            for fact in facts.items():
                self._sets[fact] |= bit

    def where(self, fact: str, values: Any) -> int:
        found = 0
        for value in (values,) if isinstance(values, bool) else values:
            found |= self._sets.get((fact, value), 0)
        return found

    def fitting(self, pattern: HandPattern) -> int:
        found = self._all
        for fact, values in pattern.stated():
            for each in (fact, f"second_{fact}") if fact in ("ranks", "suits") else (fact,):
                found &= self.where(each, values)
        return found


class EndingClasses:
    """Coups by their endings, for bets on the play."""

    def __init__(self) -> None:
        coups, self._numbers = endings().coups, endings().numbers
        self.count = len(coups)
        self._coups = _Index(
            {"winner": coup.winner, "margin": abs(coup.player.total - coup.banker.total), "cards": coup.size}
            for coup in coups
        )
        self._hands = {side: _Index(_play_of(getattr(coup, side)) for coup in coups) for side in Side}

    def number(self, coup: Coup) -> int:
        return self._numbers[key(coup)]

    def where(self, fact: str, values: Any) -> int:
        return self._coups.where(fact, values)

    def where_hand(self, side: Side, pattern: HandPattern) -> int:
        return self._hands[side].fitting(pattern)


ending_classes = cache(EndingClasses)


def _play_of(hand: Hand) -> dict[str, object]:
    return {
        "total": hand.total,
        "first_total": total(hand.cards[:2]),
        "cards": len(hand.cards),
        "natural": hand.natural,
        "third": VALUE[hand.cards[2]] if len(hand.cards) > 2 else None,
    }


class OpeningClasses:
    """Coups by their first four cards, as far as some patterns can tell them apart.

    Two-card hands are of one kind if no pattern tells them apart. An opening is Player's kind with Banker's.
    """

    def __init__(self, patterns: Sequence[Pattern]) -> None:
        stated = [field for pattern in patterns for field in pattern.stated()]
        tests = {wanted for _, wanted in stated if isinstance(wanted, HandPattern)}
        tests |= {*_PAIRS} if any(name == "twins" for name, _ in stated) else set()
        fits = np.array([_hands_fitting(test) for test in tests])
        of_hand, examples = _alike(fits)
        self.kinds, self.count = len(examples), len(examples) ** 2
        if self.count * len(patterns) > _MOST_WORK:
            raise invalid(Message("too_intricate", kinds=self.kinds, patterns=len(patterns)), "/tiers")
        self.kind_of = of_hand.reshape(len(CODED), -1)  # by two cards' codes
        self._of_hand, self._kinds_fitting = of_hand.data, dict(zip(tests, fits[:, examples], strict=True))

    def number(self, coup: Coup) -> int:
        player, banker, width = coup.player.cards, coup.banker.cards, len(CODED)
        player_kind = self._of_hand[CODES[player[0]] * width + CODES[player[1]]]
        return player_kind * self.kinds + self._of_hand[CODES[banker[0]] * width + CODES[banker[1]]]

    def where(self, fact: str, values: Any) -> int:
        assert fact == "twins"
        return self._twins if values else ~self._twins

    @cached_property
    def _twins(self) -> int:
        pairs = np.array([self._kinds_fitting[pair] for pair in _PAIRS])
        return _bits(pairs.T @ pairs)

    def where_hand(self, side: Side, pattern: HandPattern) -> int:
        fits = self._kinds_fitting[pattern]
        return _bits(
            fits.repeat(self.kinds) if side is Side.PLAYER else fits[None].repeat(self.kinds, axis=0)
        )


def _alike(fits: NDArray[np.bool_]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """A number for each column, which equal columns share; and for each number, one of its columns."""
    numbers = np.zeros(fits.shape[1], np.intp)
    for start in range(0, len(fits), 8):  # each eight rows split the groups further. Counting beats sorting
        eight = fits[start : start + 8].view(np.uint8)
        finer = numbers << len(eight) | np.bitwise_or.reduce(eight * _BIT_VALUES[: len(eight)])
        numbers = (np.cumsum(np.bincount(finer) > 0) - 1).take(finer)
    examples = np.empty(numbers.max() + 1, np.intp)
    examples[numbers] = np.arange(len(numbers))
    return numbers, examples


@lru_cache(maxsize=128)  # each takes 4 KB, and a whole layout has only a few dozen
def _hands_fitting(pattern: HandPattern) -> NDArray[np.bool_]:
    """Whether each two-card hand fits, by its cards' codes."""
    return flags(_first_cards().fitting(pattern), len(CODED) ** 2)


@cache
def _first_cards() -> _Index:
    return _Index(
        {
            "pair": one[0] == other[0],
            "suited": one[1] == other[1],
            "same_colour": (one[1] in "HD") == (other[1] in "HD"),
            "ranks": one[0],
            "second_ranks": other[0],
            "suits": one[1],
            "second_suits": other[1],
        }
        for one, other in product(CODED, repeat=2)
    )

"""Cards, and the ways that people write them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NewType

from sabot.core.errors import RuleError, quote

# A rank and a suit, such as "TD"; or a bare rank, where the caller named no suit.
Card = NewType("Card", str)
Cards = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS = "SHDC"
DECK: Cards = tuple(Card(rank + suit) for suit in SUITS for rank in RANKS)
MAX_DECKS = 16
MAX_CARDS = MAX_DECKS * len(DECK)

# An ace counts 1 and a court 10; each game scores from there.
PIPS = {Card(rank + suit): min(pips, 10) for pips, rank in enumerate(RANKS, 1) for suit in ("", *SUITS)}

_RANK_SPELLINGS = {rank: rank for rank in RANKS} | {"1": "A", "10": "T"}
_SUIT_SPELLINGS = dict(zip("SHDC♠♥♦♣♤♡♢♧", SUITS * 3, strict=True))
_SPELLINGS = {spelling: Card(rank) for spelling, rank in _RANK_SPELLINGS.items()} | {
    spelling: Card(rank + suit)
    for rank_spelling, rank in (_RANK_SPELLINGS | {"0": "T"}).items()
    for suit_spelling, suit in _SUIT_SPELLINGS.items()
    for spelling in (rank_spelling + suit_spelling, suit_spelling + rank_spelling)
}
_WITHOUT_EMOJI_SELECTORS = str.maketrans("", "", "\ufe0e\ufe0f")


def parse_card(text: str) -> Card:
    """Read one card in any common spelling.

    >>> [parse_card(text) for text in ("10d", "0D", "♥9", "k", "1")]
    ['TD', 'TD', '9H', 'K', 'A']
    """
    card = _SPELLINGS.get(text) or _SPELLINGS.get(text.strip().upper().translate(_WITHOUT_EMOJI_SELECTORS))
    if card:
        return card
    if text.strip() == "0":
        raise ValueError("A bare 0 names no rank. Write T, J, Q or K, or give a ten its suit: 0D.")
    raise ValueError(f"{quote(text)} is not a card. Write a rank and a suit, such as AS, 9H or 10D.")


def rank(card: Card) -> str:
    return card[0]


def has_suit(card: Card) -> bool:
    return len(card) == 2


def show(cards: Iterable[Card]) -> str:
    return " ".join(cards)


def overdrawn(card: Card, dealt: Counter[str], decks: int) -> str | None:
    """Count `card` into `dealt`, and give the card or rank of which `decks` now hold too few, if any."""
    over = None
    # A card with no suit, such as "K", counts against its rank alone.
    for name, held in {card: decks, rank(card): decks * len(SUITS)}.items():
        dealt[name] += 1
        if dealt[name] > held:
            over = over or name
    return over


def check_copies(hands: Mapping[str, Cards], decks: int) -> None:
    """Refuse hands, given by their pointers, that hold more of a card or a rank than `decks` do."""
    dealt = Counter[str]()
    for pointer, cards in hands.items():
        for index, card in enumerate(cards):
            if name := overdrawn(card, dealt, decks):
                detail = (
                    f"These hands hold {dealt[name]} of {name}, which a {decks}-deck pack does not. "
                    "If the game uses more decks, set `decks` in the rules."
                )
                raise RuleError("illegal_hand", detail, f"{pointer}/{index}")

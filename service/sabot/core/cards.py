"""Cards, and the ways that people write them."""

from collections import Counter
from collections.abc import Mapping
from decimal import Decimal
from typing import NewType

from sabot.core.errors import RuleError, invalid
from sabot.core.messages import Message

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


def read_card(sent: object) -> Card:
    """Read one card in any common spelling.

    >>> [read_card(sent) for sent in ("10d", "0D", "♥9", "k", 1)]
    ['TD', 'TD', '9H', 'K', 'A']
    """
    text = str(sent) if isinstance(sent, str | int | Decimal) else ""
    card = _SPELLINGS.get(text) or _SPELLINGS.get(text.strip().upper().translate(_WITHOUT_EMOJI_SELECTORS))
    if card:
        return card
    if text.strip() == "0":
        raise invalid(Message("bare_zero"))
    raise invalid(Message("not_a_card", sent=sent))


def read_cards(sent: object, least: int = 0, most: int = MAX_CARDS) -> Cards:
    """Read a list of cards, or one string of them split by spaces or commas."""
    words = sent.replace(",", " ").split(maxsplit=most) if isinstance(sent, str) else sent
    if not isinstance(words, list):
        raise invalid(Message("expected_cards", sent=sent))
    if len(words) > most:
        raise invalid(Message("too_many_cards", most=most))
    # The commonest input is cards in their usual spellings, which need only one look-up each.
    try:
        if len(words) >= least and all(usual := tuple(map(_SPELLINGS.get, words))):
            return usual  # type: ignore[return-value]
    except TypeError:  # an item is a list or an object, which is refused below
        pass
    cards: list[Card] = []
    try:
        for word in words:
            cards.append(read_card(word))
    except RuleError as error:
        raise (error.within(len(cards)) if words is sent else error) from None
    if len(cards) < least:
        raise invalid(Message("too_few_cards", sent=len(cards), least=least))
    return tuple(cards)


def rank(card: Card) -> str:
    """One of `RANKS`: "T" for the ten of any suit."""
    return card[0]


def has_suit(card: Card) -> bool:
    """False for a card that was sent as a bare rank, such as "K"."""
    return len(card) == 2


def count_in(card: Card, dealt: Counter[str], decks: int) -> Message | None:
    """Count `card` in `dealt`. Returns a complaint if the decks do not hold so many of it or of its rank."""
    # A card with no suit, such as "K", counts against its rank alone.
    held = {card: decks, rank(card): decks * len(SUITS)}
    dealt.update(held.keys())
    name = next((name for name in held if dealt[name] > held[name]), None)
    return Message("too_many_copies", count=decks, copies=dealt[name], card=name) if name else None


def check_copies(hands: Mapping[str, Cards], decks: int) -> None:
    """Refuse more copies of a card or a rank than the decks hold. The keys of `hands` are JSON Pointers."""
    dealt = Counter[str]()
    for pointer, cards in hands.items():
        for index, card in enumerate(cards):
            if excess := count_in(card, dealt, decks):
                raise RuleError("illegal_hand", excess + Message("set_decks"), f"{pointer}/{index}")

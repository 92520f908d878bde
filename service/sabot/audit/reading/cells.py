"""Cards, calls and bets, as people write them in a log."""

import re
from collections.abc import Callable
from typing import cast
from unicodedata import normalize

from sabot.audit.log import ANY_TEN, Call
from sabot.audit.reading.words import meaning
from sabot.baccarat.hand import Winner
from sabot.core.cards import PIPS, Card, Cards, read_card
from sabot.core.errors import RuleError, invalid
from sabot.core.messages import Message
from sabot.core.names import Names

_PLAIN_CARDS = frozenset(PIPS)
_NOTHING = re.compile(r"[-‐–—−_.x/]*|-1|n/?a|nan|no|none|null|\[\]", re.IGNORECASE)
_RANK, _SUIT = "(?:10|[0-9ATJQK])", "[SHDC♠♥♦♣♤♡♢♧]"
# Cards that are run together have their suits all after them, all before them, or not at all.
_RUNS = [re.compile(card) for card in (_RANK + _SUIT, _SUIT + _RANK, _RANK)]
_RUSSIAN_RANKS = str.maketrans("ТКДВ", "AKQJ")
_CHINESE_SUITS = {
    "黑桃": "S",
    "红桃": "H",
    "紅桃": "H",
    "红心": "H",
    "紅心": "H",
    "方块": "D",
    "方塊": "D",
    "方片": "D",
    "梅花": "C",
}
_CHINESE_SUIT = re.compile("|".join(_CHINESE_SUITS))
_BY_NUMBER = {"0": ANY_TEN, "11": Card("J"), "12": Card("Q"), "13": Card("K")}
_SPELT_OUT = re.compile(
    r"\b(?:(A)CE|(J)ACK|(Q)UEEN|(K)ING|(T)EN)\b|(?:[ _]OF)?[ _](?:(S)PADE|(H)EART|(D)IAMOND|(C)LUB)S?\b"
)
_TOTAL_AFTER = re.compile(r"(?<=\S) ?(?:\(\d\)|= ?\d)$")  # as in "K 6 (6)" or "K 6 = 6"
_WORD = re.compile(r"[^-‐–—/|+,;\s'\"\[\]()]+")
_WHOLE_FLOAT = re.compile(r"(?<=\d)\.0\b")  # as pandas writes a column of numbers that has gaps
_INVISIBLE = str.maketrans("", "", "\ufe0e\ufe0f\u200b\u200e\u200f\ufeff")
_DIGITS = re.compile(r"\d")
_LONGEST = 100


def tidy(cell: str) -> str:
    """A cell with its full-width characters made plain, and its invisible ones removed."""
    return cell if cell.isascii() else normalize("NFKC", cell).translate(_INVISIBLE).strip()


def is_blank(cell: str) -> bool:
    """Whether a cell is empty, or holds a mark for nothing such as a dash."""
    return bool(_NOTHING.fullmatch(tidy(cell)))


def passes(test: Callable[[str], object], cell: str) -> bool:
    """Whether a test, such as `read_hand`, gives something for a cell and does not refuse it."""
    try:
        return bool(test(cell))
    except RuleError:
        return False


def is_a_hand(cell: str) -> bool:
    """Whether a cell holds two cards or more."""
    return len(read_hand(cell)) > 1


def read_hand(cell: str) -> Cards:
    """The cards in a cell, however they are joined.

    >>> read_hand("9SKD"), read_hand("10♥-6♣ (6)"), read_hand("[3, 0]"), read_hand("King of Hearts")
    (('9S', 'KD'), ('TH', '6C'), ('3', '0'), ('KH',))
    """
    if len(cell) < _LONGEST and _PLAIN_CARDS.issuperset(words := cell.split()):
        return cast(Cards, tuple(words))
    if is_blank(cell):
        return ()
    if len(cell) > _LONGEST:
        raise invalid(Message("not_a_card", sent=cell))
    text = _SPELT_OUT.sub(lambda found: found[found.lastindex or 0], tidy(cell).upper())
    if not text.isascii():
        text = _CHINESE_SUIT.sub(lambda suit: _CHINESE_SUITS[suit[0]], text).translate(_RUSSIAN_RANKS)
    words = _WORD.findall(_WHOLE_FLOAT.sub("", _TOTAL_AFTER.sub("", text)))
    return tuple(_BY_NUMBER.get(card) or read_card(card) for word in words for card in _split(word))


def _split(word: str) -> list[str]:
    """The cards that are run together in a word.

    Digits alone are never split: 15 may be a sum, and 105 may be two cards or three.
    """
    if word.isdigit() and len(word) > 1 and word not in ("10", *_BY_NUMBER):
        raise invalid(Message("digits_run_together", sent=word))
    for card in () if word.isdigit() else _RUNS:
        if "".join(cards := card.findall(word)) == word:
            return cards
    return [word]


def read_call(cell: str) -> Call | None:
    """The result that was called.

    >>> read_call("Banker wins 7-6"), read_call("闲"), read_call("Misdeal")
    (<Winner.BANKER: 'banker'>, <Winner.PLAYER: 'player'>, 'void')
    """
    if is_blank(cell):
        return None
    match [*meaning(_DIGITS.sub("", cell)) - {"win", "natural", "hand", "coup", "round"}]:
        case ["void"]:
            return "void"
        case ["draw"]:
            return Winner.TIE
        case ["player" | "banker" | "tie" as winner]:
            return Winner(winner)
    raise invalid(Message("not_a_call", sent=cell))


def read_bet(cell: str, names: Names[str]) -> str | None:
    """The rules' name for the bet in a cell, or None if the cell is blank."""
    if found := names.find(cell):
        return found
    if is_blank(cell):
        return None
    match sorted(meaning(cell) - {"bet", "kind", "win"}, key=lambda word: word == "pair"):
        case ["player" | "banker" | "tie" as main]:
            return main
        case ["player" | "banker" as hand, "pair"]:
            return f"{hand}_pair"
    raise invalid(Message("not_a_bet", sent=cell))

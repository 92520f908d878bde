"""Names as people type them, and what to offer for one that is not known."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from unicodedata import normalize

from sabot.core.wording import either

_LONGEST_NAME = 60
_ACCENTS = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[0-9]+")
_TABLE_WORDS = {"punto": "player", "banco": "banker", "egalite": "tie"}
# Words that other houses and programs use, whose nearest spelling here would mean something else.
_MEANINGS = {
    ("small", "6"): ("small_tiger",),
    ("big", "6"): ("big_tiger",),
    ("dragon", "bonus"): ("player_bonus", "banker_bonus"),
    ("hash",): ("commitment",),
    ("hashed",): ("commitment",),
    ("sha",): ("commitment",),
    ("digest",): ("commitment",),
}


def plain_name(text: str) -> str:
    """A name in lower case, with no accents, and with underscores between its words.

    >>> plain_name(" Égalité 7 "), plain_name("Player-Pair")
    ('egalite_7', 'player_pair')
    """
    unaccented = _ACCENTS.sub("", normalize("NFKD", text.strip()[:_LONGEST_NAME]))
    return "_".join(unaccented.lower().replace("-", " ").split())


def in_english(name: str) -> str:
    """A plain name with Player, Banker and Tie in place of punto, banco and égalité."""
    return "_".join(_TABLE_WORDS.get(word, word) for word in name.split("_"))


def suggest(sent: str, known: Iterable[str]) -> str:
    """What to send in place of an unknown name. One name is offered alone only if it must be the one meant.

    >>> suggest("comission", ["commission", "commission_method"])
    'Did you mean commission?'
    >>> suggest("pair", ["tie", "player_pair", "banker_pair"])
    'Did you mean player_pair or banker_pair?'
    >>> suggest("small_7", ["small", "big"])
    'Use small or big.'
    """
    if not (known := list(known)):
        return "None is taken here."
    words = _words(sent)
    meant = [name for key, names in _MEANINGS.items() if set(key) <= set(words) for name in names]
    if meant:
        near = [name for name in known if name in meant]
    elif not (near := [name for name in known if _is_typo(words, _words(name))]):
        related = [name for name in known if set(words) & set(_words(name))]
        near = related if len(related) > 1 else []
    return f"Did you mean {either(near)}?" if near else f"Use {either(known)}."


def _words(name: str) -> list[str]:
    return [_TABLE_WORDS.get(word.lower(), word.lower()) for word in _WORD.findall(name[:_LONGEST_NAME])]


def _is_typo(sent: list[str], name: list[str]) -> bool:
    """Whether only a letter or two differ. Another number makes another name: tie_6 is not tie_7."""
    one, other = "".join(sent), "".join(name)
    if abs(len(one) - len(other)) > 2 or [*filter(str.isdigit, sent)] != [*filter(str.isdigit, name)]:
        return False
    alike = sum(block.size for block in SequenceMatcher(None, one, other).get_matching_blocks())
    longest = max(len(one), len(other))
    return longest - alike <= (1 if longest < 6 else 2)

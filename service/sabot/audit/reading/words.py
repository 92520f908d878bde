"""What a heading, a call or a bet means, according to the word lists in audit/words.yaml."""

import re
from functools import lru_cache
from importlib.resources import files

from msgspec import Struct, yaml

from sabot.core.names import plain_name


class _Words(Struct):
    words: dict[str, str]
    fields: dict[str, list[str]]


# A heading may carry a unit or a remark, as "Stake (€)" does.
_ASIDES = re.compile(r"(?<=.)(\([^\d)]*\)|\[[^\d\]]*\]|,_\w{1,3}\.?$)")
_SIGNS = re.compile(r"[\W_]")


def squashed(text: str) -> str:
    """The text's letters and digits alone, in lower case and with no accents."""
    return _SIGNS.sub("", plain_name(text.replace("#", "no")))


_TABLE = yaml.decode((files("sabot.audit") / "words.yaml").read_bytes(), type=_Words)
_MEANINGS = {squashed(word): meaning for meaning, words in _TABLE.words.items() for word in words.split()}
_LETTERS = frozenset("".join(_MEANINGS))

FIELDS = {field: [frozenset(each.split()) for each in meanings] for field, meanings in _TABLE.fields.items()}


def meaning(text: str) -> frozenset[str]:
    """What the text's words mean, or nothing if any of them is unknown.

    >>> sorted(meaning("pcard1")), sorted(meaning("Panuse summa (€)")), sorted(meaning("Pit boss"))
    (['1', 'card', 'player'], ['amount', 'bet'], [])
    """
    return _meaning(text[:100])


@lru_cache(maxsize=1024)
def _meaning(text: str) -> frozenset[str]:
    name = squashed(_ASIDES.sub("", plain_name(text)))
    if not _LETTERS.issuperset(name):
        return frozenset()
    # Words may be run together, so the name is split from its end. This holds the meanings of each tail that
    # is made of known words, by where the tail starts. The longest word that leads into a tail is taken.
    tails: dict[int, frozenset[str]] = {len(name): frozenset()}
    for start in reversed(range(len(name))):
        if end := next((end for end in tails if name[start:end] in _MEANINGS), None):
            tails[start] = tails[end] | {_MEANINGS[name[start:end]]}
    return tails.get(0, frozenset()) - {"filler"}

"""What a heading, a call or a bet means in the words of words.yaml."""

import re
from functools import lru_cache
from importlib.resources import files

from msgspec import Struct, yaml

from sabot.core.names import plain_name


class _Words(Struct):
    words: dict[str, str]
    fields: dict[str, list[str]]


# A heading may carry a unit or a remark, as "Stake (€)" does.
_ASIDES = re.compile(r"(?<=.)(\([^\d)]*\)|\[[^\d\]]*\])")
_SIGNS = re.compile(r"[\W_]")


def squashed(text: str) -> str:
    """The text's letters and digits alone, in lower case and with no accents."""
    return _SIGNS.sub("", plain_name(text.replace("#", "no")))


_TABLE = yaml.decode((files(__package__) / "words.yaml").read_bytes(), type=_Words)
_MEANINGS = {squashed(word): meaning for meaning, words in _TABLE.words.items() for word in words.split()}
_WORD = re.compile("|".join(sorted(_MEANINGS, key=len, reverse=True)))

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
    words = _WORD.findall(name)
    return (
        frozenset(_MEANINGS[word] for word in words) - {"filler"} if "".join(words) == name else frozenset()
    )

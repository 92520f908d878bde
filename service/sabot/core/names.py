"""Names as people type them, and what to suggest for one that is not known."""

import re
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher
from unicodedata import normalize

from sabot.core.errors import RuleError, invalid
from sabot.core.messages import Message

_LONGEST_NAME = 60
_ACCENTS = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[0-9]+")


def plain_name(text: str) -> str:
    """A name in lower case, with no accents, and with underscores between its words.

    >>> plain_name(" Égalité 7 "), plain_name("Player-Pair")
    ('egalite_7', 'player_pair')
    """
    unaccented = _ACCENTS.sub("", normalize("NFKD", text.strip()[:_LONGEST_NAME]))
    return "_".join(unaccented.lower().replace("-", " ").split())


class Names[T: str]:
    """The names that are valid in one place.

    `aliases` are other whole names, and `synonyms` other words within a name. `meanings` says what to suggest
    for words whose nearest spelling here would mean something else. `offered` limits what is suggested.

    >>> Names(["player", "player_pair"], synonyms={"punto": "player"}).read("Punto Pair")
    'player_pair'
    """

    def __init__(
        self,
        names: Iterable[T],
        aliases: Mapping[str, T] = {},
        synonyms: Mapping[str, str] = {},
        meanings: Mapping[str, Iterable[str]] = {},
        offered: Iterable[T] = (),
    ) -> None:
        names = list(names)
        self.spellings = {str(name): name for name in names} | dict(aliases)
        self._synonyms, self._meanings, self._offered = synonyms, meanings, list(offered) or names

    def find(self, sent: str) -> T | None:
        """The name that `sent` spells, if any."""
        if found := self.spellings.get(sent) or self.spellings.get(name := plain_name(sent)):
            return found
        return self.spellings.get("_".join(self._synonyms.get(word, word) for word in name.split("_")))

    def read(self, sent: object) -> T:
        """The name that `sent` spells, or an error that suggests one."""
        text = sent if isinstance(sent, str) else ""
        if found := self.find(text):
            return found
        raise invalid(Message("unknown_name", sent=sent) + self.suggest(text))

    def read_keys[V](self, sent: Mapping[str, V]) -> dict[T, V]:
        """The same mapping under the names that its keys spell."""
        named: dict[T, V] = {}
        for key, value in sent.items():
            try:
                if (name := self.read(key)) in named:
                    raise invalid(Message("sent_twice"))
            except RuleError as error:
                raise error.within(key) from None
            named[name] = value
        return named

    def suggest(self, sent: str) -> Message:
        """What to send in place of an unknown name. A lone name is suggested only if it was surely meant.

        >>> Names(["small", "big"]).suggest("smal"), Names(["small", "big"]).suggest("small_7")
        (Message('did_you_mean', {'names': ['small']}), Message('use_one_of', {'names': ['small', 'big']}))
        """
        if not self._offered:
            return Message("none_taken")
        words = [self._synonyms.get(word, word) for word in _words(sent)]
        meant = [
            name for key, names in self._meanings.items() if {*_words(key)} <= {*words} for name in names
        ]
        if meant:
            near = [name for name in self._offered if name in meant]
        elif not (near := [name for name in self._offered if _is_typo(words, _words(name))]):
            related = [name for name in self._offered if {*words} & {*_words(name)}]
            near = related if len(related) > 1 else []
        return Message("did_you_mean", names=near) if near else Message("use_one_of", names=self._offered)


def _words(name: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(name[:_LONGEST_NAME])]


def _is_typo(sent: list[str], name: list[str]) -> bool:
    """Whether only a letter or two differ. A different number is never a typo: tie_6 is not tie_7."""
    one, other = "".join(sent), "".join(name)
    if abs(len(one) - len(other)) > 2 or [*filter(str.isdigit, sent)] != [*filter(str.isdigit, name)]:
        return False
    alike = sum(block.size for block in SequenceMatcher(None, one, other).get_matching_blocks())
    longest = max(len(one), len(other))
    return longest - alike <= (1 if longest < 6 else 2)

"""Putting messages into words, from a gettext catalogue. The head of en.po says how to write an entry."""

import re
from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from functools import cache, partial
from gettext import GNUTranslations
from importlib.resources import files
from operator import attrgetter
from string import Formatter
from typing import Any

from sabot.core.cards import PIPS
from sabot.core.errors import shorten
from sabot.core.messages import Message
from sabot.core.money import plain

# The build compiles each language's .po file to a .mo. The first is the default.
LANGUAGES = ("en", "es", "et", "ru", "zh")

Wording = Callable[[Any], str]
# A sentence with a {} for each gap. For each gap, as in {hand.cards:cards}, the list then holds the name of
# its fact, a getter if it shows one attribute of that fact, and a wording if it names a format.
_Template = tuple[str, list[tuple[str, Callable[[Any], Any] | None, Wording | None]]]

_AS_WRITTEN = {
    card: card.translate(str.maketrans({"T": "10", "S": "♠", "H": "♥", "D": "♦", "C": "♣"})) for card in PIPS
}
_TERMS = ("side", "bet", "move")  # each is a family of entries, such as "side.player"
# Spanish changes "o" and "y" before a word that starts with the same sound, as in "7 u 8" (ocho).
_CONJUNCTION_SOUNDS = {
    ("es", "alternatives"): re.compile(r"h?[oó]|8|11\b"),
    ("es", "all_of"): re.compile("h?[ií](?![aeou])"),
}


class Catalogue:
    """One language's sentences.

    >>> words = Message("no_such_card", number=53) + Message("card_differs", number=1, card="TD")
    >>> catalogue("en").render(words)
    'The shoe has no card 53. Card 1 differs: the seeds give 10♦.'
    """

    def __init__(self, language: str) -> None:
        with (files(__package__) / f"{language}.mo").open("rb") as compiled:
            self._entries = GNUTranslations(compiled)
        self._language = language
        self._templates: dict[str, _Template] = {}  # by id, or for a plural by its form
        written: Wording = _AS_WRITTEN.__getitem__
        self._formats: dict[str, Wording] = {
            "card": written,
            "cards": lambda cards: " ".join(map(written, cards)),
            "hand": lambda hand: self.render(Message(f"hand.{hand.kind}", hand=hand)),
            ",": lambda number: f"{number:,}".replace(",", self.render(Message("thousands_mark"))),
            "and": self._all_of,
            "or": self._alternatives,
            "percent": lambda fraction: plain(fraction * 100),
            "quote": self._quote,
            "seat": lambda name: self.render(Message("the_house")) if name is None else name,
            "sum": lambda values: " + ".join(map(str, values)),
        }
        self._by_type: dict[type, Wording] = {Message: self.render, Decimal: plain}
        self._between_sentences = self._entries.gettext("sentences").format(first="", second="")
        self._list_separator = self.render(Message("list_separator"))

    def render(self, message: Message) -> str:
        """The message in words. A fact named `count` chooses among an entry's plural forms."""
        worded_by, words = message.wording
        if worded_by is self:
            return words
        key, facts = message.id, message.facts
        if key == "sentences":  # the commonest by far, and its parts have mostly been worded already
            (first_by, first), (second_by, second) = facts["first"].wording, facts["second"].wording
            first = first if first_by is self else self.render(facts["first"])
            second = second if second_by is self else self.render(facts["second"])
            words = first + self._between_sentences + second
            message.wording = self, words
            return words
        if "count" in facts:
            key = self._entries.ngettext(key, key, facts["count"])
        template, gaps = self._templates.get(key) or self._compile(key)
        for_gaps = []
        for fact, part_of, word in gaps:
            value = part_of(facts[fact]) if part_of else facts[fact]
            word = word or self._by_type.get(type(value))
            for_gaps.append(word(value) if word else value)
        words = template.format(*for_gaps)
        message.wording = self, words
        return words

    def _compile(self, key: str) -> _Template:
        template, wordings = "", list[Any]()
        for text, field, spec, _ in Formatter().parse(self._entries.gettext(key)):
            template += text.replace("{", "{{").replace("}", "}}") + ("{}" if field else "")
            if field:
                fact, _, part = field.partition(".")
                wordings.append(
                    (fact, attrgetter(part) if part else None, self._wording(spec) if spec else None)
                )
        self._templates[key] = template, wordings
        return template, wordings

    def _wording(self, spec: str) -> Wording:
        family, _, case = spec.partition("/")
        if family in _TERMS:
            return partial(self._term, family, case)
        return self._formats.get(spec) or f"{{:{spec}}}".format

    def _term(self, family: str, case: str, name: str | Sequence[str]) -> str:
        if not isinstance(name, str):
            return self._alternatives([self._term(family, case, each) for each in name])
        id = f"{family}.{name}"
        return self._entries.pgettext(case, id) if case else self._entries.gettext(id)

    def _as_text(self, fact: object) -> str:
        return self._by_type.get(type(fact), str)(fact)

    def _alternatives(self, items: Sequence[object]) -> str:
        *others, last = map(self._as_text, items)
        words = Message("alternatives", others=self._list_separator.join(others), last=last)
        return self._render_list(words) if others else last

    def _all_of(self, items: Sequence[object]) -> str:
        *others, last = map(self._as_text, items)
        words = Message("all_of", others=self._list_separator.join(others), last=last)
        return self._render_list(words) if others else last

    def _render_list(self, words: Message) -> str:
        sound = _CONJUNCTION_SOUNDS.get((self._language, words.id))
        if sound and sound.match(words.facts["last"].lstrip("'\"`").lower()):
            return self._entries.pgettext("before_same_sound", words.id).format(**words.facts)
        return self.render(words)

    def _quote(self, sent: object) -> str:
        if isinstance(sent, list | dict):
            return self.render(Message("a_list") if isinstance(sent, list) else Message("an_object"))
        if sent is None or isinstance(sent, bool):
            return "null" if sent is None else str(sent).lower()
        text = shorten(str(sent), width=30)
        return repr(text) if isinstance(sent, str) else text


@cache
def catalogue(language: str) -> Catalogue:
    """A language's catalogue, which is read once."""
    return Catalogue(language)


def first_known(tags: Iterable[str]) -> str:
    """The first language that Sabot speaks among these, whatever its region or encoding; or else English.

    >>> first_known(["fi", "es-MX", "en"]), first_known(["ru_RU.UTF-8"]), first_known(["C"])
    ('es', 'ru', 'en')
    """
    languages = (re.split("[-_.@]", tag)[0].lower() for tag in tags)
    return next((language for language in languages if language in LANGUAGES), LANGUAGES[0])

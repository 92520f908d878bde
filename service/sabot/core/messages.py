"""Sentences for people. A game chooses a message, and the API or the command puts it into a language."""

from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, Self

from msgspec import Struct
from msgspec.structs import replace

from sabot.core.descriptions import doc


class Message:
    """A whole sentence, not yet in any language: its id in locales/en.po, and the facts that it states.

    Adding messages joins them, as in `Message("cards_run_out", count=3) + Message("first_cards")`.
    """

    __slots__ = ("facts", "id", "wording")

    def __init__(self, id: str, /, **facts: Any) -> None:
        self.id, self.facts = id, facts
        # Many results share one message, so it keeps its last words and the catalogue that gave them.
        self.wording: tuple[object, str] = None, ""

    @staticmethod
    def joined(sentences: Iterable[Message]) -> Message:
        """One passage that holds the sentences in order. There must be at least one."""
        first, *others = sentences
        return sum(others, first)

    def __add__(self, other: Message) -> Message:
        return Message("sentences", first=self, second=other)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.id, self.facts) == (other.id, other.facts)

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"Message({self.id!r}, {self.facts!r})"


class Reason(Struct, frozen=True, omit_defaults=True):
    """A code for programs and a text for people.

    Each kind of reason adds a field for each fact in its texts.
    """

    code: str
    text: Annotated[Message, doc("The reason in words, for a learner. Programs read the other fields.")]

    null_facts: ClassVar[dict[str, None]] = {}  # facts that appear as null when they are not stated

    @classmethod
    def of(cls, code: str, text: Message, *more: Message, **facts: Any) -> Self:
        """The reason that these sentences give. Each of their facts must be a field of this class."""
        facts = {**cls.null_facts, **facts, **text.facts}
        for sentence in more:
            text += sentence
            facts |= sentence.facts
        return cls(code, text, **facts)

    def adding(self, sentence: Message) -> Self:
        """The same reason, with another sentence and its facts."""
        return replace(self, text=self.text + sentence, **sentence.facts)

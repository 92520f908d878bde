"""What the rules say to people. They choose a message, and the edge words it from a catalogue."""

from functools import reduce
from operator import add
from typing import Annotated, Any, ClassVar, Self

from msgspec import Struct

from sabot.core.descriptions import doc


class Message:
    """A whole sentence in no language yet: its id in locales/en.po, and the facts that it states.

    Messages add up to a passage, as in `Message("cards_run_out", count=3) + Message("first_cards")`.
    """

    __slots__ = ("facts", "id")

    def __init__(self, id: str, /, **facts: Any) -> None:
        self.id, self.facts = id, facts

    def __add__(self, other: "Message") -> "Message":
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

    null_facts: ClassVar[dict[str, None]] = {}  # those that are given as null, and not left out

    @classmethod
    def of(cls, code: str, *sentences: Message, **facts: Any) -> Self:
        """The reason that these sentences give, with their facts and any others as its fields."""
        facts = cls.null_facts | facts
        for sentence in sentences:
            facts |= sentence.facts
        return cls(code, reduce(add, sentences), **facts)

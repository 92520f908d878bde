"""The one error that the games raise."""

from typing import Literal

from sabot.core.messages import Message

ErrorCode = Literal[
    "malformed_request",
    "too_large",
    "unsupported_encoding",
    "invalid_request",
    "invalid_token",
    "illegal_action",
    "illegal_draw",
    "illegal_hand",
    "incomplete_coup",
    "limit_broken",
    "suits_needed",
    "shoe_finished",
    "card_not_in_shoe",
    "too_few_cards",
]


class RuleError(Exception):
    """Input that Sabot refuses. `pointer` is the JSON Pointer of the part at fault."""

    def __init__(self, code: ErrorCode, detail: Message, pointer: str = "") -> None:
        self.code, self.detail, self.pointer = code, detail, pointer

    def within(self, *keys: object) -> RuleError:
        """The same error, with these keys put in front of its pointer."""
        return RuleError(self.code, self.detail, pointer_to(*keys) + self.pointer)


def invalid(detail: Message, pointer: str = "") -> RuleError:
    """The error for a bad value, where no rule of a game is broken."""
    return RuleError("invalid_request", detail, pointer)


def pointer_to(*keys: object) -> str:
    """A JSON Pointer. The keys may be a caller's own, so they are shortened and made valid text.

    >>> pointer_to("bets", 1, "a/b")
    '/bets/1/a~1b'
    """
    names = (shorten(str(key), width=60).encode(errors="replace").decode() for key in keys)
    return "".join("/" + name.replace("~", "~0").replace("/", "~1") for name in names)


def shorten(text: str, width: int) -> str:
    """The text, cut to `width` characters with an ellipsis if it is longer."""
    return text if len(text) <= width else text[:width] + "…"

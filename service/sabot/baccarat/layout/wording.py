"""A house's own bet in words, made from its patterns."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from sabot.baccarat.layout.language import HandPattern, Pattern, PayTier
from sabot.core.messages import Message

_MOST_WAYS = 3  # that a sentence spells out


def loses(title: Message, tiers: Sequence[PayTier]) -> Message:
    """Why the bet lost: what it needed."""
    ways = [pattern for tier in tiers if tier.pays > 0 for pattern in tier.when]
    if not ways:
        return Message("own_bet_never_wins", on=title)
    words = Message("own_bet_loses", on=title, conditions=_clauses(ways[0]))
    for way in ways[1:_MOST_WAYS]:
        words += Message("own_bet_also_wins", conditions=_clauses(way))
    return _with_the_rest_counted(words, ways)


@lru_cache(maxsize=256)  # a paper gives the same tiers with every question
def reached_when(tier: PayTier) -> Message:
    """What a coup needs to reach the tier."""
    words = Message("tier_reached_when", conditions=_clauses(tier.when[0]))
    for way in tier.when[1:_MOST_WAYS]:
        words += Message("tier_also_reached", conditions=_clauses(way))
    return _with_the_rest_counted(words, tier.when)


def _with_the_rest_counted(words: Message, ways: Sequence[Pattern]) -> Message:
    more = len(ways) - _MOST_WAYS
    return words + Message("own_bet_has_more", count=more) if more > 0 else words


def _clauses(pattern: Pattern) -> list[Message]:
    return list(_each_clause(pattern)) or [Message("any_coup")]


def _each_clause(pattern: Pattern) -> Iterator[Message]:
    for name, wanted in pattern.stated():
        if isinstance(wanted, HandPattern):
            needs = [_need("hand_needs", *field) for field in wanted.stated()]
            yield Message(f"coup_needs.{name}", conditions=needs or [Message("any_hand")])
        else:
            yield _need("coup_needs", name, wanted)


def _need(family: str, name: str, wanted: bool | tuple[object, ...]) -> Message:
    if isinstance(wanted, bool):
        return Message(f"{family}.{name}" if wanted else f"{family}.not_{name}")
    return Message(f"{family}.{name}", values=wanted)

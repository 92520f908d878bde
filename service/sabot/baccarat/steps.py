"""The tableau applied to real cards: each hand's step, its reason, and what the cards get wrong."""

from functools import cache, lru_cache
from typing import Annotated, Literal

from msgspec import Struct

from sabot.baccarat.hand import VALUE, Hand, Side, Winner, is_natural, total
from sabot.baccarat.tableau import DRAWS_AGAINST, banker_draws, player_draws
from sabot.core.cards import Card, Cards
from sabot.core.descriptions import doc
from sabot.core.errors import RuleError
from sabot.core.messages import Message, Reason

DrawCode = Literal[
    "first_cards",
    "natural",
    "opposite_natural",
    "player_draws",
    "player_stands",
    "banker_draws",
    "banker_stands",
    "banker_draws_against_third",
    "banker_stands_against_third",
    "player_chooses",
    "banker_chooses",
    "coup_complete",
]


class CoupReason(Reason, frozen=True, kw_only=True):
    """A reason that may state a coup's result."""

    winner: Annotated[Winner | None, doc("The winner, where the text gives the coup's result.")] = None
    player: Annotated[Hand | None, doc("Player's hand, where the text gives the coup's result.")] = None
    banker: Annotated[Hand | None, doc("Banker's hand, where the text gives the coup's result.")] = None


class DrawReason(CoupReason, frozen=True):
    """Why a hand draws or stands. It has the fields for the facts that its text states."""

    code: Annotated[DrawCode, doc("The rule that applies.")]
    total: Annotated[int | None, doc("The two-card total that the rule looked at.")]
    player_third: Annotated[int | None, doc("The value of Player's third card, where Banker's rule uses it.")]
    hand: Annotated[Side | None, doc("The hand that the rule is for.")] = None
    cards: Annotated[Cards, doc("The first two cards of the hand that the rule is for.")] = ()
    opposite: Annotated[Cards, doc("The other hand's natural, where that stops this hand.")] = ()
    third_card: Annotated[Card | None, doc("Player's third card, where Banker's rule uses it.")] = None
    draws_against: Annotated[tuple[int, ...], doc("The third cards' values that Banker draws against.")] = ()
    stands_against: Annotated[int | None, doc("The one value that Banker stands against.")] = None

    null_facts = {"total": None, "player_third": None}


class Step(Struct, frozen=True):
    """One hand's third-card decision."""

    hand: Annotated[Side, doc("The hand that acts.")]
    action: Annotated[Literal["draw", "stand"], doc("What the tableau makes the hand do.")]
    card: Annotated[Card | None, doc("The card drawn; null if there is none.")]
    reason: Annotated[DrawReason, doc("Why the hand draws or stands.")]


@cache
def banker_row(points: int) -> Message:
    """Banker's rule on that total, once Player has drawn."""
    thirds = DRAWS_AGAINST[points]
    spared = [value for value in range(10) if value not in thirds]
    if not thirds or not spared:
        return Message("always_draws", total=points) if thirds else Message("always_stands", total=points)
    if len(spared) == 1:
        return Message("draws_against_all_but", total=points, stands_against=spared[0])
    return Message("draws_only_against", total=points, draws_against=thirds)


def steps(player: Cards, banker: Cards) -> tuple[Step, ...]:
    """Player's step and then Banker's, which is left out while Player's third card is still to come."""
    player_first, banker_first = player[:2], banker[:2]
    player_total, banker_total = total(player_first), total(banker_first)
    if is_natural(player_total) or is_natural(banker_total):
        return (
            _at_natural(Side.PLAYER, player_first, player_total, banker_first),
            _at_natural(Side.BANKER, banker_first, banker_total, player_first),
        )
    first = _on_own_total(Side.PLAYER, player_first)
    if first.action == "stand":
        second = _on_own_total(Side.BANKER, banker_first)
    elif len(player) == 2:
        return (first,)
    else:
        first = Step(Side.PLAYER, "draw", player[2], first.reason)
        second = _against_third(banker_first, banker_total, player[2])
    if second.action == "draw" and len(banker) > 2:
        second = Step(Side.BANKER, "draw", banker[2], second.reason)
    return first, second


def faults(player: Cards, banker: Cards, required: tuple[Step, ...]) -> list[RuleError]:
    """For each hand, the card that its `required` step forbids or still needs."""
    found = []
    for step in required:
        cards = player if step.hand is Side.PLAYER else banker
        if len(cards) != (allowed := 3 if step.action == "draw" else 2):
            why = Message("no_fourth_card") if len(cards) > allowed == 3 else step.reason.text
            found.append(wrong_length(step.hand, cards, allowed, why))
    return found


def wrong_length(hand: str, cards: Cards, allowed: int, why: Message) -> RuleError:
    """The error for a hand that should have ended with `allowed` cards, and has more or fewer."""
    if len(cards) < allowed:
        return RuleError("incomplete_coup", Message("third_card_missing", hand=hand) + why, f"/{hand}")
    detail = Message("wrongly_drawn", hand=hand, card=cards[allowed]) + why
    return RuleError("illegal_draw", detail, f"/{hand}/{allowed}")


def first_cards_missing(player: Cards, banker: Cards) -> list[RuleError]:
    """An error for each hand that has fewer than its first two cards."""
    if len(player) > 1 and len(banker) > 1:
        return []
    return [
        RuleError("incomplete_coup", Message("first_cards_missing", hand=side, held=len(cards)), f"/{side}")
        for side, cards in ((Side.PLAYER, player), (Side.BANKER, banker))
        if len(cards) < 2
    ]


def _at_natural(side: Side, cards: Cards, points: int, opposite: Cards) -> Step:
    return _natural(side, cards) if is_natural(points) else _stopped(side, points, opposite)


# These three have only a few thousand cases between them, so each is explained and worded once.
@cache
def _natural(side: Side, cards: Cards) -> Step:
    return _step(side, "natural", Message("natural", hand=side, total=total(cards), cards=cards))


@lru_cache(maxsize=4096)
def _stopped(side: Side, points: int, opposite: Cards) -> Step:
    return _step(
        side, "opposite_natural", Message("opposite_natural", hand=side, total=points, opposite=opposite)
    )


@cache
def _on_own_total(side: Side, cards: Cards) -> Step:
    facts = {"total": (points := total(cards)), "cards": cards}
    if side is Side.PLAYER:
        draws = player_draws(points)
        sentence = Message("player_draws", **facts) if draws else Message("player_stands", **facts)
    else:
        draws = banker_draws(points, None)
        sentence = Message("banker_draws", **facts) if draws else Message("banker_stands", **facts)
    return _step(side, sentence.id, sentence)


def _against_third(cards: Cards, points: int, third_card: Card) -> Step:
    third = VALUE[third_card]
    facts = {"total": points, "cards": cards, "third_card": third_card, "player_third": third}
    if banker_draws(points, third):
        sentence = Message("banker_draws_against_third", **facts)
    else:
        sentence = Message("banker_stands_against_third", **facts)
    return _step(Side.BANKER, sentence.id, sentence, banker_row(points))


def _step(side: Side, code: str, *sentences: Message) -> Step:
    draws = code in ("player_draws", "banker_draws", "banker_draws_against_third")
    return Step(side, "draw" if draws else "stand", None, DrawReason.of(code, *sentences, hand=side))

"""What is said at a table: actions, events, hands as they are seen, and advice."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Annotated, Any

from msgspec import Struct
from msgspec.structs import replace

from sabot.core.cards import Card, Cards
from sabot.core.descriptions import LONG, doc, one_of
from sabot.core.messages import Message, Reason

# Each game lists its own in its `Game`.
ActionType = Annotated[str, one_of("ActionType")]
Role = Annotated[str, one_of("Role")]  # a hand's place in the game, or what a stake is on

# The events that are no action, and the codes that every game gives.
SEAT_CHANGES = ("join", "leave", "sit_out", "sit_in", "top_up")
EVENT_TYPES = (
    "shuffle",
    "cut",
    "bank",
    "deal",
    "show",
    "settle",
    "commission",
    "close",
    *SEAT_CHANGES,
    "cash_out",
)
EVENT_CODES = (
    "seat_acted",
    "played_for_seat",
    "shoe_shuffled",
    "cards_dealt",
    "showdown",
    "too_few_seats",
    "seat_changed",
    "change_waits",
)


class Action(Struct, frozen=True, omit_defaults=True):
    """A move. Send a listed one as it is, with an `amount` from `min` to `max` if it has those."""

    type: Annotated[ActionType, doc("The kind of move.")]
    on: Annotated[Role | None, doc("What the stake is on, in a game that gives a choice.")] = None
    amount: Annotated[Decimal | None, doc("The amount chosen.")] = None
    min: Annotated[Decimal | None, doc("The least amount allowed.")] = None
    max: Annotated[Decimal | None, doc("The largest amount allowed.")] = None


class ShownHand(Struct, frozen=True):
    """A hand that a reason speaks of."""

    role: Annotated[Role, doc("The hand's place in the game.")]
    cards: Annotated[Cards, doc("The hand's cards, in the order dealt.")]
    total: Annotated[int, doc("The hand's total.")]
    kind: Annotated[str, doc("`total`, or what makes the hand more than that, such as `soft` or `bust`.")]


class TableReason(Reason, frozen=True):
    """Why something happened at a table. It has the fields for the facts that its text states."""

    code: Annotated[str, one_of("TableReasonCode"), doc("The rule that applied.")]
    name: Annotated[str | None, doc("The name of the seat concerned; absent for the house.")] = None
    amount: Annotated[Decimal | None, doc("The stake, bank, commission, shortfall or chips.")] = None
    on: Annotated[Role | None, doc("What the stake is on.")] = None
    cards: Annotated[Cards, doc("The cards turned face up.")] = ()
    hand: Annotated[ShownHand | None, doc("The hand that is shown, played or settled.")] = None
    against: Annotated[ShownHand | None, doc("The banker's hand, against which `hand` is settled.")] = None
    odds: Annotated[float | None, doc("What is won or lost on 1 of the first stake.")] = None
    bought_odds: Annotated[float | None, doc("What is won on 1 of the stake that was added later.")] = None
    nonce: Annotated[int | None, LONG, doc("The number of the new shuffle.")] = None
    parts: Annotated[list[TableReason], doc("For a stake on several hands, the reason for each.")] = []


class Event(Struct, frozen=True, omit_defaults=True):
    """Something that the whole table saw."""

    type: Annotated[str, one_of("EventType"), doc("An action, or something that the rules did.")]
    seat: Annotated[int | None, doc("The seat concerned; null for the house or the whole table.")]
    reason: Annotated[TableReason, doc("Why it happened.")]
    on: Annotated[Role | None, doc("The hand or side concerned.")] = None
    hand: Annotated[
        int | None, doc("The hand concerned, once dealt, by its place in `hands` at that moment.")
    ] = None
    amount: Annotated[Decimal | None, doc("The stake, bank, commission or chips.")] = None
    nonce: Annotated[int | None, LONG, doc("For a shuffle, its number.")] = None
    cards: Annotated[Cards, doc("The cards turned face up, or the hand that was settled.")] = ()
    net: Annotated[Decimal | None, doc("What a settled stake gained or lost.")] = None
    shortfall: Annotated[Decimal | None, doc("What the loser owed and could not pay.")] = None


Events = Iterator[Event]


def event(type: str, seat: int | None, code: str, *sentences: Message, **details: Any) -> Event:
    """An event whose reason is these sentences."""
    return Event(type, seat, TableReason.of(code, *sentences), **details)


class SeenHand(Struct, frozen=True):
    """A hand, as one viewer sees it."""

    seat: Annotated[int | None, doc("The seat that holds the hand; null for the house.")]
    role: Annotated[Role, doc("The hand's place in the game.")]
    cards: Annotated[tuple[Card | None, ...], doc("The hand's cards. One that is face down is null.")]
    total: Annotated[int | None, doc("The hand's total; null while any card is face down.")]
    active: Annotated[bool, doc("Whether it is this hand's turn.")]


class Stake(Struct, frozen=True):
    """Chips on the table."""

    seat: Annotated[int, doc("The seat whose chips these are.")]
    on: Annotated[Role, doc("What the chips are on. A bank is on `banker`.")]
    amount: Annotated[Decimal, doc("The amount staked.")]


class ActionValue(Struct, frozen=True, omit_defaults=True):
    """What one action is worth."""

    type: Annotated[ActionType, doc("The kind of move.")]
    expected_value: Annotated[float, doc("The mean gain, per unit staked.")]
    probability: Annotated[float, doc("How often best play chooses this action.")]
    on: Annotated[Role | None, doc("What the stake is on, in a game that gives a choice.")] = None
    amount: Annotated[Decimal | None, doc("The best amount to buy a card for.")] = None


class Advice(Struct, frozen=True):
    """The best play."""

    best: Annotated[ActionType, doc("The action that best play chooses most often.")]
    actions: Annotated[list[ActionValue], doc("Every legal action, with its value.")]
    assumes: Annotated[Message, doc("What the figures take for granted.")]


def best_of(values: Iterable[ActionValue], assumes: Message) -> Advice:
    """Advice to follow the mix that `values` give or, if they give none, to take the best of them."""
    actions = list(values)
    best = max(actions, key=lambda action: (action.probability, action.expected_value))
    if not best.probability:
        actions[actions.index(best)] = replace(best, probability=1.0)
    return Advice(best.type, actions, assumes)

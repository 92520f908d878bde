"""What is said at a table: actions, events, hands as they are seen, and advice."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from enum import StrEnum, auto
from typing import Annotated, Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from sabot.core.cards import Card, Cards
from sabot.core.wording import Sentence, doc

BankingAction = Literal[
    "open_bank", "take_bank", "decline", "banco", "bet", "draw", "stand", "continue", "pass"
]
PontoonAction = Literal["bet", "twist", "buy", "stick", "split"]
ActionType = Literal[BankingAction, PontoonAction]
EventType = Literal[ActionType, "shuffle", "cut", "bank", "deal", "show", "settle", "commission", "close"]
EventCode = Literal[
    "seat_acted",
    "shoe_shuffled",
    "card_cut",
    "highest_card",
    "highest_offer",
    "next_seat_banks",
    "pontoon_takes_bank",
    "no_stakes",
    "banker_lost",
    "bank_empty",
    "shoe_ended",
    "cards_dealt",
    "natural",
    "pontoon",
    "five_card_trick",
    "bust",
    "banker_shows",
    "fixed_draw",
    "showdown",
    "stake_wins",
    "stake_loses",
    "stake_ties",
    "stake_refused",
    "commission_taken",
    "too_few_seats",
]


class Role(StrEnum):
    """A hand's place in the game, or what a stake is on. `cheval` is half on each side."""

    PLAYER = auto()
    BANKER = auto()
    RIGHT = auto()
    LEFT = auto()
    CHEVAL = auto()


class Action(Struct, frozen=True, omit_defaults=True):
    """A move. Send a listed one as it is, with an `amount` in place of `min` and `max`."""

    type: Annotated[ActionType, doc("The move.")]
    on: Annotated[Role | None, doc("In banque, what the stake is on.")] = None
    amount: Annotated[Decimal | None, doc("The amount chosen.")] = None
    min: Annotated[Decimal | None, doc("The least amount allowed.")] = None
    max: Annotated[Decimal | None, doc("The most allowed.")] = None


class TableReason(Struct, frozen=True):
    """Why something happened."""

    code: Annotated[EventCode, doc("The rule that applied.")]
    text: Sentence


class Event(Struct, frozen=True, omit_defaults=True):
    """Something that the whole table saw."""

    type: Annotated[EventType, doc("An action, or something that the rules did.")]
    seat: Annotated[int | None, doc("Whom it concerns; null for the house or the whole table.")]
    reason: Annotated[TableReason, doc("Why.")]
    on: Annotated[Role | None, doc("The hand or side that it concerns.")] = None
    amount: Annotated[Decimal | None, doc("The stake, bank or commission.")] = None
    cards: Annotated[Cards, doc("The cards that it turned face up, or the hand that it settled.")] = ()
    net: Annotated[Decimal | None, doc("What a settled stake gained or lost.")] = None
    shortfall: Annotated[Decimal | None, doc("What the loser owed and could not pay.")] = None


Events = Iterator[Event]


def event(type: EventType, seat: int | None, code: EventCode, text: str, **details: Any) -> Event:
    return Event(type, seat, TableReason(code, text), **details)


class SeenHand(Struct, frozen=True):
    """A hand, as one viewer sees it."""

    seat: Annotated[int | None, doc("Who holds it; null for the house.")]
    role: Annotated[Role, doc("Its place in the game.")]
    cards: Annotated[tuple[Card | None, ...], doc("Its cards; a face-down card is null.")]
    total: Annotated[int | None, doc("Null while any card is face down.")]
    active: Annotated[bool, doc("Whether it is this hand's turn.")]


class Stake(Struct, frozen=True, forbid_unknown_fields=True):
    """Chips on the table."""

    seat: Annotated[int, doc("Whose they are.")]
    on: Annotated[Role, doc("What they are on; a bank is on `banker`.")]
    amount: Annotated[Decimal, doc("How much.")]


class ActionValue(Struct, frozen=True, omit_defaults=True):
    """What one action is worth."""

    type: Annotated[ActionType, doc("The move.")]
    expected_value: Annotated[float, doc("The mean gain, per unit staked.")]
    probability: Annotated[float, doc("How often best play chooses it.")]
    on: Annotated[Role | None, doc("In banque, what the stake is on.")] = None
    amount: Annotated[Decimal | None, doc("The best amount to buy for.")] = None


class Advice(Struct, frozen=True):
    """The best play."""

    best: Annotated[ActionType, doc("The action that best play chooses most often.")]
    actions: Annotated[list[ActionValue], doc("Every legal action.")]
    assumes: Annotated[str, doc("What the figures take for granted.")]


def best_of(values: Iterable[ActionValue], assumes: str) -> Advice:
    """Advice to follow the mix that `values` give or, if they give none, to take the best of them."""
    actions = list(values)
    best = max(actions, key=lambda action: (action.probability, action.expected_value))
    if not best.probability:
        actions[actions.index(best)] = replace(best, probability=1.0)
    return Advice(best.type, actions, assumes)

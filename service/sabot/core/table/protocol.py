"""Opening a table, and acting at it. `apply` accepts exactly what `legal_actions` lists."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, Generic, NoReturn, TypeVar

from msgspec.structs import replace

from sabot.core.descriptions import doc
from sabot.core.errors import RuleError, invalid
from sabot.core.messages import Message
from sabot.core.money import exact
from sabot.core.shoe.state import Shoe
from sabot.core.table.rules import TableRules
from sabot.core.table.state import CLOSED, Table
from sabot.core.table.words import Action, Advice, Event, Events

T = TypeVar("T", bound=Table)


@dataclass(frozen=True)
class Phase(Generic[T]):
    """A part of a round. Its seats are asked in turn, passing over any with no offers; `then` follows."""

    then: Callable[[T], Events]
    offers: Callable[[T], list[Action]] = lambda _: []


@dataclass(frozen=True)
class Move(Generic[T]):
    """What an action does, and the rule to quote when it is refused."""

    make: Callable[[T, Action], Events]
    rule: Message


@dataclass(frozen=True, kw_only=True)
class Game(Generic[T]):
    """All that the protocol needs to know of a game. Its endpoints follow from this."""

    name: str
    state: type[T]
    presets: Mapping[str, TableRules]  # the first is the default
    seats: range
    roles: Sequence[str]
    stakes_on: Sequence[str] = ()  # where a stake has a choice of places
    codes: Sequence[str]  # of its events' reasons
    begin: Callable[[T, int | None], Events]
    phases: Mapping[str, Phase[T]]
    moves: Mapping[str, Move[T]]
    advise: Callable[[T, list[Action]], Advice]


class TableAdvice(Advice, frozen=True):
    """The best play, from only what the seat to act can see."""

    seat: Annotated[int, doc("The seat to act. Show this advice to no other.")]


@exact
def open_table(
    game: Game[T],
    seats: Sequence[tuple[str, Decimal]],
    rules: TableRules,
    shoe: Shoe | None = None,
    banker: int | None = None,
) -> tuple[T, list[Event]]:
    """A new table for these names and chips, and what happened up to its first decision."""
    for index, (_, chips) in enumerate(seats):
        rules.check_units(chips, f"/seats/{index}/chips")
    if banker is not None and (banker >= len(seats) or seats[banker][1] < rules.min_stake):
        raise invalid(Message("no_such_banker", seat=banker), "/banker")
    shoe = shoe.bare() if shoe else Shoe.open(rules.decks_for(len(seats)))
    if shoe.stack:  # the rules say what follows the stack
        shoe = replace(shoe, decks=rules.decks_for(len(seats)))
    table = game.state(
        rules=replace(rules, decks=shoe.decks),
        shoe=shoe,
        names=[name for name, _ in seats],
        chips=[chips for _, chips in seats],
    )
    return _played(game, table, game.begin(table, banker))


@exact
def legal_actions(game: Game[T], table: T) -> list[Action]:
    """What the seat to act may do."""
    return [] if table.turn is None else game.phases[table.phase].offers(table)


@exact
def apply(game: Game[T], table: T, seat: int, action: Action) -> tuple[T, list[Event]]:
    """Change the table by the action, and say what happened up to the next decision."""
    action = _checked(game, table, seat, action)
    return _played(game, table, game.moves[action.type].make(table, action))


@exact
def advise(game: Game[T], table: T) -> TableAdvice:
    """The best play for the seat to act."""
    _check_open(table)
    advice = game.advise(table, legal_actions(game, table))
    return TableAdvice(advice.best, advice.actions, advice.assumes, table.actor)


def _played(game: Game[T], table: T, first: Events) -> tuple[T, list[Event]]:
    """Run `first`, and then each phase that has nobody to ask. It all counts as one step."""
    step = table.shoe.step
    events = list(first)
    while table.phase != CLOSED and not _ask_next(game.phases[table.phase], table):
        events += game.phases[table.phase].then(table)
    if table.phase == CLOSED:
        table.turn = None
    table.shoe = replace(table.shoe, step=step + 1)
    return table, events


def _ask_next(phase: Phase[T], table: T) -> bool:
    while table.to_ask:
        table.turn = table.to_ask.pop(0)
        if phase.offers(table):
            return True
    return False


def _checked(game: Game[T], table: T, seat: int, action: Action) -> Action:
    """The action, with its amount filled in where only one is allowed."""
    _check_open(table)
    if seat != table.turn:
        _refuse(Message("out_of_turn", turn=table.turn, seat=seat), "/seat")
    offers, rule = legal_actions(game, table), game.moves[action.type].rule
    of_type = [offer for offer in offers if offer.type == action.type]
    if not of_type:
        allowed = list(dict.fromkeys(offer.type for offer in offers))
        _refuse(Message("not_offered", seat=seat, allowed=allowed, move=action.type) + rule, "/action/type")
    offer = next((offer for offer in of_type if offer.on == action.on), None)
    if offer is None:
        places = [offer.on for offer in of_type if offer.on]
        _refuse(Message("must_be_on", places=places) if places else Message("takes_no_place"), "/action/on")
    if offer.min is None or offer.max is None:
        if action.amount is not None:
            _refuse(Message("takes_no_amount"), "/action/amount")
        return action
    amount = offer.min if action.amount is None and offer.min == offer.max else action.amount
    step = table.rules.increment(action.on)
    if amount is None or not offer.min <= amount <= offer.max or amount % step:
        _refuse(Message("needs_amount", least=offer.min, most=offer.max, step=step) + rule, "/action/amount")
    return replace(action, amount=amount)


def _check_open(table: Table) -> None:
    if table.turn is None:
        _refuse(Message("play_ended"), "/table")


def _refuse(detail: Message, pointer: str) -> NoReturn:
    raise RuleError("illegal_action", detail, pointer)

"""Opening a table, and acting at it. `apply` accepts exactly what `legal_actions` lists."""

import hmac
from bisect import bisect
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import accumulate
from typing import Annotated, NoReturn

from msgspec.structs import replace

from sabot.core.descriptions import doc
from sabot.core.errors import RuleError, invalid
from sabot.core.messages import Message
from sabot.core.money import ZERO, exact
from sabot.core.shoe.state import Shoe
from sabot.core.table.rules import TableRules
from sabot.core.table.seating import SeatChange, make_changes, request_change
from sabot.core.table.state import CLOSED, Table
from sabot.core.table.words import Action, ActionValue, Advice, Event, Events


def _no_offers(table: Table) -> list[Action]:
    return []


@dataclass(frozen=True)
class Phase[T: Table]:
    """A part of a round.

    The seats in the table's `to_ask` are asked in turn. `offers` gives the actions open to the one being
    asked, and a seat with none is passed over. After the last, `then` runs and enters the next phase.
    """

    then: Callable[[T], Events]
    offers: Callable[[T], list[Action]] = _no_offers


@dataclass(frozen=True)
class Move[T: Table]:
    """What an action does, and the rule to quote when it is refused."""

    make: Callable[[T, Action], Events]
    rule: Message


@dataclass(frozen=True, kw_only=True)
class Game[T: Table]:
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
    # Chooses among the offers for a seat that has timed out. Every view has it, so it must be quick.
    default: Callable[[T, list[Action]], Action]
    first_stakes: Sequence[str]  # the moves that a round cannot start without

    @property
    def title(self) -> str:
        """The start of the names of this game's own types in the spec."""
        return self.name.title().replace("-", "")

    @property
    def seen_phases(self) -> list[str]:
        """The phases in which a call can end."""
        return [*(name for name, phase in self.phases.items() if phase.offers is not _no_offers), CLOSED]


class TableAdvice(Advice, frozen=True):
    """The best play, from only what the seat to act can see."""

    seat: Annotated[int, doc("The seat to act. Show this advice to no other.")]
    action: Annotated[
        Action,
        doc("A whole action for a bot. It stakes the least whenever it can, and mixes as best play does."),
    ]


@exact
def open_table[T: Table](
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
        bought_in=sum((chips for _, chips in seats), ZERO),
    )
    return _play_on(game, table, game.begin(table, banker))


@exact
def legal_actions[T: Table](game: Game[T], table: T) -> list[Action]:
    """What the seat to act may do."""
    return [] if table.turn is None else game.phases[table.phase].offers(table)


@exact
def apply[T: Table](game: Game[T], table: T, seat: int, action: Action) -> tuple[T, list[Event]]:
    """Change the table by the action, and say what happened up to the next decision."""
    action = _checked_action(game, table, seat, action)
    return _play_on(game, table, game.moves[action.type].make(table, action))


@exact
def change_seat[T: Table](game: Game[T], table: T, asked: SeatChange) -> tuple[int, list[Event]]:
    """Change the table's seats. Give the seat concerned, and what happened up to the next decision."""
    seat, events = request_change(table, asked, game.seats[-1])
    if table.turn is not None:
        table.to_ask.insert(0, table.turn)
    if not table.is_in_play():
        events += make_changes(table)
        events += table.regroup()
    return seat, _play_on(game, table, events)[1]


@exact
def default_action[T: Table](game: Game[T], table: T, offers: list[Action]) -> Action:
    """A whole action for the seat to act, if it has timed out or gone."""
    offer = game.default(table, offers)
    return Action(offer.type, offer.on, offer.min)


@exact
def advise[T: Table](game: Game[T], table: T) -> TableAdvice:
    """The best play for the seat to act."""
    _check_open(table)
    offers = legal_actions(game, table)
    advice = game.advise(table, offers)
    if stake := next((offer for offer in offers if offer.type in game.first_stakes), None):
        action = Action(stake.type, stake.on, stake.min)
    else:
        chosen = _by_chance(advice.actions, table)
        action = Action(chosen.type, chosen.on, chosen.amount)
    return TableAdvice(advice.best, advice.actions, advice.assumes, table.actor, action)


def _by_chance(actions: Sequence[ActionValue], table: Table) -> ActionValue:
    """One action, chosen with its probability.

    The secret seed decides, so that a retry gets the same action and no player can foresee it.
    """
    digest = hmac.digest(table.shoe.server_seed.encode(), b"advice %d" % table.shoe.step, "sha256")
    chance, played = int.from_bytes(digest[:4]) / 2**32, [action for action in actions if action.probability]
    return played[bisect(list(accumulate(action.probability for action in played[:-1])), chance)]


def _play_on[T: Table](game: Game[T], table: T, first: Iterable[Event]) -> tuple[T, list[Event]]:
    """Run `first`, and play on until a seat that is not away must decide. It all counts as one step."""
    step = table.shoe.step
    events = list(first)
    while table.phase != CLOSED:
        if (table.away or table.top_ups) and not table.is_in_play():
            events += make_changes(table)
        phase = game.phases[table.phase]
        if not (offers := _ask_next(phase, table)):
            events += phase.then(table)
        elif table.turn in table.away:
            events += _play_for_seat(game, table, offers)
        else:
            break
    else:
        table.turn = None
    table.shoe = replace(table.shoe, step=step + 1)
    return table, events


def _ask_next[T: Table](phase: Phase[T], table: T) -> list[Action]:
    """Give the turn to the next seat that has any offers, and say what they are."""
    while table.to_ask:
        table.turn = table.to_ask.pop(0)
        if table.away.get(table.turn) in (None, "pausing", "leaving") and (offers := phase.offers(table)):
            return offers
    return []


def _play_for_seat[T: Table](game: Game[T], table: T, offers: list[Action]) -> Events:
    action = default_action(game, table, offers)
    for event in game.moves[action.type].make(table, action):
        if event.reason.code == "seat_acted":
            reason = event.reason.adding(Message("played_for_seat"))
            event = replace(event, reason=replace(reason, code="played_for_seat"))
        yield event


def _checked_action[T: Table](game: Game[T], table: T, seat: int, action: Action) -> Action:
    """The action, with its amount filled in where only one is allowed."""
    _check_open(table)
    if seat != table.turn:
        _refuse(Message("out_of_turn", turn=table.turn, seat=seat), "/seat")
    offers, rule = game.phases[table.phase].offers(table), game.moves[action.type].rule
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
        return Action(action.type, action.on)
    # An offer that is sent back as it came stakes its least.
    is_least = action.amount is None and (offer.min == offer.max or action.min == offer.min)
    amount = offer.min if is_least else action.amount
    step = table.rules.increment(action.on)
    if amount is None or not offer.min <= amount <= offer.max or amount % step:
        _refuse(Message("needs_amount", least=offer.min, most=offer.max, step=step) + rule, "/action/amount")
    return Action(action.type, action.on, amount)


def _check_open(table: Table) -> None:
    if table.turn is None:
        _refuse(Message("play_ended"), "/table")


def _refuse(detail: Message, pointer: str) -> NoReturn:
    raise RuleError("illegal_action", detail, pointer)

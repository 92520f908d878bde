"""Following a trainee's steps at a full table, as far as the first wrong one."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from sabot.baccarat.dealer.procedure import DealerAction, Duty
from sabot.baccarat.layout.bets import MAIN_BETS
from sabot.baccarat.placing import seat_name
from sabot.baccarat.rules import Rules
from sabot.core.errors import RuleError, invalid
from sabot.core.messages import Message
from sabot.core.money import Result
from sabot.core.names import Names, plain_name
from sabot.training.payments.amounts import MOST_PARTS, read_payment
from sabot.training.payments.mistakes import commission_mistake, payout_mistake

TAKE, PAY, PUSH, MARK = DealerAction.TAKE, DealerAction.PAY, DealerAction.PUSH, DealerAction.MARK

# By the action that was due, and the one that was made.
_WRONG_ACTIONS = {
    (TAKE, PAY): "paid_loser",
    (TAKE, PUSH): "loser_left",
    (PAY, TAKE): "winner_taken",
    (PAY, PUSH): "winner_not_paid",
    (PUSH, PAY): "push_paid",
    (PUSH, TAKE): "push_taken",
}
SLIPS = (
    *_WRONG_ACTIONS.values(),
    "paid_before_taking",
    "missed_bet",
    "unmarked_commission",
    "marked_before_paying",
    "wrong_seat_order",
    "side_bet_first",
    "settled_twice",
    "no_such_bet",
)
_ACTIONS = Names(DealerAction, {"collect": TAKE, "leave": PUSH, "return": PUSH})
# An answer may be the steps of /procedure, as they came.
_FIELDS = Names(["action", "seat", "on", "amount", "chips", "id", "remainder", "reason"])


class Slip(Struct, frozen=True):
    """The first wrong step of an answer."""

    mistake: str
    duty: Duty | None  # what should have been done instead
    difference: Decimal | None = None
    cause: Message | None = None  # why the step could not be read
    position: int = 0

    @property
    def words(self) -> Message:
        """What went wrong."""
        return self.cause or Message(f"slip.{'wrong_amount' if self.difference else self.mistake}")


class _Move(Struct, frozen=True):
    action: DealerAction
    bet: tuple[str | None, str]  # its seat and its spot
    amounts: set[Decimal] | None  # every reading of what was written


def read_steps(sent: object) -> list[dict[str, Any]]:
    """Check that an answer is a list of steps. `first_slip` reads each, so that a bad one has a position."""
    if not isinstance(sent, list) or not all(isinstance(step, dict) for step in sent):
        raise invalid(Message("expected_steps"))
    if len(sent) > MOST_PARTS:
        raise invalid(Message("too_many", most=MOST_PARTS))
    return sent


def first_slip(steps: Sequence[dict[str, Any]], duties: Sequence[Duty], rules: Rules) -> Slip | None:
    """The first step that is wrong. A seat's main bets may come in any order, and so may its side bets."""
    by_bet = defaultdict(list)
    for duty in duties:
        by_bet[_bet_of(duty)].append(duty)
    seats = {name: _loosely(name) for name in dict.fromkeys(seat for seat, _ in by_bet)}
    moves, due = [_read(step, seats, rules) for step in steps], list(duties)
    for position, move in enumerate(moves):
        if isinstance(move, Slip):
            return replace(move, duty=next(iter(due), None), position=position)
        if move.action is DealerAction.ANNOUNCE and position == 0:
            continue
        if not (on_its_bet := by_bet[move.bet]):
            return replace(_nothing_due(move, due, duties), position=position)
        duty = due[0] if due[0].action is MARK and due[0] in on_its_bet else _meant_by(move, on_its_bet)
        if (
            slip := _wrong_action(move, duty, due[0])
            or _out_of_turn(duty, due[0], moves)
            or _wrong_amount(move, duty, rules)
        ):
            return replace(slip, position=position)
        on_its_bet.remove(duty)
        del due[place := due.index(duty)]
        if place < len(due) and due[place].action is MARK:  # the commission of the bet just paid
            due.insert(0, due.pop(place))
    if not due:
        return None
    return Slip("unmarked_commission" if due[0].action is MARK else "missed_bet", due[0], position=len(moves))


def _read(step: dict[str, Any], seats: Mapping[str | None, str | None], rules: Rules) -> _Move | Slip:
    try:
        step = _FIELDS.read_keys(step)
        if (action := _ACTIONS.read(step.get("action"))) is DealerAction.ANNOUNCE:
            return _Move(action, (None, ""), None)
        bet = _seat(step.get("seat"), seats), rules.names.read(step.get("on"))
        if (written := step.get("amount")) in (None, ""):
            written = step.get("chips") or None
        amounts = None if written is None else read_payment(written)
    except RuleError as error:
        return Slip("unreadable_answer", None, cause=error.detail)
    if isinstance(amounts, Result):
        amounts = None
    return _Move(action, bet, {abs(each) for each in amounts} if amounts and action is TAKE else amounts)


def _seat(sent: Any, seats: Mapping[str | None, str | None]) -> str | None:
    """The seat that is meant, among `seats` and their loose spellings."""
    if isinstance(sent, list | dict) or (sent is None and None not in seats):
        raise invalid(Message("expected_seat", sent=sent))
    if (name := seat_name(sent)) in seats:
        return name
    loosely = _loosely(name)
    return next((seat for seat, spelling in seats.items() if spelling == loosely), name)


def _loosely(seat: str | None) -> str | None:
    """A seat's name without its trimmings, so that "Seat 1", " 1" and "01" are all "1"."""
    return seat and re.sub(r"^(seat)?[_#]*0*(?=.)", "", plain_name(seat))


def _bet_of(duty: Duty) -> tuple[str | None, str]:
    return seat_name(duty.bet.seat), duty.bet.on


def _meant_by(move: _Move, on_its_bet: Sequence[Duty]) -> Duty:
    """The duty that the move is closest to. There may be several, as a seat can bet twice on one spot."""
    alike = [duty for duty in on_its_bet if duty.action is move.action]
    alike = alike or [duty for duty in on_its_bet if duty.action is not MARK]
    return next((duty for duty in alike if _has_right_amount(move, duty)), alike[0])


def _has_right_amount(move: _Move, duty: Duty) -> bool:
    """Whether the amount is right. A whole stake that is taken or left needs none, and a push may give 0."""
    if move.amounts is None:
        return duty.action in (TAKE, PUSH) and duty.amount == duty.bet.stake
    return duty.amount in move.amounts or (duty.action is PUSH and 0 in move.amounts)


def _nothing_due(move: _Move, due: Sequence[Duty], duties: Sequence[Duty]) -> Slip:
    """The slip of a move on a bet that is already settled, or that is not on the table."""
    done, instead = [duty.action for duty in duties if _bet_of(duty) == move.bet], next(iter(due), None)
    if not done:
        return Slip("no_such_bet", instead)
    return Slip(
        "commission_not_due" if move.action is MARK and MARK not in done else "settled_twice", instead
    )


def _wrong_action(move: _Move, duty: Duty, first: Duty) -> Slip | None:
    """`duty` is what the move's bet needs, and `first` is the earliest duty left."""
    if first.action is MARK and (move.action is not MARK or duty is not first):
        return Slip("unmarked_commission", first)
    if move.action is MARK and duty.action is not MARK:
        return Slip("commission_not_due", duty)
    if move.action is MARK and first.action is not MARK:
        return Slip("marked_before_paying", first)
    return None if move.action is duty.action else Slip(_WRONG_ACTIONS[duty.action, move.action], duty)


def _out_of_turn(duty: Duty, first: Duty, moves: Sequence[_Move | Slip]) -> Slip | None:
    """A bet that is passed over is out of order if the answer comes to it later, and otherwise missed."""
    if (duty.action is TAKE) != (first.action is TAKE):
        mistake = "paid_before_taking"
    elif seat_name(duty.bet.seat) != seat_name(first.bet.seat):
        mistake = "wrong_seat_order"
    elif (duty.bet.on in MAIN_BETS) != (first.bet.on in MAIN_BETS):
        mistake = "side_bet_first"
    else:
        return None
    comes_later = any(isinstance(move, _Move) and move.bet == _bet_of(first) for move in moves)
    return Slip(mistake if comes_later else "missed_bet", first)


def _wrong_amount(move: _Move, duty: Duty, rules: Rules) -> Slip | None:
    if _has_right_amount(move, duty):
        return None
    if not move.amounts:
        return Slip("unreadable_answer", duty, cause=Message("step_needs_amount"))
    given = min(sorted(move.amounts), key=lambda amount: abs(amount - duty.amount))
    mistake = "short" if given < duty.amount else "over"
    if duty.action in (PAY, MARK):
        mistake = (payout_mistake if duty.action is PAY else commission_mistake)(duty.bet, rules, given)
    return Slip(mistake, duty, given - duty.amount)

"""What the dealer does when a coup ends, step by step."""

from collections.abc import Sequence
from decimal import Decimal
from enum import StrEnum, auto
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import asdict

from sabot.baccarat.coup import Announcement, Coup, announcement
from sabot.baccarat.layout.bets import MAIN_BETS
from sabot.baccarat.placing import Bet, checked_bets, in_seat_order, seat_name
from sabot.baccarat.rules import Rules
from sabot.baccarat.settlement import BetReason, SettledBet, settle_bets
from sabot.core.chips import ChipStack, Rack
from sabot.core.descriptions import doc
from sabot.core.messages import Message
from sabot.core.money import Label, Result, exact


class DealerAction(StrEnum):
    """Something that the dealer does. To `mark` is to note a commission that is collected later."""

    ANNOUNCE = auto()
    TAKE = auto()
    PAY = auto()
    PUSH = auto()
    MARK = auto()


class Duty(Struct, frozen=True, eq=False):
    """One thing to do to one bet. Duties are compared by identity, so that equal bets are told apart."""

    action: DealerAction
    bet: SettledBet
    amount: Decimal


class StepReason(Announcement, frozen=True):
    """What to do at one step, and why. It has the fields for the facts that its text states."""

    code: Annotated[  # type: ignore[assignment]
        Literal[
            "player_wins", "banker_wins", "tie", "bet_loses", "bet_wins", "bet_pushes", "commission_owed"
        ],
        doc("How the coup ended, or what happened to the bet."),
    ]
    seat: Annotated[Label | None, doc("Whose bet it is.")] = None
    amount: Annotated[Decimal | None, doc("The amount to take, pay, leave or mark.")] = None
    bet: Annotated[BetReason | None, doc("Why the bet won, lost or pushed.")] = None


class DealerStep(Struct, frozen=True, kw_only=True):
    """One step of the dealer's procedure."""

    action: Annotated[DealerAction, doc("What the dealer does.")]
    seat: Annotated[Label | None, doc("Whose bet it is, as it was sent.")]
    on: Annotated[str | None, doc("The bet's name; null for the announcement.")]
    id: Annotated[Label | None, doc("The caller's name for the bet, as it was sent.")]
    amount: Annotated[
        Decimal | None,
        doc(
            "What is lost for `take`, the stake for `push`, what goes beside it for `pay`, or the commission."
        ),
    ]
    chips: Annotated[
        list[ChipStack], doc("For `pay`, the fewest chips that make the amount; otherwise empty.")
    ]
    remainder: Annotated[Decimal | None, doc("For `pay`, the part of the amount that no chips can make.")]
    reason: Annotated[StepReason, doc("What to do, and why.")]


class Procedure(Struct, frozen=True):
    """What the dealer does when a coup ends."""

    steps: Annotated[list[DealerStep], doc("The steps, in order. The first is the announcement.")]


@exact
def procedure(coup: Coup, bets: Sequence[Bet], rules: Rules, chips: Sequence[Decimal]) -> Procedure:
    """The announcement, and then each duty with its reason and its chips."""
    said, rack = StepReason(**asdict(announcement(coup))), Rack(chips)
    steps = [
        DealerStep(
            action=DealerAction.ANNOUNCE,
            seat=None,
            on=None,
            id=None,
            amount=None,
            chips=[],
            remainder=None,
            reason=said,
        )
    ]
    for duty in duties(settle_bets(coup, checked_bets(coup, bets, rules), rules), rules):
        payment = rack.pay(duty.amount) if duty.action is DealerAction.PAY else None
        steps.append(
            DealerStep(
                action=duty.action,
                seat=duty.bet.seat,
                on=duty.bet.on,
                id=duty.bet.id,
                amount=duty.amount,
                chips=payment.chips if payment else [],
                remainder=payment.remainder if payment else None,
                reason=reason_for(duty, rules),
            )
        )
    return Procedure(steps)


def duties(bets: Sequence[SettledBet], rules: Rules) -> list[Duty]:
    """All the taking, and then all the paying. Each goes seat by seat, main bets before side bets."""
    seats = in_seat_order((seat_name(bet.seat) for bet in bets), rules.seat_order == "descending")
    place = {seat: number for number, seat in enumerate(seats)}
    taking, paying = [], []
    for bet in sorted(bets, key=lambda bet: (place[seat_name(bet.seat)], bet.on not in MAIN_BETS)):
        if bet.result is Result.LOSE:
            taking.append(Duty(DealerAction.TAKE, bet, -bet.net))
        elif bet.result is Result.PUSH:
            paying.append(Duty(DealerAction.PUSH, bet, bet.stake))
        else:
            paying.append(Duty(DealerAction.PAY, bet, bet.returned - bet.stake))
            if bet.owed:
                paying.append(Duty(DealerAction.MARK, bet, bet.owed))
    return taking + paying


def reason_for(duty: Duty, rules: Rules) -> StepReason:
    """The duty as an instruction, and then why the bet calls for it."""
    bet = duty.bet
    facts = {"amount": duty.amount, "on": rules.spots[bet.on].title, "seat": bet.seat}
    instruction = Message(f"{'duty' if bet.seat is None else 'duty_at_seat'}.{duty.action}", **facts)
    code = "commission_owed" if duty.action is DealerAction.MARK else bet.reason.code
    return StepReason(code, instruction + bet.reason.text, seat=bet.seat, amount=duty.amount, bet=bet.reason)  # type: ignore[arg-type]

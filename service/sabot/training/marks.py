"""The mark that an answer gets."""

from collections.abc import Sequence
from decimal import Decimal
from functools import cache
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from sabot.baccarat.dealer.misdeal import Irregularity
from sabot.baccarat.dealer.procedure import DealerAction, StepReason
from sabot.baccarat.dealer.ruling import RulingReason
from sabot.baccarat.settlement import BetReason
from sabot.baccarat.steps import DrawReason
from sabot.core.descriptions import doc, one_of
from sabot.core.messages import Message
from sabot.core.money import Label
from sabot.core.table.words import ActionType, ActionValue, Advice

Topic = Annotated[str, one_of("Topic")]
Mistake = Annotated[str, one_of("Mistake")]

_CLOSE = 0.001  # a play that costs at most this much of a stake is right


class Working(Struct, frozen=True, omit_defaults=True):
    """The figures of the sum behind an amount."""

    played: Annotated[Decimal, doc("The stake that played.")]
    odds: Annotated[Decimal, doc("The amount won on 1; negative if that part is lost.")]
    product: Annotated[Decimal, doc("The stake times the odds, without a sign.")]
    rate: Annotated[Decimal | None, doc("The commission, as a fraction of the win.")] = None
    share: Annotated[Decimal | None, doc("That fraction of the win, before any rounding.")] = None
    commission: Annotated[Decimal | None, doc("The commission, as the house rounds it.")] = None
    left: Annotated[Decimal | None, doc("The win less the commission.")] = None
    unit: Annotated[Decimal | None, doc("The `payout_unit`, where it changes the payment.")] = None
    paid: Annotated[Decimal | None, doc("The payment, rounded to that unit.")] = None


class MarkReason(DrawReason, frozen=True):
    """Why the right answer is right. It has the fields for the facts that its text states."""

    code: Annotated[str, one_of("MarkReasonCode"), doc("The rule that applies.")]  # type: ignore[assignment]
    total: Annotated[int | None, doc("The total of the hand in question.")] = None
    player_third: Annotated[int | None, doc("The value of Player's third card.")] = None
    steps: Annotated[tuple[DrawReason, ...], doc("For a call, the reason for each hand's step.")] = ()
    values: Annotated[tuple[int, ...], doc("What each card counts.")] = ()
    sum: Annotated[int | None, doc("The sum of the cards' values.")] = None
    bet: Annotated[BetReason | None, doc("Why the bet won, lost or pushed.")] = None
    stake: Annotated[Decimal | None, doc("The amount staked.")] = None
    amount: Annotated[Decimal | None, doc("The commission to take, or the amount to pay.")] = None
    best: Annotated[list[ActionType], doc("The actions that best play ever chooses.")] = []
    actions: Annotated[list[ActionValue], doc("What each legal action is worth.")] = []
    close: Annotated[ActionType | None, doc("The answer, if it is right for being so near to the best.")] = (
        None
    )
    busts: Annotated[float | None, doc("The chance that one more card busts the hand.")] = None
    improves: Annotated[float | None, doc("The chance that a third card raises the total.")] = None
    worsens: Annotated[float | None, doc("The chance that a third card lowers the total.")] = None
    player_totals: Annotated[
        Sequence[int], doc("The totals that Player may have, as the banker sees it.")
    ] = ()
    working: Annotated[Working | None, doc("The sum behind the amount.")] = None
    step: Annotated[StepReason | None, doc("At a full table, the step that was due.")] = None
    irregularities: Annotated[Sequence[Irregularity], doc("What is wrong with the coup.")] = ()
    remedy: Annotated[RulingReason | None, doc("What to do about the coup.")] = None

    null_facts = {}


class ExpectedStep(Struct, frozen=True):
    """One step of the right answer at a full table."""

    action: Annotated[DealerAction, doc("What the dealer does.")]
    seat: Annotated[Label | None, doc("Whose bet it is.")]
    on: Annotated[str, doc("The bet's name.")]
    amount: Annotated[Decimal, doc("The amount taken, paid, left or marked.")]


Expected = str | int | list[ExpectedStep]


class Mark(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One answer, marked."""

    id: Annotated[Label | None, doc("The answer's `id`, if it had one.")] = None
    correct: Annotated[bool, doc("Whether the answer is right.")]
    expected: Annotated[Expected, doc("The right answer; where best play mixes, the likelier one.")]
    mistake: Annotated[Mistake | None, doc("The likely slip behind a wrong answer.")]
    mistake_title: Annotated[Message | None, doc("That slip's name for people.")]
    position: Annotated[int | None, doc("For a list of steps: the place of the first wrong one, from 0.")]
    reason: Annotated[MarkReason, doc("Why the right answer is right.")]
    topic: Annotated[Topic, doc("What the question tests.")]
    topic_title: Annotated[Message, doc("The topic's name for people.")]
    difference: Annotated[Decimal | None, doc("For an amount: the answer less the right one.")]
    cost: Annotated[float | None, doc("For a choice: what the answer loses against best play, in stakes.")]

    def with_mistake(self, mistake: str) -> Mark:
        """The same mark, but wrong because of this mistake."""
        return replace(self, correct=False, mistake=mistake, mistake_title=Message(f"mistake.{mistake}"))


@cache
def topic_title(topic: str) -> Message:
    """A topic's name for people."""
    return Message(f"topic.{topic}")


def marked(
    expected: Expected,
    mistake: str | None,
    reason: MarkReason,
    topic: str,
    difference: Decimal | None = None,
    cost: float | None = None,
    position: int | None = None,
) -> Mark:
    """The mark of an answer, which is right if it has no `mistake`."""
    mark = Mark(
        correct=True,
        expected=expected,
        mistake=None,
        mistake_title=None,
        position=position,
        reason=reason,
        topic=topic,
        topic_title=topic_title(topic),
        difference=difference,
        cost=cost,
    )
    return mark.with_mistake(mistake) if mistake else mark


def marked_by_advice(
    advice: Advice, given: str | None, topic: str, position: Sequence[Message], why: Sequence[Message]
) -> Mark:
    """The mark of a play. Any that best play ever chooses is right, and so is one that is close to it.

    `position` describes the hand, and any rule that the play breaks. `why` explains the best play.
    """
    actions = {action.type: action for action in advice.actions}
    best = [action.type for action in advice.actions if action.probability]
    reason = MarkReason.of("forced_play", *position, Message("forced_play", best=best))
    if len(actions) > 1:
        reason = MarkReason.of(
            "best_play", *position, Message("best_play", best=best), *why, actions=advice.actions
        )
        values = (
            Message("play_value", move=name, value=action.expected_value) for name, action in actions.items()
        )
        reason = replace(reason, text=Message.joined([reason.text, *values]))
    if given not in actions:
        return marked(advice.best, "not_allowed", reason, topic)
    if given in best:
        return marked(advice.best, None, reason, topic, cost=0.0)
    cost = max(actions[advice.best].expected_value - actions[given].expected_value, 0.0)
    if cost > _CLOSE:
        return marked(advice.best, "not_best_play", reason, topic, cost=cost)
    close = Message("play_is_close", close=given)
    return marked(advice.best, None, reason.adding(close), topic, cost=cost)

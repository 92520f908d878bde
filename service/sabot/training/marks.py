"""The mark that an answer gets."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from sabot.baccarat.settlement import BetReason
from sabot.baccarat.steps import DrawReason
from sabot.core.descriptions import doc, one_of
from sabot.core.messages import Message
from sabot.core.table.words import ActionType, ActionValue, Advice

Topic = Annotated[str, one_of("Topic")]
Mistake = Annotated[str, one_of("Mistake")]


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

    null_facts = {}


class Mark(Struct, frozen=True, kw_only=True):
    """One answer, marked."""

    correct: Annotated[bool, doc("Whether the answer is right.")]
    expected: Annotated[str | int, doc("The right answer; where best play mixes, the likelier one.")]
    mistake: Annotated[Mistake | None, doc("The likely slip behind a wrong answer.")]
    reason: Annotated[MarkReason, doc("Why the right answer is right.")]
    topic: Annotated[Topic, doc("What the question tests.")]
    difference: Annotated[Decimal | None, doc("For an amount: the answer less the right one.")]
    cost: Annotated[float | None, doc("For a choice: what the answer loses against best play, in stakes.")]


def marked(
    expected: str | int,
    mistake: str | None,
    reason: MarkReason,
    topic: str,
    difference: Decimal | None = None,
    cost: float | None = None,
) -> Mark:
    """The mark of an answer, which is right if it has no `mistake`."""
    return Mark(
        correct=not mistake,
        expected=expected,
        mistake=mistake,
        reason=reason,
        topic=topic,
        difference=difference,
        cost=cost,
    )


def marked_by_advice(advice: Advice, given: str | None, position: Sequence[Message], topic: str) -> Mark:
    """The mark of a play. Any action that best play ever chooses is right."""
    actions = {action.type: action for action in advice.actions}
    best = [action.type for action in advice.actions if action.probability]
    reason = MarkReason.of("forced_play", *position, Message("forced_play", best=best))
    if len(actions) > 1:
        values = (
            Message("play_value", move=name, value=action.expected_value) for name, action in actions.items()
        )
        reason = MarkReason.of(
            "best_play", *position, Message("best_play", best=best), actions=advice.actions
        )
        reason = replace(reason, text=sum(values, reason.text))
    if given not in actions:
        return marked(advice.best, "not_allowed", reason, topic)
    if given in best:
        return marked(advice.best, None, reason, topic, cost=0.0)
    cost = actions[advice.best].expected_value - actions[given].expected_value
    return marked(advice.best, "not_best_play", reason, topic, cost=cost)

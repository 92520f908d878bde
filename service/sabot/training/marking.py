"""Marking a paper, and turning its scores into topic weights for the next one."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from sabot.core.descriptions import doc
from sabot.core.errors import RuleError, invalid
from sabot.core.house_rules import HouseRules
from sabot.core.messages import Message
from sabot.core.money import Label, exact
from sabot.training.drill_kind import DrillKind, Question
from sabot.training.marks import Mark, topic_title

MAX_SOLVED_RULES = 10
UNANSWERED = ("no_answer", "unreadable_answer")


class Answer(Struct, frozen=True):
    """A question, and its answer as it was sent."""

    kind: DrillKind
    question: Question
    rules: HouseRules
    sent: object
    id: Label | None


class TopicTally(Struct, frozen=True):
    """How one topic went."""

    asked: Annotated[int, doc("The questions on this topic.")]
    correct: Annotated[int, doc("The questions on this topic that were answered rightly.")]


class Marks(Struct, frozen=True):
    """A paper, marked."""

    score: Annotated[int, doc("How many answers are right.")]
    out_of: Annotated[int, doc("How many answers were marked.")]
    results: Annotated[list[Mark], doc("The marks, in the order of the answers.")]
    topics: Annotated[dict[str, TopicTally], doc("The score on each topic. Send it as a drill's `weights`.")]
    topic_titles: Annotated[dict[str, Message], doc("The name of each of those topics, for people.")]


@exact
def mark(answers: Sequence[Answer]) -> Marks:
    """Mark each answer. An impossible question is an error, but a bad answer is only marked wrong."""
    if len({answer.rules for answer in answers if answer.kind.solves_rules}) > MAX_SOLVED_RULES:
        raise invalid(Message("too_many_rules", most=MAX_SOLVED_RULES), "/answers")
    results, topics = [], dict[str, TopicTally]()
    for index, answer in enumerate(answers):
        try:
            result = replace(_mark_one(answer), id=answer.id)
        except RuleError as error:
            raise error.within("answers", index, "question") from None
        results.append(result)
        so_far = topics.get(result.topic, TopicTally(0, 0))
        topics[result.topic] = TopicTally(so_far.asked + 1, so_far.correct + result.correct)
    titles = {topic: topic_title(topic) for topic in topics}
    return Marks(sum(result.correct for result in results), len(results), results, topics, titles)


def weight_of(asked: int, correct: int) -> Decimal:
    """A topic's weight in the next paper: 1 if it was never missed, rising to 5 if it always was."""
    if correct > asked:
        raise invalid(Message("more_correct_than_asked"), "/correct")
    return Decimal(100 + 400 * (asked - correct) // max(asked, 1)) / 100


def _mark_one(answer: Answer) -> Mark:
    kind, question, rules = answer.kind, answer.question, answer.rules
    if answer.sent in (None, ""):
        return kind.mark(question, None, rules).with_mistake("no_answer")
    try:
        given = kind.read(answer.sent)
    except RuleError as error:
        unread = kind.mark(question, None, rules)
        reason = replace(unread.reason, text=error.detail + unread.reason.text)
        return replace(unread, reason=reason).with_mistake("unreadable_answer")
    return kind.mark(question, given, rules)

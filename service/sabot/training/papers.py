"""Setting a paper of drill items. Each depends only on the seed, the settings and its place."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from itertools import accumulate
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from sabot.baccarat.rules import Rules
from sabot.core.chips import Rack
from sabot.core.descriptions import doc, one_of
from sabot.core.errors import invalid
from sabot.core.house_rules import HouseRules
from sabot.core.messages import Message
from sabot.core.money import SMALLEST_AMOUNT, Label, exact
from sabot.training.dice import Dice
from sabot.training.drill_kind import DrillKind, LeftOut, Question, Situation
from sabot.training.given import Given
from sabot.training.marks import Topic, topic_title

MAX_ITEMS = 1000
# Each question repeats the definitions of the house's own bets that it uses, so their total size is limited.
_MOST_PATTERNS = 100_000

Focus = Literal["natural", "hard"]


class Item(Struct, frozen=True, omit_defaults=True):
    """One question, without its answer. Add `answer` and send it to be marked."""

    kind: Annotated[str, one_of("Kind"), doc("The kind of drill.")]
    topic: Annotated[Topic, doc("What the item tests. It can hint at the answer, so do not show it first.")]
    topic_title: Annotated[Message, doc("The topic's name for people.")]
    prompt: Annotated[Message, doc("The question in words.")]
    question: Annotated[Question, doc("The question as data.")]
    given: Annotated[list[Given], doc("The rules and odds that the answer depends on, to show or to hide.")]
    choices: Annotated[
        Sequence[str | int],
        doc("The possible answers; absent where the answer is an amount or a list of steps."),
    ] = ()
    labels: Annotated[dict[str, Message], doc("What each of the `choices` means, in words.")] = {}
    id: Annotated[Label | None, doc("The caller's `id`, if one was sent.")] = None


class Paper(Struct, frozen=True):
    """Drill items."""

    seed: Annotated[Label, doc("The same seed and settings give the same paper, in every release.")]
    items: Annotated[list[Item], doc("The questions, in order.")]
    warnings: Annotated[list[LeftOut], doc("The bets that these limits and chips keep out of the paper.")]


@exact
def paper(
    kind: DrillKind,
    count: int,
    seed: Label,
    focus: Focus,
    weights: Mapping[str, Decimal],
    topics: Sequence[str],
    rules: HouseRules,
    chips: Sequence[Decimal],
    id: Label | None,
) -> Paper:
    """Set `count` items. A topic's weight multiplies its share of them, and is 1 if not given."""
    listed = list(kind.situations(rules, Rack(chips)))
    if not (pool := [each for each in listed if isinstance(each, Situation)]):
        raise invalid(Message("no_payable_stake"), "/chips")
    hard = focus == "hard"
    pool = [each for each in pool if each.topic in topics] if topics else pool
    running = list(accumulate(_shares(pool, hard, weights, named=bool(topics))))
    if not any(running):
        raise invalid(Message("no_topic_left"), "/weights" if pool else "/topics")
    items, patterns = [], 0
    for number in range(count):
        dice = Dice(str(seed), kind.name, number)
        situation = dice.weighted(pool, running)
        question = situation.pose(dice, hard)
        if (patterns := patterns + _own_patterns(question, rules)) > _MOST_PATTERNS:
            raise invalid(Message("paper_too_large", most=number), "/count")
        items.append(_item(kind, situation.topic, question, rules, id))
    return Paper(seed, items, [each for each in listed if isinstance(each, LeftOut)])


def _shares(pool: Sequence[Situation], hard: bool, weights: Mapping[str, Decimal], named: bool) -> list[int]:
    """Each situation's weight in this paper. A `named` topic is set even if it has no hard cases."""
    factors = {topic: int(weights.get(topic, 1) / SMALLEST_AMOUNT) for topic in {each.topic for each in pool}}
    hard_topics = {each.topic for each in pool if each.hard_weight or not named} if hard else set()
    return [
        (each.hard_weight if each.topic in hard_topics else each.natural_weight) * factors[each.topic]
        for each in pool
    ]


def _item(kind: DrillKind, topic: str, question: Question, rules: HouseRules, id: Label | None) -> Item:
    prompt, given = kind.prompt(question, rules), list(kind.given(question, rules))
    question = replace(question, rules=kind.rules_as_sent(rules, question))
    return Item(kind.name, topic, topic_title(topic), prompt, question, given, kind.choices, kind.labels, id)


def _own_patterns(question: Question, rules: HouseRules) -> int:
    """How many patterns there are in the house's own bets that the question is about."""
    own = rules.bets if isinstance(rules, Rules) else {}
    return sum(len(tier.when) for on in question.spots if on in own for tier in own[on].tiers)

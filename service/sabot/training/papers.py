"""Papers of drill items. Item i depends only on the seed, the settings and i."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from itertools import accumulate
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from sabot.core.descriptions import doc, one_of
from sabot.core.errors import invalid
from sabot.core.house_rules import HouseRules
from sabot.core.messages import Message
from sabot.core.money import SMALLEST_AMOUNT, Label, exact
from sabot.training.chips import Rack
from sabot.training.dice import Dice
from sabot.training.drill_kind import DrillKind, Question
from sabot.training.marks import Topic

MAX_ITEMS = 1000
DEFAULT_CHIPS = tuple(map(Decimal, ("0.25", "1", "5", "25", "100", "500")))

Focus = Literal["natural", "hard"]


class Item(Struct, frozen=True, omit_defaults=True):
    """One question, without its answer. Add `answer` and send it to be marked."""

    kind: Annotated[str, one_of("Kind"), doc("The kind of drill.")]
    topic: Annotated[Topic, doc("What the item tests. It can hint at the answer, so do not show it first.")]
    prompt: Annotated[Message, doc("The question in words.")]
    question: Annotated[Question, doc("The question as data.")]
    choices: Annotated[
        Sequence[str | int], doc("The possible answers; absent where the answer is an amount.")
    ] = ()


class Paper(Struct, frozen=True):
    """Drill items."""

    seed: Annotated[Label, doc("The same seed and settings give the same paper, in every release.")]
    items: Annotated[list[Item], doc("The questions, in order.")]


@exact
def paper(
    kind: DrillKind,
    count: int,
    seed: Label,
    focus: Focus,
    weights: Mapping[str, Decimal],
    rules: HouseRules,
    chips: Sequence[Decimal],
) -> Paper:
    """Set `count` items. A topic's weight multiplies its share of them, and is 1 if not given."""
    if not (pool := list(kind.situations(rules, Rack(chips)))):
        raise invalid(Message("no_payable_stake"), "/chips")
    factors = {topic: int(weights.get(topic, 1) / SMALLEST_AMOUNT) for topic in kind.topics}
    hard = focus == "hard"
    running = list(accumulate((each.hard if hard else each.common) * factors[each.topic] for each in pool))
    if not running[-1]:
        raise invalid(Message("no_topic_left"), "/weights")
    items = []
    for number in range(count):
        dice = Dice(str(seed), kind.name, number)
        situation = dice.weighted(pool, running)
        question = situation.pose(dice, hard)
        question = replace(question, rules=kind.rules_as_sent(rules, question))
        items.append(Item(kind.name, situation.topic, kind.prompt(question, rules), question, kind.choices))
    return Paper(seed, items)

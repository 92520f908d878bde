"""Papers of drill items. Item i depends only on the seed, the settings and i."""

from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from functools import cache
from itertools import accumulate
from typing import Annotated, Any, Literal, get_args

from msgspec import Struct
from msgspec.structs import asdict, replace

from sabot.baccarat.bets import SPOTS
from sabot.baccarat.coup import Call, Next
from sabot.baccarat.hand import Winner
from sabot.baccarat.rules import PRESETS, Rules
from sabot.baccarat.steps import Side
from sabot.banking.choices import EITHER
from sabot.banking.rules import CHEMIN_PRESETS
from sabot.core.cards import show
from sabot.core.errors import RuleError
from sabot.core.money import SMALLEST_AMOUNT, Label, exact, plain
from sabot.core.wording import doc
from sabot.pontoon.rules import PRESETS as PONTOON_PRESETS
from sabot.training import situations
from sabot.training.chips import Rack
from sabot.training.dice import Dice
from sabot.training.questions import Kind, Question, Topic
from sabot.training.situations import Situation, Situations

MAX_ITEMS = 1000
DEFAULT_CHIPS = tuple(map(Decimal, ("0.25", "1", "5", "25", "100", "500")))

Focus = Literal["natural", "hard"]

CHOICES: dict[Kind, Sequence[str | int]] = {
    Kind.TOTAL: list(range(10)),
    Kind.THIRD_CARD: get_args(Next),
    Kind.CALL: list(Call),
    Kind.WINNER: list(Winner),
    Kind.CHEMIN_DE_FER: EITHER,
    Kind.PONTOON: ("twist", "buy", "stick", "split"),
}
_FIXED: dict[Kind, Callable[[], Situations]] = {
    Kind.TOTAL: situations.totals,
    Kind.THIRD_CARD: situations.third_cards,
    Kind.CALL: situations.calls,
    Kind.WINNER: situations.winners,
    Kind.CHEMIN_DE_FER: situations.chemin_choices,
    Kind.PONTOON: situations.pontoon_hands,
}
_ON_STAKES = {Kind.COMMISSION: situations.commissions, Kind.PAYOUT: situations.payouts}
_PRESETS: dict[Kind, Mapping[str, Struct]] = {
    Kind.COMMISSION: PRESETS,
    Kind.PAYOUT: PRESETS,
    Kind.CHEMIN_DE_FER: CHEMIN_PRESETS,
    Kind.PONTOON: PONTOON_PRESETS,
}
_ASKS = {
    Kind.THIRD_CARD: "Who gets the next card?",
    Kind.CALL: "What is the call?",
    Kind.WINNER: "Who wins?",
    Kind.COMMISSION: "What is the commission?",
    Kind.PAYOUT: "What is paid beside the stake?",
}


class Item(Struct, frozen=True, omit_defaults=True):
    """One question, without its answer. Add `answer` and send it to be marked."""

    kind: Annotated[Kind, doc("The kind of drill.")]
    topic: Annotated[Topic, doc("What it tests. It can hint at the answer, so do not show it first.")]
    prompt: Annotated[str, doc("The question in English.")]
    question: Annotated[Question, doc("The question as data.")]
    choices: Annotated[
        Sequence[str | int], doc("The possible answers; absent where the answer is an amount.")
    ] = ()


class Paper(Struct, frozen=True):
    """Drill items."""

    seed: Annotated[Label, doc("The same seed and settings give the same paper, in every release.")]
    items: Annotated[list[Item], doc("The items.")]


@exact
def paper(
    kind: Kind,
    count: int,
    seed: Label,
    focus: Focus,
    weights: Mapping[str, Decimal],
    rules: Any,
    chips: Sequence[Decimal] = DEFAULT_CHIPS,
) -> Paper:
    """`rules` are those of the kind's game. A topic's weight multiplies its share, and is 1 if not given."""
    pool = list(_ON_STAKES[kind](rules, Rack(chips))) if kind in _ON_STAKES else _fixed_pool(kind)
    if not pool:
        raise RuleError(
            "invalid_request", "These chips can make and pay no stake within the limits.", "/chips"
        )
    factors = {topic: int(weights.get(topic, 1) / SMALLEST_AMOUNT) for topic in get_args(Topic)}
    hard = focus == "hard"
    running = list(accumulate((each.hard if hard else each.common) * factors[each.topic] for each in pool))
    if not running[-1]:
        raise RuleError(
            "invalid_request", f"These weights leave no topic for a {focus} {kind} drill.", "/weights"
        )
    items = []
    for number in range(count):
        dice = Dice(str(seed), kind, number)
        situation = dice.weighted(pool, running)
        question = situation.pose(dice, hard)
        if kind in _PRESETS:
            question = replace(question, rules=_as_sent(rules, _PRESETS[kind], question))
        items.append(Item(kind, situation.topic, _prompt(kind, question), question, CHOICES.get(kind, ())))
    return Paper(seed, items)


@cache
def topics_of(kind: Kind) -> list[Topic]:
    """The topics that a kind of drill can set."""
    if kind in _ON_STAKES:
        return [topic for topic in get_args(Topic) if topic.startswith(kind)]
    return list(dict.fromkeys(situation.topic for situation in _fixed_pool(kind)))


@cache
def _fixed_pool(kind: Kind) -> list[Situation]:
    return list(_FIXED[kind]())


def _as_sent(rules: Struct, presets: Mapping[str, Struct], question: Question) -> str | dict[str, Any]:
    """The rules as a request would put them, so that a question can be marked on its own."""
    for name, preset in presets.items():
        if rules == preset:
            return name
    default = asdict(next(iter(presets.values())))
    changed = {name: value for name, value in asdict(rules).items() if value != default[name]}
    if isinstance(rules, Rules) and question.bet:
        changed.pop("limits", None)
        changed["pays"] = {question.bet.on: rules.pays[question.bet.on]}
    return changed


def _prompt(kind: Kind, question: Question) -> str:
    cards = show(question.cards)
    if kind is Kind.TOTAL:
        return f"What is the total of {cards}?"
    if kind is Kind.PONTOON:
        twisted = ", and have bought none of them" if len(question.cards) > 2 else ""
        return f"You hold {cards}{twisted}. What is the best play?"
    if question.hand is Side.PLAYER:
        return f"You hold Player's hand, {cards}. Draw or stand?"
    if question.hand is Side.BANKER:
        did = f"drew {question.player_third}" if question.player_third else "stood"
        return f"You are the banker, with {cards}. Player {did}. Draw or stand?"
    bet = (
        f" The bet is {plain(question.bet.stake)} on {SPOTS[question.bet.on].title}." if question.bet else ""
    )
    return f"Player has {show(question.player)} and Banker has {show(question.banker)}.{bet} {_ASKS[kind]}"

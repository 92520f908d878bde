"""Requests for drills, marks and chips."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any, get_args

from marshmallow import ValidationError, fields

from sabot.api.schemas.baccarat import BetInput, BetName, bet_list, chip_values
from sabot.api.schemas.layouts import RULES
from sabot.api.schemas.reading.base import REQUIRED, RequestSchema, at_most_one
from sabot.api.schemas.reading.containers import Either, Items, Named, nested
from sabot.api.schemas.reading.fields import (
    Amount,
    CardList,
    Choice,
    Count,
    JsonSchema,
    OneCard,
    Text,
    TextOrNumber,
    Value,
)
from sabot.api.schemas.reading.house_rules import rules_field
from sabot.baccarat.dealer.procedure import DealerAction
from sabot.baccarat.hand import TABLE_WORDS, Side
from sabot.baccarat.rules import PRESETS
from sabot.core.chips import MAX_DENOMINATIONS
from sabot.core.errors import RuleError
from sabot.core.money import ZERO, Label
from sabot.core.names import Names
from sabot.training.drill_kind import DrillKind, Question, QuestionBet
from sabot.training.kinds import KINDS
from sabot.training.marking import Answer, weight_of
from sabot.training.papers import MAX_ITEMS, Focus
from sabot.training.payments.amounts import MOST_PARTS

_KIND = Choice(KINDS, "The kind of drill.", required=True, post_load=KINDS.get)
_TOPICS = [topic for kind in KINDS.values() for topic in kind.topics]
_RULES_FIELDS = {
    kind.name: RULES if kind.presets in (None, PRESETS) else rules_field(kind.presets or {})
    for kind in KINDS.values()
}


class ByKind(Value[Any]):
    """A value that is left as it was sent until the drill's kind is known."""

    def __init__(self, description: str, form: JsonSchema | fields.Field[Any]) -> None:
        super().__init__(description, load_default=None)
        self.form = form

    def read(self, value: Any) -> Any:
        return value


def _rules_for(kind: DrillKind, sent: Any) -> Any:
    try:
        return kind.default_rules if sent is None else _RULES_FIELDS[kind.name].deserialize(sent)
    except ValidationError as error:
        raise ValidationError({"rules": error.messages}) from None


class TopicTallySchema(RequestSchema):
    """How one topic went. As a weight it is 1 with no miss, and up to 5."""

    makes = weight_of

    asked = Count("The questions on this topic.", 0, 10**9, required=True)
    correct = Count("The questions on this topic that were answered rightly.", 0, 10**9, required=True)


class TopicName(Text):
    """A topic's name. It is read once the drill's kind is known."""

    def __init__(self) -> None:
        super().__init__(most=60)
        self.form = Choice(_TOPICS)


class DrillsRequest(RequestSchema):
    """A paper to set."""

    kind = _KIND
    count = Count("How many items to set.", 1, MAX_ITEMS, load_default=10)
    seed = TextOrNumber("The same seed gives the same paper. Left out, it is random.", load_default=None)
    focus = Choice(
        get_args(Focus), "Set cases as often as they are dealt, or set the traps.", load_default="natural"
    )
    weights = Named(
        Either(
            nested(TopicTallySchema),
            Amount(least=ZERO, most=Decimal(1_000_000)),
            "A number from 0 to 1000000 is read too, as the weight itself.",
        ),
        "The `topics` that marking returned. Each multiplies its topic's share, and other topics weigh 1.",
        load_default=dict,
    )
    topics = Items(
        TopicName(),
        "Set only these topics, even any that `focus` leaves out.",
        len(_TOPICS),
        load_default=(),
    )
    rules = ByKind(
        "The rules of the game that the drill is about: a `RulesInput`, `CheminRulesInput` or "
        "`PontoonRulesInput`. A preset's name is read too.",
        {"type": "object"},
    )
    chips = chip_values("The chips that stakes and payouts must be made of.")
    id = TextOrNumber("Your name for this paper or its learner, which each item carries.", load_default=None)

    @staticmethod
    def makes(kind: DrillKind, rules: Any, weights: Mapping[str, Decimal], **values: Any) -> dict[str, Any]:
        """The same request, with what depends on the kind read.

        A tally may span kinds, so any topic is taken.
        """
        try:
            weights = Names(_TOPICS, offered=kind.topics).read_keys(weights)
        except RuleError as error:
            raise error.within("weights") from None
        for place, topic in enumerate(topics := list(values["topics"])):
            try:
                topics[place] = Names(kind.topics).read(topic)
            except RuleError as error:
                raise error.within("topics", place) from None
        return values | {"kind": kind, "topics": topics, "rules": _rules_for(kind, rules), "weights": weights}


class DrillSeat(TextOrNumber):
    """A seat in a question. Sabot numbers those that it sets, so a question that is sent back has numbers."""

    form, also = {"anyOf": [{"type": "string"}, {"type": "integer"}]}, ""


class QuestionBetSchema(BetInput):
    """A bet that a question is about."""

    makes = staticmethod(lambda on, stake, seat=None, **_: QuestionBet(on, stake, seat))

    seat = DrillSeat("Whose bet it is, at a full table.")


class QuestionSchema(RequestSchema):
    """All that marking needs. Each kind of drill uses a few of these fields.

    Send an item's question back as it came, or write one of your own.
    """

    cards = CardList("The hand to total or to play.", 2, 5)
    player = CardList("Player's cards, in a question about a coup.", 2, 4)
    banker = CardList("Banker's cards, in a question about a coup.", 2, 4)
    bet = nested(QuestionBetSchema, "The bet to pay, or to take commission on.")
    bets = bet_list(QuestionBetSchema)
    hand = Choice(Names(Side, synonyms=TABLE_WORDS), "In chemin de fer, whose `cards` they are.")
    player_third = OneCard("In chemin de fer, the card that Player drew. It is absent if Player stood.")
    rules = ByKind(
        "The house's rules where they matter, by a preset's name or as a drill's `rules`.",
        {"anyOf": [{"type": "string"}, {"type": "object"}]},
    )


class StepInput(RequestSchema):
    """One step of an answer at a full table."""

    action = Choice(DealerAction, "What the dealer does.", required=True)
    seat = TextOrNumber("Whose bet it is.")
    on = BetName("The bet's name.")
    amount = ByKind(
        "The amount taken, paid, left or marked. A list of chips is read too.", {"type": "string"}
    )


class AnswerInput(RequestSchema):
    """A question and its answer. A drill's item is read too, as it came and with `answer` added."""

    ignored_fields = frozenset({"topic", "topic_title", "prompt", "given", "choices", "labels"})

    kind = _KIND
    question = nested(QuestionSchema, "The question that was asked.", required=True)
    # These are read as they are marked, so that one learner's slip of the finger does not stop a whole paper.
    answer = ByKind(
        "One of the `choices`, or an amount. A stake taken is negative. A number, a list of chips or the "
        "list of `steps` is read too.",
        {"type": "string"},
    )
    steps = ByKind(
        "For a `table` drill, in place of `answer`: what the dealer does, in order.",
        Items(nested(StepInput), "", MOST_PARTS),
    )
    id = TextOrNumber("Your name for this answer, which its mark carries.", load_default=None)

    @staticmethod
    def makes(kind: DrillKind, question: dict[str, Any], answer: Any, steps: Any, id: Label | None) -> Answer:
        """The answer to mark, with a question that has what its kind needs."""
        at_most_one({"answer": answer is not None, "steps": steps}, "answer", "steps")
        try:
            if missing := {name: [REQUIRED] for name in kind.asks_about if name not in question}:
                raise ValidationError(missing)
            rules = _rules_for(kind, question.pop("rules"))
        except ValidationError as error:
            raise ValidationError({"question": error.messages}) from None
        return Answer(kind, Question(**question), rules, steps if answer is None else answer, id)


class MarkRequest(RequestSchema):
    """Answers to mark."""

    answers = Items(nested(AnswerInput), "The answers, each with its question.", MAX_ITEMS, required=True)


class ChipsRequest(RequestSchema):
    """An amount to pay."""

    amount = Amount("The amount to pay.", least=ZERO, required=True)
    denominations = Items(Amount(), "The chips' values.", MAX_DENOMINATIONS, 1, required=True)

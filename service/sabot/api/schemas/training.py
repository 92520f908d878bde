"""Requests for drills, marks and chips."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any, get_args

from marshmallow import ValidationError, fields

from sabot.api.schemas.baccarat import BetInput, BetName, bet_list, chip_values
from sabot.api.schemas.layouts import RULES
from sabot.api.schemas.reading.base import REQUIRED, RequestSchema
from sabot.api.schemas.reading.containers import Either, Items, Named, nested
from sabot.api.schemas.reading.fields import (
    Amount,
    CardList,
    Choice,
    Count,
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
from sabot.core.money import MAX_AMOUNT, MAX_PAYOUT, PAYOUT_DECIMALS, ZERO, Label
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

    def __init__(self, description: str, *forms: fields.Field[Any]) -> None:
        super().__init__(description, load_default=None)
        self.forms = [{"type": "string"}, *forms]

    def read(self, value: Any) -> Any:
        return value


_RULES = ByKind(
    "A preset's name, or rules that override one, of the game that the drill is about.",
    *dict.fromkeys(field.as_object for field in _RULES_FIELDS.values()),
)


def _rules_for(kind: DrillKind, sent: Any) -> Any:
    try:
        return kind.default_rules if sent is None else _RULES_FIELDS[kind.name].deserialize(sent)
    except ValidationError as error:
        raise ValidationError({"rules": error.messages}) from None


class TallyInput(RequestSchema):
    """How a topic has gone. It weighs 1 with no miss, and up to 5."""

    makes = weight_of

    asked = Count("The questions on this topic.", 0, 10**9, required=True)
    correct = Count("The questions on this topic that were answered rightly.", 0, 10**9, required=True)


class DrillsRequest(RequestSchema):
    """A paper to set."""

    kind = _KIND
    count = Count("How many items to set.", 1, MAX_ITEMS, load_default=10)
    seed = TextOrNumber("The same seed gives the same paper. Left out, it is random.", load_default=None)
    focus = Choice(
        get_args(Focus), "Set cases as often as they are dealt, or set the traps.", load_default="natural"
    )
    weights = Named(
        Either(Amount(least=ZERO, most=Decimal(1_000_000)), nested(TallyInput)),
        "Multiplies a topic's share: a number, or the `topics` that marking returned. Others weigh 1.",
        load_default=dict,
    )
    topics = Items(
        Text(most=60),
        "Set only these topics, even any that `focus` leaves out.",
        len(_TOPICS),
        load_default=(),
    )
    rules = _RULES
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


class QuestionBetInput(BetInput):
    """The bet that a question is about."""

    makes = staticmethod(lambda on, stake, **_: QuestionBet(on, stake))


class SeatedBetInput(BetInput):
    """One of a full table's bets."""

    makes = staticmethod(lambda on, stake, seat=None, **_: QuestionBet(on, stake, seat))


class QuestionInput(RequestSchema):
    """A drill's question, or one of your own in the same form."""

    cards = CardList("The hand to total or to play.", 2, 5)
    player = CardList("Player's cards, in a question about a coup.", 2, 4)
    banker = CardList("Banker's cards, in a question about a coup.", 2, 4)
    bet = nested(QuestionBetInput, "The bet to pay, or to take commission on.")
    bets = bet_list(SeatedBetInput)
    hand = Choice(Names(Side, synonyms=TABLE_WORDS), "In chemin de fer, whose `cards` they are.")
    player_third = OneCard("In chemin de fer, the card that Player drew.", allow_none=True)
    rules = _RULES


class ChipStackInput(RequestSchema):
    """Chips of one value."""

    value = Amount("What each chip is worth.", required=True)
    count = Count("How many chips there are.", 0, 10**20, required=True)


_NUMBER = Amount("", -MAX_AMOUNT, MAX_PAYOUT, PAYOUT_DECIMALS)
_CHIPS = Items(
    Either(ByKind("", Amount()), nested(ChipStackInput)), "Chips: their values, or stacks.", MOST_PARTS
)


class StepInput(RequestSchema):
    """One step of an answer at a full table."""

    action = Choice(DealerAction, "What the dealer does.", required=True)
    seat = TextOrNumber("Whose bet it is.", allow_none=True)
    on = BetName("The bet's name.")
    amount = ByKind("The amount taken, paid, left or marked, or its chips.", _NUMBER, _CHIPS)


_STEPS = Items(nested(StepInput), "The steps at a full table, in order.", MOST_PARTS)


class AnswerInput(RequestSchema):
    """A question and its answer. A drill's item can be sent as it came, with `answer` added."""

    ignored_fields = frozenset({"topic", "topic_title", "prompt", "given", "choices", "labels"})

    kind = _KIND
    question = nested(QuestionInput, "The question that was asked.", required=True)
    # It is read as it is marked, so that one learner's slip of the finger does not stop a whole paper.
    answer = ByKind(
        "One of the `choices`, an amount, chips or steps. A stake taken is negative.", _NUMBER, _CHIPS, _STEPS
    )
    id = TextOrNumber("Your name for this answer, which its mark carries.", load_default=None)

    @staticmethod
    def makes(kind: DrillKind, question: dict[str, Any], answer: Any, id: Label | None) -> Answer:
        """The answer to mark, with a question that has what its kind needs."""
        try:
            if missing := {name: [REQUIRED] for name in kind.asks_about if name not in question}:
                raise ValidationError(missing)
            rules = _rules_for(kind, question.pop("rules"))
        except ValidationError as error:
            raise ValidationError({"question": error.messages}) from None
        return Answer(kind, Question(**question), rules, answer, id)


class MarkRequest(RequestSchema):
    """Answers to mark."""

    answers = Items(nested(AnswerInput), "The answers, each with its question.", MAX_ITEMS, required=True)


class ChipsRequest(RequestSchema):
    """An amount to pay."""

    amount = Amount("The amount to pay.", least=ZERO, required=True)
    denominations = Items(Amount(), "The chips' values.", MAX_DENOMINATIONS, 1, required=True)

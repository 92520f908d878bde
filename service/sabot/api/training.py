"""Training: drills, marking and chips."""

from decimal import Decimal
from typing import Any, get_args

from marshmallow import ValidationError

from sabot.api import baccarat_inputs, banking, pontoon
from sabot.api.answers import ANSWERS, CHIPS, NUMBER
from sabot.api.fields import Amount, CardList, Choice, Count, OneCard, TextOrNumber
from sabot.api.operations import Resource
from sabot.api.schema import Describe, Input, Items, JsonSchema, Named, Nested, OneOf, Request, flatten
from sabot.baccarat.steps import Side
from sabot.core.money import ZERO, Label
from sabot.core.shuffle import new_seed
from sabot.training.chips import MAX_DENOMINATIONS, Payment, Rack
from sabot.training.drills import DEFAULT_CHIPS, MAX_ITEMS, Focus, Paper, paper, topics_of
from sabot.training.marking import Answer, Marks, TopicTally, mark, weight_of
from sabot.training.questions import Kind, Question, QuestionBet, Topic

resource = Resource("training", "/v1/training", "Drills for dealers and players, marked with a diagnosis.")

# Each set of these games' rules has to be solved.
MAX_SOLVED_RULES = 10
_SOLVED_RULES = {Kind.CHEMIN_DE_FER: banking.CHEMIN_RULES, Kind.PONTOON: pontoon.RULES}
_HANDS = ("player", "banker")
_ASKED_ABOUT = {
    Kind.TOTAL: ("cards",),
    Kind.THIRD_CARD: _HANDS,
    Kind.CALL: _HANDS,
    Kind.WINNER: _HANDS,
    Kind.COMMISSION: (*_HANDS, "bet"),
    Kind.PAYOUT: (*_HANDS, "bet"),
    Kind.CHEMIN_DE_FER: ("cards", "hand"),
    Kind.PONTOON: ("cards",),
}


class ByKind(Input[Any]):
    """A value that cannot be read until the drill's kind is known."""

    def __init__(self, description: str, *forms: Input[Any] | Request) -> None:
        super().__init__(description, load_default=None)
        self.forms = forms

    def read(self, value: Any) -> Any:
        return value

    def json_schema(self, describe: Describe) -> JsonSchema:
        return {"anyOf": [{"type": "string"}, *map(describe, self.forms)]}


_RULES = ByKind(
    "A preset's name, or rules that override one, of the game that the drill is about.",
    baccarat_inputs.RulesInput(),
    banking.CheminRulesInput(),
    pontoon.PontoonRulesInput(),
)


def _rules_for(kind: Kind, sent: Any) -> Any:
    field = _SOLVED_RULES.get(kind, baccarat_inputs.RULES)
    try:
        return field.load_default if sent is None else field.read(sent)
    except ValidationError as error:
        raise ValidationError({"rules": error.messages}) from None


def _denominations(description: str, **options: Any) -> Items[Decimal]:
    return Items(Amount(), description, MAX_DENOMINATIONS, least=1, **options)


class TallyInput(Request):
    """How a topic has gone. It weighs 1 with no miss, and up to 5."""

    asked = Count("Its questions.", 0, 10**9, required=True)
    correct = Count("Those answered rightly.", 0, 10**9, required=True)

    def build(self, values: dict[str, Any]) -> Decimal:
        if values["correct"] > values["asked"]:
            raise ValidationError({"correct": ["More are correct than were asked."]})
        return weight_of(TopicTally(**values))


class Weights(Named[Decimal]):
    """Left unread until the drill's kind is known, so that a slip is answered with that kind's topics."""

    def read(self, value: Any) -> Any:
        return value

    def read_for(self, kind: Kind, value: Any) -> dict[str, Decimal]:
        topic = Choice(get_args(Topic), offered=topics_of(kind))
        try:
            return Named(topic, self.value).read(value)
        except ValidationError as error:
            raise ValidationError({"weights": error.messages}) from None


class DrillsRequest(Request):
    """A paper to set."""

    kind = Choice(Kind, "The kind of drill.", required=True)
    count = Count("How many items.", 1, MAX_ITEMS, load_default=10)
    seed = TextOrNumber("The same seed gives the same paper. Left out, it is random.", load_default=None)
    focus = Choice(get_args(Focus), "Cases as often as they are dealt, or the traps.", load_default="natural")
    weights = Weights(
        Choice(get_args(Topic)),
        OneOf(Amount(least=ZERO, most=Decimal(1_000_000)), dict, Nested(TallyInput())),
        "Multiplies a topic's share: a number, or the `topics` that marking returned. Others weigh 1.",
        load_default={},
    )
    rules = _RULES
    chips = _denominations("The chips that stakes and payouts must be made of.", load_default=DEFAULT_CHIPS)

    def build(self, values: dict[str, Any]) -> Any:
        kind, weights = values["kind"], self.fields["weights"]
        assert isinstance(weights, Weights)
        return values | {
            "rules": _rules_for(kind, values["rules"]),
            "weights": weights.read_for(kind, values["weights"]),
        }


@resource.post(
    "/drills",
    DrillsRequest(),
    {"kind": "third_card", "count": 3, "seed": "monday", "focus": "hard"},
    is_heavy=lambda sent: sent["count"] > 100,
)
def set_drills(seed: Label | None, **settings: Any) -> Paper:
    """Set a paper of drills.

    Item i depends only on the seed, the settings and i. No answer is included.
    """
    return paper(seed=new_seed() if seed is None else seed, **settings)


class QuestionBetInput(baccarat_inputs.BetInput):
    """The bet that a question is about."""

    def build(self, values: dict[str, Any]) -> QuestionBet:
        return QuestionBet(values["on"], values["stake"])


class QuestionInput(Request):
    """A drill's question, or one of your own in the same form."""

    cards = CardList("For total, chemin_de_fer and pontoon: the hand.", 2, 5)
    player = CardList("For the other kinds: Player's cards.", 2, 3)
    banker = CardList("And Banker's.", 2, 3)
    bet = Nested(QuestionBetInput(), "For commission and payout: the bet.")
    hand = Choice(Side, "For chemin_de_fer: whose hand it is.")
    player_third = OneCard("For chemin_de_fer: the card that Player drew.", allow_none=True)
    rules = _RULES


class AnswerInput(Request):
    """A question and its answer. A drill's item can be sent as it came, with `answer` added."""

    passed_over = frozenset({"topic", "prompt", "choices"})

    kind = Choice(Kind, "The kind of drill.", required=True)
    question = Nested(QuestionInput(), "The question.", required=True)
    answer = ByKind("One of the `choices`, an amount, or chips. A stake taken is negative.", NUMBER, CHIPS)

    def build(self, values: dict[str, Any]) -> Answer:
        kind, question = values["kind"], values["question"]
        try:
            for name in _ASKED_ABOUT[kind]:
                if name not in question:
                    raise ValidationError({name: [f"A {kind} question needs this field."]})
            rules = _rules_for(kind, question.pop("rules"))
        except ValidationError as error:
            raise ValidationError({"question": error.messages}) from None
        # One learner's slip of the finger must not stop a whole paper from being marked.
        try:
            given = None if values["answer"] in (None, "") else ANSWERS[kind].read(values["answer"])
        except ValidationError as error:
            return Answer(kind, Question(**question), rules, None, next(flatten(error.messages))[1])
        return Answer(kind, Question(**question), rules, given)


class MarkRequest(Request):
    """Answers to mark."""

    answers = Items(Nested(AnswerInput()), "The answers.", MAX_ITEMS, required=True)

    def build(self, values: dict[str, Any]) -> Any:
        if (
            len({answer.rules for answer in values["answers"] if answer.kind in _SOLVED_RULES})
            > MAX_SOLVED_RULES
        ):
            message = f"Too many sets of chemin de fer and pontoon rules: the limit is {MAX_SOLVED_RULES}."
            raise ValidationError({"answers": [message]})
        return values


_ANSWER = {"kind": "third_card", "question": {"player": "2S 3H 8D", "banker": "KC 3D"}, "answer": "banker"}


@resource.post(
    "/mark", MarkRequest(), {"answers": [_ANSWER]}, is_heavy=lambda sent: len(sent["answers"]) > 100
)
def mark_answers(answers: list[Answer]) -> Marks:
    """Mark answers.

    Each gets the right answer, its reason and the likely mistake. A wrong answer is a 200.
    """
    return mark(answers)


class ChipsRequest(Request):
    """An amount to pay."""

    amount = Amount("The amount.", least=ZERO, required=True)
    denominations = _denominations("The chips' values.", required=True)


@resource.post("/chips", ChipsRequest(), {"amount": "40", "denominations": ["25", "20", "5"]})
def count_chips(amount: Decimal, denominations: list[Decimal]) -> Payment:
    """Pay an amount in the fewest chips.

    As much is paid as can be. The largest chip first is not always the fewest.
    """
    return Rack(denominations).pay(amount)

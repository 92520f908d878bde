"""A learner's answers, read as generously as a teacher would read them."""

from decimal import Decimal
from typing import Any
from unicodedata import normalize

from marshmallow import ValidationError

from sabot.api.baccarat_inputs import INITIALS
from sabot.api.fields import Amount, Choice, Count, Payout
from sabot.api.names import plain_name
from sabot.api.schema import Input, Items, Nested, OneOf, Request
from sabot.core.money import MAX_AMOUNT, ZERO, Result, exact
from sabot.core.written_amounts import DecimalMark, readings
from sabot.training.drills import CHOICES
from sabot.training.questions import Kind

_RESULT_WORDS = {
    **dict.fromkeys(("push", "pushes", "stand_off", "standoff", "no_action"), Result.PUSH),
    **dict.fromkeys(("lose", "loses", "lost", "loss", "take", "take_it"), Result.LOSE),
}
_NOTHING = ("none", "nothing", "nil", "zero", "no_commission")
_OTHER_NAMES = {
    Kind.THIRD_CARD: {"p": "player", "b": "banker"} | dict.fromkeys(("nobody", "no_one", "neither"), "none"),
    Kind.WINNER: INITIALS | {"draw": "tie"},
    Kind.CHEMIN_DE_FER: {"hit": "draw", "card": "draw", "carte": "draw", "stick": "stand", "non": "stand"},
    Kind.PONTOON: {"hit": "twist", "stand": "stick", "double": "buy"},
}


class ChipStackInput(Request):
    """Chips of one value."""

    value = Amount("What each is worth.", required=True)
    count = Count("How many.", 0, 10**20, required=True)

    @exact
    def build(self, values: dict[str, Any]) -> Any:
        return values["value"] * values["count"]


NUMBER = Payout("", least=-MAX_AMOUNT)
CHIPS = Items(OneOf(Amount(), dict, Nested(ChipStackInput())), "Chips: their values, or stacks.", 1000)


class _Payment(Input[Result | set[Decimal]]):
    """A word for what becomes of the stake, or every amount that the answer can be read as."""

    def read(self, value: Any) -> Result | set[Decimal]:
        name = plain_name(value) if isinstance(value, str) else ""
        if name in _RESULT_WORDS:
            return _RESULT_WORDS[name]
        if name in _NOTHING:
            return {ZERO}
        amounts, errors = set(), []
        for mark in ".", ",":
            try:
                amounts.add(self._read_with(mark, value))
            except ValidationError as error:
                errors.append(error)
        if not amounts:
            raise errors[0]
        return amounts

    @exact
    def _read_with(self, mark: DecimalMark, value: Any) -> Decimal:
        def reading(sent: Any) -> Any:
            return readings(sent).get(mark, sent) if isinstance(sent, str) else sent

        if isinstance(value, list):
            return sum(CHIPS.read([reading(chip) for chip in value[: CHIPS.most + 1]]), ZERO)
        return NUMBER.read(reading(value))


class _Total(Count):
    def read(self, value: Any) -> int:
        return super().read(normalize("NFKC", value[:100]) if isinstance(value, str) else value)


ANSWERS: dict[Kind, Input[Any]] = {
    kind: Choice(list(map(str, choices)), aliases=_OTHER_NAMES.get(kind)) for kind, choices in CHOICES.items()
} | {Kind.TOTAL: _Total("", 0, 99), Kind.COMMISSION: _Payment(), Kind.PAYOUT: _Payment()}

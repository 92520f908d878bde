"""What a question's answer depends on: the rules and odds that a trainer may show beside it, or hide."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Any, Literal

from sabot.baccarat.preset_help import commission_in_words, paytable_in_words
from sabot.baccarat.rules import Rules
from sabot.baccarat.steps import banker_row
from sabot.baccarat.tableau import TABLEAU
from sabot.core.descriptions import doc
from sabot.core.house_rules import HouseRules
from sabot.core.messages import Message, Reason

GivenCode = Literal[
    "card_values",
    "tableau",
    "paytable",
    "commission",
    "rounding",
    "seat_order",
    "decks",
    "banker",
    "buying",
    "bonus",
    "splitting",
]


class Given(Reason, frozen=True):
    """A rule that the answer depends on."""

    code: Annotated[GivenCode, doc("What the rule is about.")]
    data: Annotated[dict[str, Any], doc("The rule as data, under the names that a preset uses.")]


def given_rules(code: GivenCode, sentences: Iterable[Message], rules: HouseRules, *names: str) -> Given:
    """The house rules with these `names`, as data and in the words of `sentences`."""
    return Given(code, Message.joined(sentences), {name: getattr(rules, name) for name in names})


CARD_VALUES = Given("card_values", Message("card_values"), {"ace": 1, "ten_or_court": 0})

_TABLEAU_IN_WORDS = [
    Message("tableau_in_short"),
    Message("if_player_drew"),
    *(banker_row(points) for points in range(3, 8)),
]
# The whole tableau is given, because showing only the row that applies would give Banker's total away.
DRAWING_RULES = [CARD_VALUES, Given("tableau", Message.joined(_TABLEAU_IN_WORDS), {"tableau": TABLEAU})]


def odds_and_deductions(bets: Sequence[str], rules: Rules) -> Iterator[Given]:
    """Each bet's paytable, and then any commission and rounding.

    The whole paytable is given, because showing only the tier that applies would give the result away.
    """
    for on in bets:
        yield Given("paytable", Message.joined(paytable_in_words(on, rules)), {"pays": {on: rules.pays[on]}})
    if "banker" in bets:
        yield given_rules(
            "commission",
            commission_in_words(rules),
            rules,
            "commission",
            "commission_method",
            "commission_rounding",
        )
    if unit := rules.payout_unit:
        words = Message(f"payouts_rounded.{rules.payout_rounding}", unit=unit)
        yield given_rules("rounding", [words], rules, "payout_unit", "payout_rounding")

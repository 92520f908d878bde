"""What a kind of drill is: the situations that it sets, how it asks them and how it marks the answers."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, cached_property
from typing import Annotated, Any, Literal

from msgspec import Struct
from msgspec.structs import asdict

from sabot.baccarat.hand import TABLE_WORDS, Side
from sabot.baccarat.rules import PRESETS, Rules
from sabot.core.cards import Card, Cards
from sabot.core.chips import Rack
from sabot.core.descriptions import doc
from sabot.core.house_rules import HouseRules
from sabot.core.messages import Message, Reason
from sabot.core.money import Label
from sabot.core.names import Names
from sabot.training.dice import Dice
from sabot.training.given import Given
from sabot.training.marks import Mark


class QuestionBet(Struct, frozen=True, omit_defaults=True):
    """A bet that a question is about."""

    on: Annotated[str, doc("The bet's name.")]
    stake: Annotated[Decimal, doc("The amount staked.")]
    seat: Annotated[Label | None, doc("Whose bet it is, at a full table.")] = None


class Question(Struct, frozen=True, omit_defaults=True):
    """A question as data, with all that marking needs. Each kind of drill uses a few of these fields."""

    cards: Annotated[Cards, doc("The hand to total or to play.")] = ()
    player: Annotated[Cards, doc("Player's cards.")] = ()
    banker: Annotated[Cards, doc("Banker's cards.")] = ()
    bet: Annotated[QuestionBet | None, doc("The bet to pay.")] = None
    bets: Annotated[Sequence[QuestionBet], doc("The bets of a full table.")] = ()
    hand: Annotated[Side | None, doc("In chemin de fer, whose `cards` they are.")] = None
    player_third: Annotated[
        Card | None, doc("The third card that the banker sees; absent if Player stood.")
    ] = None
    rules: Annotated[str | dict[str, Any] | None, doc("The house's rules, where they matter.")] = None

    @property
    def spots(self) -> list[str]:
        """The names of the bets that the question is about."""
        return list(dict.fromkeys(bet.on for bet in ([self.bet] if self.bet else self.bets)))


class Situation(Struct, frozen=True):
    """Something to ask about. Stored seeds depend on the order and the weights of a kind's situations."""

    topic: str
    natural_weight: int  # when cases come as often as they do in real play
    hard_weight: int  # in a hard drill
    pose: Callable[[Dice, bool], Question]  # gives it real cards; the flag is for a hard drill


class LeftOut(Reason, frozen=True):
    """A bet that a paper would have set, and cannot."""

    code: Annotated[Literal["no_payable_stake"], doc("Why it cannot be set.")]
    on: Annotated[str, doc("The bet's name.")]


Situations = Callable[[Any, Rack], Iterable[Situation | LeftOut]]  # given the rules and the chips


@dataclass(frozen=True, kw_only=True)
class DrillKind:
    """One kind of drill. Each module in kinds/ declares one, as `KIND`, and nothing else lists them."""

    name: str
    asks_about: Sequence[str]  # the fields of a Question that it needs
    topics: Sequence[str]
    codes: Sequence[str]  # every code that a mark's reason can have
    mistakes: Sequence[str]
    situations: Situations
    prompt: Callable[[Question, Any], Message]  # here and below, the last argument is the rules
    given: Callable[[Question, Any], Iterable[Given]]
    choices: Sequence[str | int] = ()  # empty if the answer is an amount or a list of steps
    read: Callable[[object], Any]  # reads an answer as it was sent, or raises RuleError
    mark: Callable[[Question, Any, Any], Mark]  # takes what `read` returned, or None for no answer
    presets: Mapping[str, HouseRules] | None = None  # those of its game, if the answer depends on the rules
    solves_rules: bool = False  # whether marking must first compute best play for them

    @property
    def default_rules(self) -> HouseRules:
        """The rules to use if none are sent. A kind with no presets gets punto banco's, and ignores them."""
        return next(iter((self.presets or PRESETS).values()))

    def rules_as_sent(self, rules: HouseRules, question: Question) -> str | dict[str, Any] | None:
        """The rules as a request would put them, so that a question can be marked on its own."""
        if not self.presets:
            return None
        if name := next((name for name, preset in self.presets.items() if rules == preset), None):
            return name
        default = asdict(self.default_rules)
        changed = {name: value for name, value in asdict(rules).items() if value != default[name]}
        if isinstance(rules, Rules):
            for for_whole_layout in "limits", "offer", "bets":
                changed.pop(for_whole_layout, None)  # a question needs only the bets that it is about
            if own := {on: rules.bets[on] for on in question.spots if on in rules.bets}:
                changed["bets"] = own
            changed["pays"] = {on: rules.pays[on] for on in question.spots}
        return changed

    @cached_property
    def labels(self) -> dict[str, Message]:
        """What each choice means."""
        return {
            str(choice): Message("verbatim", text=choice)
            if isinstance(choice, int)
            else Message(f"choice.{self.name}.{choice}")
            for choice in self.choices
        }


def listed_once(situations: Callable[[], Iterable[Situation]]) -> Situations:
    """List the situations only once, for a kind in which they do not depend on the rules or the chips."""
    listed = cache(lambda: list(situations()))
    return lambda rules, rack: listed()


def reader_of(choices: Iterable[str], aliases: Mapping[str, str] = {}) -> Callable[[object], str]:
    """A function that reads one of the choices, under any name that people give it."""
    return Names(choices, aliases, TABLE_WORDS).read

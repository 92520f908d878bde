"""The spots on a layout: the built-in bets of catalogue.yaml, and a house's own."""

from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache
from importlib.resources import files

from msgspec import Struct, yaml

from sabot.baccarat.hand import TABLE_WORDS
from sabot.baccarat.layout import wording
from sabot.baccarat.layout.judge import Conditions, Judge, reads
from sabot.baccarat.layout.language import Definition
from sabot.baccarat.layout.matching import OpeningClasses
from sabot.core.errors import invalid
from sabot.core.messages import Message
from sabot.core.names import Names, plain_name

Paytable = dict[str, Decimal]  # the amount won on 1, by tier; 0 is a push

MAIN_BETS = ("player", "banker", "tie")
LONGEST_NAME = 60


class _Catalogue(Struct):
    bets: dict[str, Definition]
    aliases: dict[str, str]
    two_to_one: dict[str, Definition]


class Spot(Struct, frozen=True):
    """A place on the layout where a bet can go."""

    definition: Definition
    judge: Judge
    pays: Paytable  # as defined. The rules' `pays` may change it
    title: Message
    loses: Message
    tier_words: dict[str, Message]
    is_built_in: bool


def _conditions(definition: Definition) -> Conditions:
    return tuple((tier.name, tier.when) for tier in definition.tiers)


def _built_in_judges(definitions: Iterable[Definition]) -> dict[Conditions, Judge]:
    patterns = {_conditions(bet): [one for tier in bet.tiers for one in tier.when] for bet in definitions}
    openings = OpeningClasses([one for some in patterns.values() if reads(some) != "play" for one in some])
    return {conditions: Judge(conditions, openings) for conditions in patterns}


CATALOGUE = yaml.decode((files(__package__) / "catalogue.yaml").read_bytes(), type=_Catalogue)
BUILT_IN_JUDGES = _built_in_judges([*CATALOGUE.bets.values(), *CATALOGUE.two_to_one.values()])


def spot(name: str, definition: Definition) -> Spot:
    """A bet, checked and ready to judge. One that differs from a built-in only in odds keeps its words."""
    _check_tier_names(definition)
    conditions, pays = _conditions(definition), {tier.name: tier.pays for tier in definition.tiers}
    judge, title = BUILT_IN_JUDGES.get(conditions) or Judge(conditions), _title(name, definition)
    is_built_in = any(
        name in bets and _conditions(bets[name]) == conditions
        for bets in (CATALOGUE.bets, CATALOGUE.two_to_one)
    )
    if is_built_in:
        loses, words = Message(f"loses.{name}", on=title), {tier: Message(f"tier.{tier}") for tier in pays}
    else:
        loses, words = wording.loses(title, definition.tiers), {tier: _in_words(tier) for tier in pays}
    return Spot(definition, judge, pays, title, loses, words, is_built_in)


own_spot = lru_cache(maxsize=128)(spot)


def _check_tier_names(definition: Definition) -> None:
    seen = set()
    for place, tier in enumerate(definition.tiers):
        pointer = f"/tiers/{place}/name"
        if (name := check_name(tier.name, pointer)) in seen:
            raise invalid(Message("sent_twice"), pointer)
        seen.add(name)


def _title(name: str, definition: Definition) -> Message:
    if definition.title:
        check_name(definition.title, "/title")
        return Message("verbatim", text=definition.title)
    return Message(f"bet.{name}") if name in CATALOGUE.bets else _in_words(name)


def _in_words(own_name: str) -> Message:
    return Message("verbatim", text=own_name.replace("_", " "))


@lru_cache(maxsize=1024)  # a house sends the same names with every coup
def check_name(name: str, pointer: str = "") -> str:
    """The plain form of a name that a house has chosen."""
    if not (name.strip() and name.isprintable() and len(name) <= LONGEST_NAME and plain_name(name)):
        raise invalid(Message("bad_own_name", most=LONGEST_NAME), pointer)
    return plain_name(name)


def bet_names(own: Iterable[str] = ()) -> Names[str]:
    """The names of the built-in bets and of these. A house's own name hides an alias."""
    return _bet_names(tuple(own))


@lru_cache(maxsize=32)
def _bet_names(own: tuple[str, ...]) -> Names[str]:
    own_spellings = {plain_name(name): name for name in own}
    # Some houses call both bonus bets Dragon Bonus. The nearest spelling here would be another bet.
    meanings = {"dragon_bonus": ["player_bonus", "banker_bonus"]}
    aliases = {alias: name for alias, name in CATALOGUE.aliases.items() if alias not in own_spellings}
    return Names(
        dict.fromkeys([*SPOTS, *own_spellings.values()]), aliases | own_spellings, TABLE_WORDS, meanings
    )


SPOTS = {name: spot(name, definition) for name, definition in CATALOGUE.bets.items()}
BET_NAMES = bet_names()

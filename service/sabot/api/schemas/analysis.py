"""Requests for roads, exact odds, simulation and counting."""

import re
from decimal import Decimal
from itertools import islice
from typing import Any

from marshmallow import validates_schema

from sabot.api.schemas.baccarat import COUP_FIELDS, BetName
from sabot.api.schemas.layouts import RULES
from sabot.api.schemas.reading.base import RequestSchema, at_most_one
from sabot.api.schemas.reading.containers import Either, Items, nested
from sabot.api.schemas.reading.fields import (
    Amount,
    CardList,
    Choice,
    Count,
    TextOrNumber,
    Token,
    Value,
    deck_count,
    flag,
)
from sabot.api.tokens.kinds import SHOE
from sabot.baccarat.analysis.counting import COUNT_DECIMALS, LEAST_SHOES, CardCount
from sabot.baccarat.analysis.simulation import MAX_SHOES
from sabot.baccarat.analysis.systems import MAX_SITTING, PROGRESSIONS, System
from sabot.baccarat.hand import TABLE_WORDS, WINNERS, Winner
from sabot.baccarat.layout.bets import MAIN_BETS
from sabot.baccarat.roads.grids import Outcome
from sabot.core.money import ONE
from sabot.core.names import Names
from sabot.core.shoe.state import DEFAULT_DECKS

MAX_RESULTS = 1000

_RESULT_WORD = re.compile(r"banker|player|tie|banco|punto|[eé]\u0301?galit[eé]\u0301?|[^\s,]", re.IGNORECASE)
_STAKE = Amount(
    "A stake to round commission and payouts on. Without it, edges are before rounding.", load_default=None
)


class HandMarks(RequestSchema):
    """What the roads show of a hand."""

    ignored_fields = frozenset({"cards", "total"})

    pair = flag("Whether the hand's first two cards share a rank.")
    natural = flag("Whether the hand is a natural.")


class CoupMarks(RequestSchema):
    """A coup, as Sabot gives it or with only these fields."""

    ignored_fields = COUP_FIELDS

    winner = Choice(WINNERS, "The hand that won, or `tie`.", required=True)
    player = nested(HandMarks, "Player's hand.", load_default=dict)
    banker = nested(HandMarks, "Banker's hand.", load_default=dict)

    @staticmethod
    def makes(winner: Winner, player: dict[str, bool], banker: dict[str, bool]) -> Outcome:
        """What a scoreboard records of the coup."""
        natural = player.get("natural", False) or banker.get("natural", False)
        return Outcome(winner, player.get("pair", False), banker.get("pair", False), natural)


class Results(Value[list[Outcome]]):
    """A shoe's results, as a list or as one string."""

    _result = Either(nested(CoupMarks), Choice(WINNERS, post_load=Outcome), "A winner alone is read too.")
    _listed = Items(_result, "", MAX_RESULTS)
    form, also = _listed, "One string of winners, such as `BPPT`, is read too."

    def read(self, value: Any) -> list[Outcome]:
        if isinstance(value, str):
            value = [word[0] for word in islice(_RESULT_WORD.finditer(value), MAX_RESULTS + 1)]
        results: list[Any] = self._listed.deserialize(value)
        return results


class RoadsRequest(RequestSchema):
    """A shoe's results."""

    results = Results("The coups, in the order dealt.", required=True)


class OddsRequest(RequestSchema):
    """A shoe, by its contents or by its token, and any part of a coup."""

    decks = deck_count(
        f"How many decks the shoe started with; {DEFAULT_DECKS} if left out.", load_default=None
    )
    removed = CardList("Cards that have left the shoe.", load_default=())
    shoe = Token(
        [SHOE], "A shoe's token, in place of `decks`. Burnt cards count as unseen.", load_default=None
    )
    player = CardList("Player's cards so far. They are taken out of the shoe.", most=3, load_default=())
    banker = CardList("Banker's cards so far. They are taken out of the shoe.", most=3, load_default=())
    rules = RULES
    stake = _STAKE

    @validates_schema
    def check_one_shoe(self, values: dict[str, Any], **_: Any) -> None:
        """A token already says what is in its shoe."""
        at_most_one(values, "shoe", "decks")
        at_most_one(values, "shoe", "removed")


class SystemInput(RequestSchema):
    """A betting system, and the sittings to play it in."""

    makes = System

    name = Choice(
        Names(PROGRESSIONS, dict.fromkeys(("d'alembert", "d_alembert"), "dalembert")),
        "The system's name.",
        required=True,
    )
    on = Choice(
        Names(MAIN_BETS, synonyms=TABLE_WORDS),
        "The main bet that the system is played on.",
        "MainBet",
        load_default="banker",
    )
    unit = Amount("The first stake.", load_default=ONE)
    bankroll = Amount("What each sitting starts with.", required=True)
    table_max = Amount("The largest stake. The bet's limit in the rules applies too.", load_default=None)
    coups = Count("The most coups in a sitting.", 1, MAX_SITTING, load_default=100)


class SimulateRequest(RequestSchema):
    """Shoes to simulate."""

    shoes = Count("How many shoes to deal.", 1, MAX_SHOES, required=True)
    decks = deck_count(load_default=DEFAULT_DECKS)
    seed = TextOrNumber("The same seed gives the same run. Left out, it is random.", load_default=None)
    rules = RULES
    system = nested(SystemInput, "A betting system to play through the same coups.", load_default=None)
    stake = _STAKE


def _count_number(description: str, most: int, **options: Any) -> Amount:
    return Amount(description, Decimal(-most), Decimal(most), COUNT_DECIMALS, **options)


class CardCountInput(RequestSchema):
    """A counting system."""

    makes = CardCount

    tags = Items(
        _count_number("", 100), "By card value from 0, what a card adds to the count.", 10, 10, required=True
    )
    trigger = _count_number(
        "The least count at which to bet: the running count for each 52 unseen cards.", 10_000, required=True
    )
    start = _count_number("For an unbalanced count, where it starts. It is then not divided.", 10_000)


class CountingRequest(RequestSchema):
    """A bet, and a count to play it by."""

    on = BetName("A built-in bet on the play of the coup, or one of the rules' `bets`.", required=True)
    decks = deck_count(load_default=DEFAULT_DECKS)
    shoes = Count("How many shoes to deal.", LEAST_SHOES, MAX_SHOES, load_default=20_000)
    seed = TextOrNumber("The same seed gives the same run. Left out, it is random.", load_default=None)
    rules = RULES
    count = nested(CardCountInput, "Left out, one is derived from the effects of removal.", load_default=None)

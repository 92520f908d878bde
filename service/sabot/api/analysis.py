"""Punto banco beyond one coup: roads, exact odds and simulation."""

import re
from decimal import Decimal
from typing import Any

from marshmallow import ValidationError

from sabot.api.baccarat import resource as baccarat
from sabot.api.baccarat_inputs import INITIALS, RULES
from sabot.api.fields import Amount, CardList, Choice, Count, Decks, Flag, TextOrNumber
from sabot.api.operations import Resource
from sabot.api.schema import Describe, Items, JsonSchema, Nested, OneOf, Request, at_most_one
from sabot.api.shoe_token import SHOE
from sabot.api.tokens import Token
from sabot.baccarat.bets import MAIN_BETS
from sabot.baccarat.hand import Winner
from sabot.baccarat.odds import Odds, odds, without
from sabot.baccarat.roads import Outcome, Roads, roads
from sabot.baccarat.rules import Limit, Rules
from sabot.baccarat.scoreboard import scoreboard
from sabot.baccarat.simulation import MAX_SHOES, Simulation, simulate
from sabot.baccarat.systems import MAX_SITTING, PROGRESSIONS, System
from sabot.core.cards import Cards
from sabot.core.money import MAX_AMOUNT, ONE, Label
from sabot.core.shoe import DEFAULT_DECKS, Shoe, full_shoe
from sabot.core.shuffle import new_seed

resource = Resource(baccarat.tag, baccarat.prefix, baccarat.description)

MAX_RESULTS = 1000
SVG = ("image/svg+xml", "text/xml")  # the second is for generated clients, which read only JSON and text

_RESULT_WORD = re.compile(r"banker|player|tie|banco|punto|[eé]\u0301?galit[eé]\u0301?|[^\s,]", re.IGNORECASE)
_RESULTS = {"results": "BBPTPPPBPBBBBBBBPPBTBP"}
_STAKE = Amount(
    "A stake to round commission and payouts on. Without it, edges are before rounding.", load_default=None
)


class HandMarks(Request):
    """What the roads show of a hand."""

    passed_over = frozenset({"cards", "total"})

    pair = Flag("Whether its first two cards share a rank.", load_default=False)
    natural = Flag("Whether it is a natural.", load_default=False)


class CoupMarks(Request):
    """A coup, as Sabot gives it or with only these fields."""

    passed_over = frozenset({"number", "steps", "bets", "totals", "unused"})

    winner = Choice(Winner, "Who won.", INITIALS, required=True)
    player = Nested(HandMarks(), "Player's hand.", load_default=HandMarks().load({}))
    banker = Nested(HandMarks(), "Banker's hand.", load_default=HandMarks().load({}))

    def build(self, values: dict[str, Any]) -> Outcome:
        player, banker = values["player"], values["banker"]
        return Outcome(
            values["winner"], player["pair"], banker["pair"], player["natural"] or banker["natural"]
        )


class Results(Items[Any]):
    def read(self, value: Any) -> list[Outcome]:
        if isinstance(value, str):
            value = [
                word[0] for word, _ in zip(_RESULT_WORD.finditer(value), range(self.most + 1), strict=False)
            ]
        return [Outcome(each) if isinstance(each, Winner) else each for each in super().read(value)]

    def json_schema(self, describe: Describe) -> JsonSchema:
        return {"anyOf": [{"type": "string"}, super().json_schema(describe)]}


class RoadsRequest(Request):
    """A shoe's results."""

    results = Results(
        OneOf(Choice(Winner, aliases=INITIALS), dict, Nested(CoupMarks())),
        'In order: "BPT…", or a list of winners or of coups.',
        MAX_RESULTS,
        required=True,
    )


@resource.post("/roads", RoadsRequest(), _RESULTS)
def get_roads(results: list[Outcome]) -> Roads:
    """Lay out the roads.

    The bead plate, the big road, the three derived roads and the ask road, with grid positions.
    """
    return roads(results)


@resource.get("/roads.svg", RoadsRequest(), example=_RESULTS, media_types=SVG, name="draw_roads_by_query")
@resource.post("/roads.svg", RoadsRequest(), _RESULTS, media_types=SVG)
def draw_roads(results: list[Outcome]) -> str:
    """Draw the scoreboard.

    As a casino's display has it. Post whole coups to show pairs and naturals too.
    """
    return scoreboard(roads(results))


class OddsRequest(Request):
    """A shoe, by its contents or by its token, and any part of a coup."""

    decks = Decks(f"How many decks the shoe started with; {DEFAULT_DECKS} if left out.", load_default=None)
    removed = CardList("Cards that have left the shoe.", load_default=())
    shoe = Token(
        [SHOE], "A shoe's token, in place of `decks`. Burnt cards count as unseen.", load_default=None
    )
    player = CardList("Player's cards so far. They are taken out of the shoe.", most=3, load_default=())
    banker = CardList("Banker's cards so far. They are taken out of the shoe.", most=3, load_default=())
    rules = RULES
    stake = _STAKE

    def build(self, values: dict[str, Any]) -> Any:
        at_most_one(values, "shoe", "decks")
        at_most_one(values, "shoe", "removed")
        return values


@resource.post("/odds", OddsRequest(), {"decks": 8, "removed": "4S 4H 4D 9C"})
def get_odds(decks: int | None, removed: Cards, shoe: Shoe | None, **coup: Any) -> Odds:
    """Compute the exact odds of the next coup.

    Counts are exact integers, and every bet gets its exact edge under the rules.
    """
    return odds(
        shoe.unseen() if shoe else without(full_shoe(decks or DEFAULT_DECKS), removed, "/removed"), **coup
    )


class SystemInput(Request):
    """A betting system, and the sittings to play it in."""

    name = Choice(
        list(PROGRESSIONS),
        "The system.",
        {"d'alembert": "dalembert", "d_alembert": "dalembert"},
        required=True,
    )
    on = Choice(MAIN_BETS, "The main bet that it is played on.", load_default="banker")
    unit = Amount("The first stake.", load_default=ONE)
    bankroll = Amount("What each sitting starts with.", required=True)
    table_max = Amount("The largest stake. The bet's limit in the rules applies too.", load_default=None)
    coups = Count("The most coups in a sitting.", 1, MAX_SITTING, load_default=100)


class SimulateRequest(Request):
    """Shoes to simulate."""

    shoes = Count("How many shoes to deal.", 1, MAX_SHOES, required=True)
    decks = Decks(load_default=DEFAULT_DECKS)
    seed = TextOrNumber("The same seed gives the same run. Left out, it is random.", load_default=None)
    rules = RULES
    system = Nested(SystemInput(), "A betting system to play through the same coups.", load_default=None)
    stake = _STAKE

    def build(self, values: dict[str, Any]) -> Any:
        if system := values["system"]:
            limit = values["rules"].limits.get(system["on"], Limit())
            system["table_max"] = min(
                most for most in (system["table_max"], limit.max, MAX_AMOUNT) if most is not None
            )
            if not (limit.min or 0) <= system["unit"] <= min(system["bankroll"], system["table_max"]):
                message = "The first stake must be within the bankroll, table_max and the bet's limits."
                raise ValidationError({"system": {"unit": [message]}})
            values["system"] = System(**system)
        return values


_MARTINGALE = {"name": "martingale", "on": "player", "unit": 10, "bankroll": 1000, "table_max": 500}


@resource.post(
    "/simulate",
    SimulateRequest(),
    {"shoes": 1000, "seed": "demo", "system": _MARTINGALE},
    is_heavy=lambda sent: sent["shoes"] > 1000,
)
def simulate_shoes(
    shoes: int, decks: int, seed: Label | None, rules: Rules, system: System | None, stake: Decimal | None
) -> Simulation:
    """Simulate whole shoes.

    Each has its burn and cut card. Every bet is made on every coup, and gets a confidence interval.
    """
    return simulate(shoes, decks, new_seed() if seed is None else seed, rules, system, stake)

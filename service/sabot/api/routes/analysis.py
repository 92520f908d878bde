"""Punto banco beyond one coup: roads, exact odds, simulation, counting and the audit."""

from typing import Any

from flask import request

from sabot.api.http.body import Streamed
from sabot.api.http.language import language_of
from sabot.api.http.operations import Resource
from sabot.api.routes import baccarat
from sabot.api.schemas import analysis as schemas
from sabot.api.schemas.audit import AuditRequest, FileOptions, load_body
from sabot.audit.judging import Auditor
from sabot.audit.log import Log
from sabot.audit.report import Audit
from sabot.baccarat.analysis.counting import Counting, counting
from sabot.baccarat.analysis.odds import Odds, odds, without
from sabot.baccarat.analysis.simulation import Simulation, simulate
from sabot.baccarat.dealing import PuntoBancoShoe
from sabot.baccarat.roads.grids import Outcome, Roads, roads
from sabot.baccarat.roads.scoreboard import Scoreboard
from sabot.baccarat.rules import PRESETS, Rules
from sabot.core.cards import MAX_DECKS, Cards
from sabot.core.money import Label
from sabot.core.shoe.shuffle import new_seed
from sabot.core.shoe.state import DEFAULT_DECKS, full_shoe
from sabot.locales.catalogue import catalogue

resource = Resource("baccarat", "/v1/baccarat", baccarat.resource.description)

SVG = ("image/svg+xml", "text/xml")  # the second is for the Python client, which reads only JSON and text
_RESULTS = {"results": [{"winner": winner} for winner in ("banker", "banker", "player", "tie", "player")]}


@resource.post("/roads", schemas.RoadsRequest, _RESULTS)
def get_roads(results: list[Outcome]) -> Roads:
    """Lay out the roads.

    Gives the bead plate, the big road, the three derived roads and the ask road, with grid positions.
    """
    return roads(results)


@resource.get(
    "/roads.svg",
    schemas.RoadsRequest,
    example={"results": "BBPTPPPBPBBBBBBBPPBTBP"},
    media_types=SVG,
    name="draw_roads_by_query",
)
@resource.post("/roads.svg", schemas.RoadsRequest, _RESULTS, media_types=SVG)
def draw_roads(results: list[Outcome]) -> str:
    """Draw the scoreboard.

    It looks like a casino's display. Post whole coups to show pairs and naturals too.
    """
    return Scoreboard(roads(results), catalogue(language_of(request.environ)).render).svg()


@resource.post("/odds", schemas.OddsRequest, {"decks": 8, "removed": ["4S", "4H", "4D", "9C"]})
def get_odds(decks: int | None, removed: Cards, shoe: PuntoBancoShoe | None, **coup: Any) -> Odds:
    """Compute the exact odds of the next coup.

    Counts are exact integers, and every bet gets its exact edge under the rules.
    """
    return odds(
        shoe.unseen() if shoe else without(full_shoe(decks or DEFAULT_DECKS), removed, "/removed"), **coup
    )


_MARTINGALE = {"name": "martingale", "on": "player", "unit": "10", "bankroll": "1000", "table_max": "500"}


@resource.post(
    "/simulate",
    schemas.SimulateRequest,
    {"shoes": 1000, "seed": "demo", "system": _MARTINGALE},
)
def simulate_shoes(seed: Label | None, **run: Any) -> Simulation:
    """Simulate whole shoes.

    Each has its burn and cut card. Every bet is made on every coup, and gets a confidence interval.
    """
    return simulate(seed=new_seed() if seed is None else seed, **run)


@resource.post(
    "/counting", schemas.CountingRequest, {"on": "dragon_7", "decks": 8, "shoes": 2000, "seed": "demo"}
)
def count_cards(seed: Label | None, **run: Any) -> Counting:
    """See whether a card counter can beat a bet.

    Gives exact effects of removal, and plays a counter through whole shoes with the rules' burn and cut card.
    """
    return counting(seed=new_seed() if seed is None else seed, **run)


_COUP = {
    "player": ["KH", "6C"],
    "banker": ["4D", "3S"],
    "bets": [{"on": "banker", "stake": "100", "returned": "200"}],
}
_QUERY_SCHEMAS = {
    "rules": {"type": "string", "examples": list(PRESETS)},
    "decks": {"type": "integer", "minimum": 1, "maximum": MAX_DECKS},
    "payouts_include_stake": {"type": "boolean"},
}
_FILE = {
    "parameters": [
        {
            "name": name,
            "in": "query",
            "description": field.metadata["description"],
            "schema": _QUERY_SCHEMAS.get(name, {"type": "string"}),
        }
        for name, field in FileOptions().fields.items()
    ],
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    },
}
_AUDIT: dict[str, Any] = {"loader": load_body, "result": Audit}


@resource.post("/audit", AuditRequest, {"coups": [_COUP]}, **_AUDIT)
def audit_log(log: Log, rules: Rules, decks: int | None) -> Streamed:
    """Audit a dealt log.

    Reports every wrong draw, call, payout and limit, with what it cost. A file is read here too, as it is at
    `/audit/file`.
    """
    auditor = Auditor(log, rules, decks)
    return Streamed("findings", auditor.findings(), summary=lambda: auditor.summary, read=log.reading)


# A generated client can send only one type of body to a path, so files have their own.
@resource.post("/audit/file", AuditRequest, {"coups": [_COUP]}, spec=_FILE, **_AUDIT)
def audit_file(**loaded: Any) -> Streamed:
    """Audit a file as a house keeps it.

    The body is CSV, xlsx, xls, ods or a JSON list. In the query, `rules` is a preset's name or JSON.
    """
    return audit_log(**loaded)

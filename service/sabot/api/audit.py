"""Auditing a log, sent as JSON or CSV."""

import json
import re
from typing import Any

from sabot.api.baccarat import HandsRequest
from sabot.api.baccarat import resource as baccarat
from sabot.api.baccarat_inputs import INITIALS, MAX_COUPS, RULES, BetInput, bet_list
from sabot.api.body import decode, parse_json
from sabot.api.csv_log import read_csv_log
from sabot.api.fields import Choice, Decks, Payout
from sabot.api.operations import JSON, Resource
from sabot.api.schema import REPEATED, Items, Nested, Request
from sabot.baccarat.hand import Winner
from sabot.baccarat.rules import PRESETS, Rules
from sabot.core.cards import MAX_DECKS
from sabot.core.money import ZERO
from sabot.training.audit import Audit, Log, LoggedBet, LoggedCoup, audit

resource = Resource(baccarat.tag, baccarat.prefix, baccarat.description)


class LoggedBetInput(BetInput):
    """A bet, and what it was paid."""

    returned = Payout("What crossed the table, stake included.", ZERO, allow_none=True)

    def build(self, values: dict[str, Any]) -> LoggedBet:
        return LoggedBet(**values)


class LoggedCoupInput(HandsRequest):
    """A coup as it was dealt, called and paid."""

    winner = Choice(Winner, "The winner that was called.", INITIALS, allow_none=True)
    bets = bet_list(LoggedBetInput())

    def build(self, values: dict[str, Any]) -> LoggedCoup:
        return LoggedCoup(**values)


class AuditOptions(Request):
    rules = RULES
    decks = Decks(
        "The decks in the shoe, if the log is of one shoe. Cards are then counted.", load_default=None
    )


class AuditRequest(AuditOptions):
    """A log to audit."""

    coups = Items(Nested(LoggedCoupInput()), "The coups, in order.", MAX_COUPS, required=True)


_JSON_START = re.compile(r'\s*(\{|\[\s*[\[\]{"]|$)')  # and not a title such as [Table 4]
_OPTIONS, _REQUEST = AuditOptions(), AuditRequest()


def load_log(body: bytes, options: dict[str, Any], media_type: str = "") -> Any:
    """The audit's arguments. A body is CSV if it says so, or if it neither says nor looks like JSON."""
    if media_type == "text/csv" or (media_type != JSON and not _JSON_START.match(decode(body, "replace"))):
        return _OPTIONS.load(options) | {"log": read_csv_log(body)}
    sent = parse_json(body)
    if isinstance(sent, dict):
        sent |= {name: REPEATED if name in sent else value for name, value in options.items()}
    values = _REQUEST.load(sent)
    return {"log": Log(values.pop("coups"), json.detect_encoding(body)), **values}


_COUP = {"player": "KH 6C", "banker": "4D 3S", "bets": [{"on": "banker", "stake": "100", "returned": "200"}]}
_QUERY = {
    "rules": ("For CSV: a preset's name.", {"type": "string", "enum": list(PRESETS)}),
    "decks": ("For CSV: the decks in the shoe.", {"type": "integer", "minimum": 1, "maximum": MAX_DECKS}),
}
_CSV = {
    "parameters": [
        {"name": name, "in": "query", "description": description, "schema": schema}
        for name, (description, schema) in _QUERY.items()
    ],
    # Generators of clients can send a file only under this type.
    "requestBody": {
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
    },
}


@resource.post("/audit", _REQUEST, {"coups": [_COUP]}, loader=load_log, spec=_CSV)
def audit_log(log: Log, rules: Rules, decks: int | None) -> Audit:
    """Audit a dealt log.

    Reports every wrong draw, call, payout and limit, with what it cost. The body may be a CSV file, as
    `text/csv` or any type but JSON's. It has a row for each bet, under the headings `coup, player, banker,
    winner, bet, stake, returned`; only `player` and `banker` are required.
    """
    return audit(log, rules, decks)

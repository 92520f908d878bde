"""A log to audit, sent as JSON or CSV."""

import json
import re
from typing import Any

from msgspec.structs import replace

from sabot.api.schemas.baccarat import BetInput, HandsRequest, bet_list
from sabot.api.schemas.layouts import RULES
from sabot.api.schemas.reading.base import RequestSchema
from sabot.api.schemas.reading.containers import Bulk, Items
from sabot.api.schemas.reading.fields import (
    Amount,
    Choice,
    deck_count,
)
from sabot.api.schemas.reading.json_text import as_object, decode, parse_json
from sabot.audit.csv_log import read_csv_log
from sabot.audit.log import Log, LoggedBet, LoggedCoup
from sabot.baccarat.hand import WINNERS
from sabot.baccarat.placing import named
from sabot.baccarat.settlement import MAX_COUPS
from sabot.core.errors import RuleError
from sabot.core.money import MAX_PAYOUT, PAYOUT_DECIMALS, ZERO

_JSON_START = re.compile(r'\s*(\{|\[\s*[\[\]{"]|$)')  # and not a title such as [Table 4]


class LoggedBetInput(BetInput):
    """A bet, and what it was paid."""

    makes = LoggedBet

    returned = Amount(
        "What crossed the table, stake included.", ZERO, MAX_PAYOUT, PAYOUT_DECIMALS, allow_none=True
    )


class LoggedCoupInput(HandsRequest):
    """A coup as it was dealt, called and paid."""

    makes = LoggedCoup

    winner = Choice(WINNERS, "The winner that was called.", allow_none=True)
    bets = bet_list(LoggedBetInput)


class AuditOptions(RequestSchema):
    """How to judge a log."""

    rules = RULES
    decks = deck_count(
        "The decks in the shoe, if the log is of one shoe. Cards are then counted.", load_default=None
    )


class AuditRequest(AuditOptions):
    """A log to audit."""

    coups = Items(Bulk(LoggedCoupInput), "The coups, in the order dealt.", MAX_COUPS, required=True)


_OPTIONS, _REQUEST = AuditOptions(), AuditRequest()


def load_log(body: bytes, options: dict[str, Any], media_type: str = "") -> Any:
    """The audit's arguments. A body is CSV if it says so, or if it neither says nor looks like JSON."""
    if isinstance(rules := options.get("rules"), str) and "{" in rules:
        options["rules"] = parse_json(rules.encode(errors="replace"))  # an option is only text
    if media_type == "text/csv" or (
        media_type != "application/json" and not _JSON_START.match(decode(body, "replace"))
    ):
        values = _OPTIONS.load(options)
        return values | {"log": read_csv_log(body, values["rules"].names)}
    sent = parse_json(body)
    if options and type(sent) is dict:
        _OPTIONS.load(options)
        sent = as_object([*sent.items(), *options.items()])
    values = _REQUEST.load(sent)
    coups = values.pop("coups")
    for index, coup in enumerate(coups):
        try:
            coups[index] = replace(coup, bets=named(coup.bets, values["rules"]))
        except RuleError as error:
            raise error.within("coups", index) from None
    return {"log": Log(coups, json.detect_encoding(body)), **values}

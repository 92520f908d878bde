"""A log to audit: a request's own fields, a JSON list, text such as CSV, or a workbook."""

import codecs
import json
import re
from contextlib import suppress
from io import BytesIO
from itertools import islice
from math import inf
from typing import Any, BinaryIO

from marshmallow import ValidationError
from msgspec import Struct
from msgspec.structs import replace

from sabot.api.schemas.baccarat import BetInput, HandsRequest, bet_list
from sabot.api.schemas.layouts import RULES
from sabot.api.schemas.reading.base import RequestSchema
from sabot.api.schemas.reading.containers import Bulk, Items
from sabot.api.schemas.reading.fields import Amount, Choice, Text, TextOrNumber, Value, deck_count
from sabot.api.schemas.reading.json_text import as_object, check_not_compressed, decode, parse_json
from sabot.audit.log import Log, LoggedBet, LoggedCoup
from sabot.audit.log_file import read_log
from sabot.audit.reading.headings import ALL_FIELDS, Chosen
from sabot.audit.reading.sheets import WORKBOOK_STARTS, Sheet, records_sheet, text_sheet, workbook_sheets
from sabot.baccarat.hand import INITIALS, TABLE_WORDS, Winner
from sabot.baccarat.placing import named
from sabot.baccarat.settlement import MAX_COUPS
from sabot.core.errors import RuleError, invalid
from sabot.core.messages import Message
from sabot.core.money import MAX_PAYOUT, PAYOUT_DECIMALS, ZERO, exact
from sabot.core.names import Names

_JSON_START = re.compile(r'\s*(\{|\[\s*[\[\]{"]|$)')  # and not a title such as [Table 4]
_TEXT_ENCODINGS = re.compile(
    r"utf-(8|16|32).*|cp\d+|iso8859-\d+|gb.*|big5.*|koi8-.|mac-.*|ascii|shift_jis|euc_.."
)
_FIELDS = Names(ALL_FIELDS, {"label": "coup", "payout": "returned"})


class Limits(Struct, frozen=True):
    """How large a log may be."""

    rows: float
    workbook_megabytes: int


OF_A_REQUEST, OF_A_FILE = Limits(100_000, 40), Limits(inf, 400)


class LoggedBetInput(BetInput):
    """A bet, and what it was paid."""

    makes = LoggedBet

    returned = Amount("What crossed the table, stake included.", ZERO, MAX_PAYOUT, PAYOUT_DECIMALS)


def _label(description: str) -> TextOrNumber:
    return TextOrNumber(description, post_load=str)


class LoggedCoupInput(HandsRequest):
    """A coup as it was dealt, called and paid."""

    makes = LoggedCoup

    winner = Choice(
        Names([*Winner, "void"], INITIALS, TABLE_WORDS), "The result that was called.", "CalledResult"
    )
    bets = bet_list(LoggedBetInput)
    label = _label("The coup's own number. One that comes round again starts a new shoe.")
    shoe = _label("Your name for the coup's shoe.")
    dealer = _label("The coup's dealer.")
    table = _label("The coup's table.")
    time = _label("When the coup was dealt, in any form.")


class ColumnNames(Value[Chosen]):
    """Fields and their headings, as in `winner:Result,returned:Paid`."""

    def read(self, value: Any) -> Chosen:
        chosen: dict[str, list[str]] = {}
        for pair in re.split(r",(?=\s*\w+\s*[:=])", Text(most=2000).read(value)):
            field, *heading = (part.strip() for part in re.split("[:=]", pair, maxsplit=1))
            if not heading:
                raise invalid(Message("expected_columns", sent=pair))
            if (field := _FIELDS.read(field)) in chosen:
                raise invalid(Message("field_named_twice", field=field))
            chosen[field] = [name for name in heading if name]
        return chosen


class Encoding(Value[str]):
    """The name of a character encoding."""

    def read(self, value: Any) -> str:
        with suppress(LookupError, ValueError):
            sent = Text(most=40).read(value)
            if sent.isascii() and _TEXT_ENCODINGS.fullmatch(name := codecs.lookup(sent).name):
                return name
        raise invalid(Message("not_an_encoding", sent=value))


class AuditOptions(RequestSchema):
    """How to judge a log."""

    rules = RULES
    decks = deck_count("The decks in a shoe. The cards of each shoe are then counted.", load_default=None)


class FileOptions(AuditOptions):
    """How to read a file, and to judge it."""

    columns = ColumnNames(
        "The headings of any fields, as in `winner:Result,returned:Paid`.", load_default=dict
    )
    encoding = Encoding("The encoding of a text file, such as `cp1251`.", load_default=None)
    payouts_include_stake = Choice(
        ["true", "false"],
        "Whether the payouts include the stake, if the file's wins are not to decide.",
        load_default=None,
    )


class AuditRequest(AuditOptions):
    """A log to audit."""

    coups = Items(Bulk(LoggedCoupInput), "The coups, in the order dealt.", MAX_COUPS, required=True)


class _AuditOfAnySize(AuditOptions):
    coups = Items(Bulk(LoggedCoupInput), "", 10**9, required=True)


_FILE_OPTIONS, _REQUESTS = FileOptions(), {OF_A_REQUEST: AuditRequest(), OF_A_FILE: _AuditOfAnySize()}


@exact
def load_body(body: bytes, options: dict[str, Any], media_type: str = "") -> dict[str, Any]:
    """The audit's arguments. The log is read whole, so that any refusal comes before the answer starts."""
    loaded = load_file(BytesIO(body), options, media_type, OF_A_REQUEST)
    if len(coups := list(islice(loaded["log"].coups, MAX_COUPS + 1))) > MAX_COUPS:
        raise invalid(Message("too_many_coups", most=MAX_COUPS))
    return loaded | {"log": replace(loaded["log"], coups=coups)}


def load_file(file: BinaryIO, options: dict[str, Any], media_type: str, limits: Limits) -> dict[str, Any]:
    """The audit's arguments.

    Text is JSON if it says so, or if it looks so and does not say that it is CSV.
    """
    if isinstance(rules := options.get("rules"), str) and "{" in rules:
        options["rules"] = parse_json(rules.encode(errors="replace"))  # an option is only text
    start = file.read(1024)
    file.seek(0)
    if start.startswith(WORKBOOK_STARTS):
        values = _FILE_OPTIONS.load(options)
        return _from_sheets(workbook_sheets(file.read(), limits.workbook_megabytes), values, limits)
    check_not_compressed(start)
    if media_type == "text/csv" or (
        media_type != "application/json" and not _JSON_START.match(decode(start, "replace"))
    ):
        values = _FILE_OPTIONS.load(options)
        return _from_sheets([text_sheet(file, values["encoding"], values["columns"])], values, limits)
    sent, encoding = parse_json(file.read()), json.detect_encoding(start)
    if type(sent) is not list or not all(isinstance(record, dict) for record in sent):
        return _from_fields(sent, options, encoding, limits)
    # A bare list is `coups`, or else a table with its own headings.
    with suppress(ValidationError, RuleError):
        return _from_fields({"coups": sent}, options, encoding, limits)
    return _from_sheets([records_sheet(sent, encoding)], _FILE_OPTIONS.load(options), limits)


def _from_sheets(sheets: list[Sheet], values: dict[str, Any], limits: Limits) -> dict[str, Any]:
    include_stake = values["payouts_include_stake"] and values["payouts_include_stake"] == "true"
    log = read_log(sheets, values["rules"], values["columns"], include_stake, limits.rows)
    return {"log": log, "rules": values["rules"], "decks": values["decks"]}


def _from_fields(sent: Any, options: dict[str, Any], encoding: str, limits: Limits) -> dict[str, Any]:
    if options and type(sent) is dict:
        sent = as_object([*sent.items(), *options.items()])
    values = _REQUESTS[limits].load(sent)
    for index, coup in enumerate(coups := values.pop("coups")):
        try:
            coup.bets = list(named(coup.bets, values["rules"]))
        except RuleError as error:
            raise error.within("coups", index) from None
    return {"log": Log.of(coups, encoding), **values}

"""A punto banco log in CSV, as spreadsheets save it: a row for each bet."""

import codecs
from collections.abc import Callable
from typing import Any

from charset_normalizer import from_bytes

from sabot.audit.amounts import AmountReader
from sabot.audit.ignored_columns import looks_like
from sabot.audit.log import IgnoredColumn, Log, LoggedBet, LoggedCoup
from sabot.audit.sheet import read_sheet, refuse
from sabot.baccarat.hand import INITIALS, WINNERS
from sabot.baccarat.placing import MAX_BETS
from sabot.baccarat.settlement import MAX_COUPS
from sabot.core.cards import read_cards
from sabot.core.errors import RuleError, invalid
from sabot.core.messages import Message
from sabot.core.money import MAX_PAYOUT, PAYOUT_DECIMALS, ZERO, read_amount
from sabot.core.names import Names

_FIELDS: dict[str, Callable[[Any], Any]] = {
    "player": read_cards,
    "banker": read_cards,
    "winner": WINNERS.read,
    "bet": str,
    "stake": read_amount,
    "returned": lambda cell: read_amount(cell, ZERO, MAX_PAYOUT, PAYOUT_DECIMALS),
}
_AMOUNTS = ("stake", "returned")
_ENCODINGS = [
    "utf_8",
    "utf_16",
    "utf_16_le",
    "utf_16_be",
    "utf_32",
    "cp1252",
    "cp1251",
    "cp1250",
    "cp1257",
    "gb18030",
]


def read_csv_log(body: bytes, bet_names: Names[str]) -> Log:
    """The coups of a CSV file, or an error that names the first cell that cannot be read."""
    text, encoding = _decode(body)
    if not {"\n", "\r"} & set(text.strip()):
        raise invalid(Message("one_row"))
    sheet = read_sheet(text, headings=("coup", "seat", *_FIELDS), required=("player", "banker"))
    amounts = AmountReader(
        (cells[name] for _, cells in sheet.rows for name in _AMOUNTS if name in cells), sheet.delimiter
    )
    log, ignored_cells = _Log(amounts, bet_names), {name: list[str]() for name in sheet.ignored}
    for number, cells in sheet.rows:
        if cells.keys() & _FIELDS:  # and is not only numbered
            log.add(number, cells)
        for name in cells.keys() & ignored_cells.keys():
            ignored_cells[name].append(cells[name])
    if not log.coups:
        raise invalid(Message("no_coups"))
    ignored = [
        IgnoredColumn(heading, sheet.header_row, looks_like(heading, ignored_cells[name]))
        for name, heading in sheet.ignored.items()
    ]
    return Log(log.coups, encoding, sheet.columns, ignored)


def _decode(body: bytes) -> tuple[str, str]:
    matches = from_bytes(body, cp_isolation=_ENCODINGS, threshold=1, preemptive_behaviour=False)
    # Best first, but the library can rank a code page above UTF-8 that is valid, and so all but certain.
    best = max(
        matches, key=lambda match: match.encoding == "utf_8" and match.multi_byte_usage > 0, default=None
    )
    if best is None:
        raise invalid(Message("not_text"))
    return str(best), codecs.lookup(best.encoding).name


class _Log:
    def __init__(self, amounts: AmountReader, bet_names: Names[str]) -> None:
        self._amounts = amounts
        self._readers = _FIELDS | {
            "bet": lambda cell: bet_names.find(cell) or bet_names.read(INITIALS.get(cell.lower(), cell))
        }
        self._known: dict[tuple[str, str], Any] = {}  # a log repeats most of its cells
        self.coups: list[LoggedCoup] = []
        self._bets: list[list[LoggedBet]] = []
        self._places: dict[tuple[Any, ...], int] = {}  # by label and cards
        self._label: str | None = None
        self._place = -1

    def add(self, row: int, cells: dict[str, str]) -> None:
        """Take a row: a new coup, or another bet on one above."""
        read = {name: self._read(row, name, cell) for name, cell in cells.items() if name in _FIELDS}
        self._place = self._find_coup(row, cells.get("coup"), read)
        coup, bets = self.coups[self._place], self._bets[self._place]
        if "winner" in read and coup.winner is None:
            self.coups[self._place] = LoggedCoup(coup.player, coup.banker, read["winner"], bets, coup.row)
        elif read.get("winner", coup.winner) != coup.winner:
            refuse(row, "winner", Message("other_winner_above", row=coup.row, winner=coup.winner))
        if read.keys() & {"bet", *_AMOUNTS}:
            _require(row, read, "bet", "stake")
            if len(bets) == MAX_BETS:
                refuse(row, "bet", Message("too_many", most=MAX_BETS))
            bets.append(
                LoggedBet(read["bet"], read["stake"], None, cells.get("seat"), read.get("returned"), row)
            )

    def _find_coup(self, row: int, label: str | None, read: dict[str, Any]) -> int:
        """A row with no cards, as merged cells leave it, belongs to the coup above."""
        same_label = bool(self.coups) and label in (None, self._label)
        if same_label and "player" not in read and "banker" not in read:
            return self._place
        _require(row, read, "player", "banker")
        hands, above = (read["player"], read["banker"]), self.coups[self._place] if same_label else None
        if above and hands == (above.player, above.banker) and (label or "bet" in read):
            return self._place
        if above and label:
            column = "player" if hands[0] != above.player else "banker"
            refuse(row, column, Message("other_cards_above", row=above.row, label=label))
        self._label = label
        place = self._places.setdefault((label, hands), len(self.coups)) if label else len(self.coups)
        if place == MAX_COUPS:
            refuse(row, "coup", Message("too_many", most=MAX_COUPS))
        if place == len(self.coups):
            self._bets.append([])
            self.coups.append(LoggedCoup(*hands, None, self._bets[-1], row))
        return place

    def _read(self, row: int, name: str, cell: str) -> Any:
        if (name, cell) not in self._known:
            try:
                self._known[name, cell] = self._readers[name](
                    self._amounts.read(cell) if name in _AMOUNTS else cell
                )
            except RuleError as error:
                refuse(row, name, error.detail)
        return self._known[name, cell]


def _require(row: int, read: dict[str, Any], *names: str) -> None:
    for name in names:
        if name not in read:
            refuse(row, name, Message("empty_cell"))

"""From the rows of a log to its coups. A row holds a coup, a bet on one, or neither."""

import re
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain, pairwise
from typing import Any

from sabot.audit.log import ANY_TEN, Call, LoggedBet, LoggedCoup, UnreadRow
from sabot.audit.reading.amounts import amounts_in, read_logged_amount
from sabot.audit.reading.cells import is_blank, passes, read_bet, read_call, read_hand
from sabot.audit.reading.filled_row import CellError, FilledRow
from sabot.audit.reading.rows import Rows, Section
from sabot.audit.reading.words import meaning
from sabot.baccarat.placing import MAX_BETS
from sabot.core.cards import Cards, has_suit
from sabot.core.errors import RuleError, invalid
from sabot.core.messages import Message
from sabot.core.money import MAX_AMOUNT, SMALLEST_AMOUNT, ZERO, read_amount
from sabot.core.names import Names
from sabot.core.written_amounts import DecimalMark

_CARRIED_DOWN = ("shoe", "dealer", "table")  # merged cells leave these empty until they change
_PROSE = re.compile(r"[^\W\d]{4}|[^\x00-\u2fff]")
_CELLS_KEPT = 2**15  # a log repeats most of its cells


class Coups:
    """The coups in a log's rows. One object serves for one pass over them."""

    def __init__(self, rows: Rows, bet_names: Names[str], mark: DecimalMark | None, window: int) -> None:
        """A bet may be written up to `window` coups after its own, as in a log that is sorted by seat."""
        self._rows, self._window, self.ignored_rows = rows, window, 0
        self._hand, self._call = lru_cache(_CELLS_KEPT)(read_hand), lru_cache(_CELLS_KEPT)(read_call)
        self._bet = lru_cache(_CELLS_KEPT)(partial(read_bet, names=bet_names))
        self._amount = lru_cache(_CELLS_KEPT)(partial(read_logged_amount, mark=mark))
        self._open: OrderedDict[object, LoggedCoup] = OrderedDict()  # coups that a later row may add to
        self._last: LoggedCoup | None = None
        self._unread_rows = 0
        self._section: Section | None = None
        self._last_coup_cells: object = None  # the last row's cells, apart from its bet
        self._stakes, self._at_last_total = (ZERO, 0), (ZERO, 0)  # each is their sum and their count

    def __iter__(self) -> Iterator[LoggedCoup]:
        for section, (number, cells) in self._rows:
            row = FilledRow(section, number, cells or [])
            if section is not self._section:
                self._section, self._last_coup_cells = section, None
                self._last = self._last if self._last and self._last.sheet == section.sheet.name else None
            if cells is None:
                self._last_coup_cells = None
                self._start(row).unread.append(UnreadRow(number, None, Message("quote_left_open")))
            else:
                self._take(row)
            if self.ignored_rows + self._unread_rows > (most := self._rows.most / 10):
                raise invalid(Message("too_many_other_rows", most=int(most)))
            if len(self._open) > self._window:
                yield self._open.popitem(last=False)[1]
        yield from self._open.values()

    def _take(self, row: FilledRow) -> None:
        coup, coup_cells = None, row.section.columns.coup_cells(row.cells)
        is_another_bet = coup_cells == self._last_coup_cells and row.text("bet")
        self._last_coup_cells = None
        try:
            if is_another_bet and self._last:  # as most rows are, so their cards are not read again
                coup, call = self._last, None
            else:
                hands, call = self._cards_and_call(row)
                if not any(hands) and self._is_no_coup(row):
                    return self._ignore()
                coup = self._coup_of(row, hands, call)
            self._add(row, coup, call)
        except CellError as error:
            if not coup and self._is_no_coup(row):
                return self._ignore()
            self._unread_rows += 1
            column = None if error.place is None else row.section.columns.title(error.place)
            (coup or self._unread_coup(row)).unread.append(UnreadRow(row.number, column, error.cause))
        else:
            coup.is_read, self._last_coup_cells = True, coup_cells
            row.section.sample_unread(row.number, row.cells)

    def _cards_and_call(self, row: FilledRow) -> tuple[list[Cards], Call | None]:
        hands, columns = [], row.section.columns
        for places in columns.hands:
            parts = []
            for place in places:
                try:
                    parts.append(self._hand(row.cells[place]))
                except RuleError as error:
                    if "void" in meaning(row.cells[place]):
                        return [(), ()], "void"
                    raise CellError(place, error.detail) from None
            hands.append(parts[0] if len(parts) == 1 else _joined(parts, places, columns.zero_is_no_card))
        if row.text("status") and "void" in meaning(row.text("status")):
            return hands, "void"
        return hands, row.read("winner", self._call)

    def _coup_of(self, row: FilledRow, hands: list[Cards], call: Call | None) -> LoggedCoup:
        """The coup that a row is about.

        One with no cards, as merged cells leave it, belongs to the coup above.
        """
        above, label = self._above(row), row.label("coup")
        if above and not any(hands) and (call != "void" or label or above.winner == "void"):
            if above.player or above.winner == "void":
                return above
            raise CellError(None, Message("coup_not_read", row=above.row))
        if call != "void":
            for cards, places in zip(hands, row.section.columns.hands, strict=True):
                if not cards:
                    raise CellError(places[0], Message("empty_cell"))
        if above and hands == [above.player, above.banker] and (label or row.text("bet")):
            return above
        if above and label and above.player:
            place = row.section.columns.hands[hands[0] == above.player][0]
            raise CellError(place, Message("other_cards_above", row=above.row, label=label))
        coup = above if above and label else self._start(row, hands)
        coup.player, coup.banker = hands
        return coup

    def _above(self, row: FilledRow) -> LoggedCoup | None:
        """The coup above, unless the row names another coup, shoe or table."""
        if last := self._last:
            for field, label in ("coup", last.label), ("shoe", last.shoe), ("table", last.table):
                if row.label(field) not in (None, label):
                    return None
        return last

    def _unread_coup(self, row: FilledRow) -> LoggedCoup:
        """The coup of a row that could not be read. With no number, a row that has any cards starts one."""
        above = self._above(row)
        return above if above and (row.label("coup") or not any(row.card_cells())) else self._start(row)

    def _start(self, row: FilledRow, hands: Sequence[Cards] = ()) -> LoggedCoup:
        carried: dict[str, Any] = {
            field: row.label(field) or getattr(self._last, field, None) for field in _CARRIED_DOWN
        }
        coup = LoggedCoup(
            label=row.label("coup"),
            time=row.time(),
            sheet=row.section.sheet.name,
            row=row.number,
            is_read=False,
            **carried,
        )
        # A coup that is still open is found again by these.
        key: object = coup.sheet, coup.table, coup.shoe, coup.label, *hands
        # With no suits and no shoe, the same number and cards may well be another shoe's coup.
        is_unique = (
            coup.label and any(hands) and row.text("bet") and (coup.shoe or all(map(has_suit, chain(*hands))))
        )
        self._last = self._open.setdefault(key if is_unique else object(), coup)
        return self._last

    def _add(self, row: FilledRow, coup: LoggedCoup, call: Call | None) -> None:
        if call and coup.winner not in (None, call):
            raise row.error("winner", Message("other_winner_above", row=coup.row))
        if bet := self._bet_in(row):
            if len(coup.bets) == MAX_BETS:
                raise row.error("bet", Message("too_many", most=MAX_BETS))
            coup.bets.append(bet)
            self._stakes = self._stakes[0] + bet.stake, self._stakes[1] + 1
        coup.winner = coup.winner or call

    def _bet_in(self, row: FilledRow) -> LoggedBet | None:
        row.check_no_amount_is_split()
        on, stake = row.read("bet", self._bet), row.read("stake", self._amount)
        paid = row.read("returned", self._amount)
        if not paid and (stake == 0 or not (on or stake)):
            return None
        if not on or not stake:
            raise row.error("stake" if on else "bet", Message("empty_cell"))
        if not SMALLEST_AMOUNT <= stake <= MAX_AMOUNT or stake % SMALLEST_AMOUNT:
            row.read("stake", lambda _: read_amount(stake))  # which says why it is no stake
        return LoggedBet(on, stake, None, row.label("seat"), paid, row.number)

    def _is_no_coup(self, row: FilledRow) -> bool:
        """Whether a row with no readable hands is a total, a footer, or a numbered line left empty."""
        first = next(filter(None, row.cells), "")
        if "total" in (meaning(first) or meaning(first.partition(" ")[0])):
            return True
        if passes(self._call, row.text("winner")) or passes(self._bet, row.text("bet")):
            return False
        cards = [cell for cell in row.card_cells() if not is_blank(cell)]
        if any(amounts_in(row.text(field)) for field in ("stake", "returned")):
            return not (cards or row.text("coup") or row.text("seat")) and self._is_sum(row.text("stake"))
        if row.text("coup").isdigit():
            return not cards and is_blank(row.text("winner")) and is_blank(row.text("bet"))
        return not any(passes(self._hand, cell) for cell in cards) and (
            len(cards) < 2 or any(map(_PROSE.search, cards))
        )

    def _is_sum(self, cell: str) -> bool:
        """Whether a cell is the sum of all the stakes above, or of those since the last total."""
        total, count = self._stakes
        sums = [total - before for before, earlier in ((ZERO, 0), self._at_last_total) if count > earlier + 1]
        return passes(lambda cell: self._amount(cell) in sums, cell)

    def _ignore(self) -> None:
        self.ignored_rows, self._at_last_total = self.ignored_rows + 1, self._stakes


def _joined(parts: list[Cards], places: list[int], zero_is_no_card: bool) -> Cards:
    """A hand from several columns."""
    *first, third = parts
    if (zero_is_no_card and third == (ANY_TEN,)) or first[0][2:] == third:  # or it repeats the hand's own
        parts = first
    for place, (one, following) in zip(places, pairwise(parts), strict=False):
        if following and not one:
            raise CellError(place, Message("empty_cell"))
    return tuple(chain(*parts))

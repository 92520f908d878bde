"""Players coming and going. A seat keeps its number, and a change never alters a round in play."""

from collections.abc import Callable
from decimal import Decimal
from itertools import count
from typing import NoReturn

from msgspec import Struct
from msgspec.structs import replace

from sabot.core.errors import RuleError
from sabot.core.messages import Message
from sabot.core.money import ZERO
from sabot.core.table.state import Table
from sabot.core.table.words import Event, Events, event


class SeatChange(Struct, frozen=True):
    """One of `SEAT_CHANGES`, with the fields that it needs."""

    change: str
    seat: int | None = None
    name: str = ""
    chips: Decimal = ZERO


def request_change(table: Table, asked: SeatChange, most_seats: int) -> tuple[int, list[Event]]:
    """Note a change, and give the seat concerned. `make_changes` completes it, once no round is in play."""
    table.rules.check_units(asked.chips, "/chips")
    if asked.change == "join":
        seat = _free_seat(table, asked.seat, most_seats)
    elif asked.seat is None or _is_free(table, seat := asked.seat):
        _refuse(Message("seat_is_empty", seat=asked.seat))
    return seat, list(_CHANGES[asked.change](table, seat, asked))


def make_changes(table: Table) -> Events:
    """Complete the changes that were waiting for a round's end. A seat with a stake down still waits."""
    for seat in sorted(table.top_ups):
        yield _add_chips(table, seat, table.top_ups.pop(seat))
    for seat, away in sorted(table.away.items()):
        if away == "waiting":
            del table.away[seat]
        elif away in ("pausing", "leaving") and all(stake.seat != seat for stake in table.stakes()):
            table.away[seat] = "sitting_out"
            if away == "leaving":
                yield _cash_out(table, seat)


def _join(table: Table, seat: int, asked: SeatChange) -> Events:
    for new in range(len(table.names), seat + 1):
        table.names.append("")
        table.chips.append(ZERO)
        table.away[new] = "empty"
    table.names[seat], table.chips[seat], table.away[seat] = asked.name, asked.chips, "waiting"
    table.bought_in += asked.chips
    yield _change_event(table, seat, asked, Message("joins", name=asked.name, amount=asked.chips))


def _leave(table: Table, seat: int, asked: SeatChange) -> Events:
    if (away := table.away.get(seat)) == "leaving":
        _refuse(_is_leaving(seat))
    leaves = Message("leaves", name=table.name(seat))
    if away in ("waiting", "sitting_out"):  # and so has no part in the round
        yield event("leave", seat, "seat_changed", leaves)
        if seat in table.top_ups:
            yield _add_chips(table, seat, table.top_ups.pop(seat))
        yield _cash_out(table, seat)
    else:
        table.away[seat] = "leaving"
        yield _change_event(table, seat, asked, leaves)


def _sit_out(table: Table, seat: int, asked: SeatChange) -> Events:
    if (away := table.away.get(seat)) not in (None, "waiting"):
        _refuse(_is_leaving(seat) if away == "leaving" else Message("already_out", seat=seat))
    table.away[seat] = "sitting_out" if away else "pausing"
    yield _change_event(table, seat, asked, Message("sits_out", name=table.name(seat)))


def _sit_in(table: Table, seat: int, asked: SeatChange) -> Events:
    """A player who is still in the round takes his hand back, even if he was leaving."""
    if (away := table.away.get(seat)) in (None, "waiting"):
        _refuse(Message("not_out", seat=seat))
    sits_in = Message("sits_in", name=table.name(seat))
    if away == "sitting_out":
        table.away[seat] = "waiting"
        yield _change_event(table, seat, asked, sits_in)
    else:
        del table.away[seat]
        yield event("sit_in", seat, "seat_changed", sits_in)


def _top_up(table: Table, seat: int, asked: SeatChange) -> Events:
    if table.away.get(seat) == "leaving":
        _refuse(_is_leaving(seat))
    table.top_ups[seat] = table.top_ups.get(seat, ZERO) + asked.chips
    if table.is_in_play():
        yield _change_event(
            table, seat, asked, Message("asks_for_chips", name=table.name(seat), amount=asked.chips)
        )


_CHANGES: dict[str, Callable[[Table, int, SeatChange], Events]] = {
    "join": _join,
    "leave": _leave,
    "sit_out": _sit_out,
    "sit_in": _sit_in,
    "top_up": _top_up,
}


def _change_event(table: Table, seat: int, asked: SeatChange, said: Message) -> Event:
    if table.is_in_play():
        waits = Message("change_waits")
        return event(asked.change, seat, "change_waits", said, waits, amount=asked.chips or None)
    return event(asked.change, seat, "seat_changed", said, amount=asked.chips or None)


def _add_chips(table: Table, seat: int, amount: Decimal) -> Event:
    table.chips[seat] += amount
    table.bought_in += amount
    tops_up = Message("tops_up", name=table.name(seat), amount=amount)
    return event("top_up", seat, "seat_changed", tops_up, amount=amount)


def _cash_out(table: Table, seat: int) -> Event:
    amount, name = table.chips[seat], table.name(seat)
    table.names[seat], table.chips[seat], table.away[seat] = "", ZERO, "empty"
    table.cashed_out += amount
    table.forget(seat)
    if table.last_round:
        table.last_round = replace(table.last_round, left=tuple(sorted({*table.last_round.left, seat})))
    cashes_out = Message("cashes_out", name=name, amount=amount)
    return event("cash_out", seat, "seat_changed", cashes_out, amount=amount)


def _free_seat(table: Table, wanted: int | None, most_seats: int) -> int:
    seat = next(seat for seat in count() if _is_free(table, seat)) if wanted is None else wanted
    if seat >= most_seats:
        _refuse(Message("table_is_full", seats=most_seats), "/change")
    if not _is_free(table, seat):
        _refuse(Message("seat_is_taken", seat=seat))
    return seat


def _is_free(table: Table, seat: int) -> bool:
    return seat >= len(table.names) or table.away.get(seat) == "empty"


def _is_leaving(seat: int) -> Message:
    return Message("already_leaving", seat=seat)


def _refuse(detail: Message, pointer: str = "/seat") -> NoReturn:
    raise RuleError("illegal_action", detail, pointer)

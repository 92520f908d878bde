"""Verifying a whole table, by playing its moves again from the revealed seeds."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import count, islice
from typing import Annotated, Any

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from sabot.core.descriptions import doc
from sabot.core.errors import RuleError, pointer_to
from sabot.core.messages import Message
from sabot.core.money import as_number
from sabot.core.shoe.state import Shoe
from sabot.core.shoe.verification import Claim, Mismatch, card_mismatch, seed_mismatch, with_usual_slip
from sabot.core.table.protocol import Game, apply, change_seat, open_table
from sabot.core.table.rules import TableRules
from sabot.core.table.seating import SeatChange
from sabot.core.table.state import Table
from sabot.core.table.views import PublicView, public_view
from sabot.core.table.words import Action, Event

MAX_MOVES = 5000
REPLAY_MISMATCHES = ("move_not_allowed", "view_differs")

_SLIPS_SHOW_WITHIN = 100  # moves. A wrong setting spoils the first cards that are seen
_MOST_WHOLE_REPLAYS = 2  # in search of that setting, since a log may be long
_MOST_DIFFERENCES = 50  # that are looked at in one view

Seen = dict[str, Any] | None  # a public view, or any part of one, as it was received


class Opening(Struct, frozen=True):
    """How a table was opened."""

    seats: Sequence[tuple[str, Decimal]]
    rules: TableRules
    banker: int | None
    public: Seen


class LoggedMove(Struct, frozen=True):
    """A seat's action, or a change to the seats."""

    made: tuple[int, Action] | SeatChange
    public: Seen


class TableVerification(Struct, frozen=True):
    """Whether a table went as its seeds and its moves say."""

    matches: Annotated[bool, doc("Whether the seed, every move and every view that was sent are right.")]
    moves_checked: Annotated[int, doc("The moves that were replayed before any mismatch.")]
    views_checked: Annotated[int, doc("The views that were found right. With none, no card was compared.")]
    mismatch: Annotated[Mismatch | None, doc("The first thing that differs; null if nothing does.")]
    public: Annotated[
        PublicView, doc("The table after the last move that could be made, as the seeds give it.")
    ]


def verify_table(
    game: Game[Any], claim: Claim, opening: Opening, moves: Sequence[LoggedMove]
) -> TableVerification:
    """Replay the moves from the table's first shuffle, and compare every view that was sent."""
    if mismatch := seed_mismatch(claim) or card_mismatch(claim.shoe.order(), claim.cards):
        return replace(
            _replay(game, claim.shoe, replace(opening, public=None), ()), matches=False, mismatch=mismatch
        )
    found = _replay(game, claim.shoe, opening, moves)
    early = moves[: 2 * _SLIPS_SHOW_WITHIN]
    has_views = any(move.public for move in early)
    if not found.mismatch or found.moves_checked > _SLIPS_SHOW_WITHIN or not has_views:
        return found
    whole_replays = count()

    def fits(shoe: Shoe) -> bool:
        return (
            _replay(game, shoe, opening, early).matches
            and next(whole_replays) < _MOST_WHOLE_REPLAYS
            and _replay(game, shoe, opening, moves).matches
        )

    at_start = found.public.round <= 2 and "/cards" in (found.mismatch.at or "")
    return replace(found, mismatch=with_usual_slip(found.mismatch, claim.shoe, fits, at_start))


def _replay(game: Game[Any], shoe: Shoe, opening: Opening, moves: Sequence[LoggedMove]) -> TableVerification:
    try:
        table, events = open_table(game, opening.seats, opening.rules, replace(shoe, nonce=1), opening.banker)
    except RuleError as error:
        raise error.within("opening") from None
    mismatch = _view_mismatch(opening.public, table, events, None)
    made, views = 0, int(bool(opening.public and not mismatch))
    while not mismatch and made < len(moves):
        move = moves[made]
        try:
            _, events = (
                change_seat(game, table, move.made)
                if isinstance(move.made, SeatChange)
                else apply(game, table, *move.made)
            )
        except RuleError as error:
            refused = Mismatch.of(
                "move_not_allowed", Message("move_not_allowed", number=made + 1), position=made
            )
            mismatch = replace(refused, text=refused.text + error.detail)
        if not (mismatch := mismatch or _view_mismatch(move.public, table, events, made)):
            made, views = made + 1, views + bool(move.public)
    return TableVerification(not mismatch, made, views, mismatch, public_view(table, events))


def _view_mismatch(seen: Seen, table: Table, events: list[Event], position: int | None) -> Mismatch | None:
    if not seen:
        return None
    true = to_builtins(public_view(table, events), builtin_types=[Decimal], enc_hook=lambda message: "")
    if not (places := list(islice(_differences(seen, true), _MOST_DIFFERENCES))):
        return None
    # A card that differs is the cause, where a total or a turn is only the effect.
    at = min(places, key=lambda place: "/cards" not in place)
    if position is None:
        return Mismatch.of("view_differs", Message("opening_differs", at=at))
    differs = Message("view_differs", number=position + 1, at=at)
    return Mismatch.of("view_differs", differs, position=position)


def _differences(seen: Any, true: Any, keys: tuple[object, ...] = ()) -> Iterator[str]:
    """The pointer of each part of `seen` that is wrong. Sentences may be reworded, and fields left out."""
    if isinstance(true, dict) and isinstance(seen, dict):
        for key, part in seen.items():
            is_filled_in = key not in true and part in (None, [])  # a client may fill in what is absent
            if key != "text" and not is_filled_in:
                yield from _differences(part, true.get(key), (*keys, key))
    elif isinstance(true, list | tuple) and isinstance(seen, list) and len(seen) == len(true):
        for place, parts in enumerate(zip(seen, true, strict=True)):
            yield from _differences(*parts, (*keys, place))
    elif seen != true and not (isinstance(true, Decimal | float) and as_number(seen) == Decimal(str(true))):
        yield pointer_to(*keys)

"""Requests at a table. Each game has the same ones, with its own rules, seats and actions."""

from typing import Any

from marshmallow import Schema, ValidationError, fields, validates_schema

from sabot.api.schemas.reading.base import REQUIRED, RequestSchema, reword
from sabot.api.schemas.reading.containers import Bulk, Items, nested
from sabot.api.schemas.reading.fields import Amount, Choice, Count, Text, Token, deck_count, described
from sabot.api.schemas.reading.house_rules import rules_field
from sabot.api.schemas.shoes import VerifyPlayRequest
from sabot.api.tokens.kinds import SHOE, TABLES
from sabot.core.errors import invalid
from sabot.core.messages import Message
from sabot.core.money import MAX_AMOUNT, ZERO
from sabot.core.table.protocol import Game
from sabot.core.table.replay import MAX_MOVES, LoggedMove, Opening
from sabot.core.table.seating import SeatChange
from sabot.core.table.words import SEAT_CHANGES, Action

_LONGEST_NAME = 64
_LARGEST_OFFER = MAX_AMOUNT**2  # winnings can take a listed `max` past the limit on other amounts
# What each change needs. Only a join may have more, which is a `seat`.
_NEEDS = {change: {"seat"} for change in SEAT_CHANGES} | {
    "join": {"name", "chips"},
    "top_up": {"seat", "chips"},
}


class SeatInput(RequestSchema):
    """A player."""

    makes = staticmethod(lambda name, chips: (name, chips))

    name = Text("What events call this player.", most=_LONGEST_NAME, required=True)
    chips = Amount("The chips that the player brings to the table.", least=ZERO, required=True)


class TableRequest(RequestSchema):
    """A new table."""

    shoe = Token([SHOE], "A shoe to deal from, with its decks. Left out, one is opened.", load_default=None)

    @validates_schema(pass_original=True)
    def check_decks(self, values: dict[str, Any], sent: dict[str, Any], **_: Any) -> None:
        """A shoe's decks stand in for a preset's, but never for a number that was stated."""
        shoe, decks = values["shoe"], values["rules"].decks_for(len(values["seats"]))
        is_stated = isinstance(sent.get("rules"), dict) and sent["rules"].get("decks") is not None
        if is_stated and shoe and not shoe.stack and shoe.decks != decks:
            differ = Message("decks_differ", decks=decks, held=shoe.decks)
            raise ValidationError({"rules": {"decks": [differ]}})


class ActionInput(RequestSchema):
    """A move.

    One that is listed can be sent as it came, and then stakes its `min` unless it has an `amount`.
    """

    makes = Action

    amount = Amount("An amount from `min` to `max`.", most=_LARGEST_OFFER, load_default=None)
    min = Amount("In a listed move, the least amount allowed.", most=_LARGEST_OFFER, load_default=None)
    max = Amount("In a listed move, the largest amount allowed.", most=_LARGEST_OFFER, load_default=None)


class ActRequest(RequestSchema):
    """One seat's move."""


class TableAdviceRequest(RequestSchema):
    """A table whose seat to act wants advice."""


class TableViewRequest(RequestSchema):
    """A table to look at."""


class KeptToken(Token):
    """A token, as it was sent and opened."""

    def read(self, value: Any) -> Any:
        return value, super().read(value)


def _seat_change(change: str, **sent: Any) -> SeatChange:
    if missing := sorted(_NEEDS[change] - sent.keys()):
        raise invalid(REQUIRED, f"/{missing[0]}")
    if extra := sorted(sent.keys() - _NEEDS[change] - {"seat"}):
        raise invalid(Message("not_for_this_change", change=change, field=extra[0]), f"/{extra[0]}")
    if change == "top_up" and not sent["chips"]:
        raise invalid(Message("not_above_zero", sent=0), "/chips")
    return SeatChange(change, **sent)


class SeatsRequest(RequestSchema):
    """A change to one seat."""

    makes = staticmethod(lambda table, **change: {"table": table, "change": _seat_change(**change)})


def _seen_view() -> fields.Dict:
    field = fields.Dict(metadata=described("The `public` that came back, or any part of it, to compare."))
    reword(field, Message("expected_object"))
    return field


class OpeningInput(RequestSchema):
    """The request that opened the table."""

    makes = staticmethod(lambda seats, rules, banker, public=None: Opening(seats, rules, banker, public))
    ignored_fields = frozenset({"shoe"})

    public = _seen_view()


class MoveInput(RequestSchema):
    """An action or a change to a seat, as it was sent."""

    ignored_fields = frozenset({"table"})

    public = _seen_view()

    @staticmethod
    def makes(
        public: Any = None, action: Action | None = None, change: str | None = None, **rest: Any
    ) -> LoggedMove:
        """The move, which is one or the other."""
        if change and not action:
            return LoggedMove(_seat_change(change, **rest), public)
        if change or not action or rest.get("seat") is None or rest.get("name") or rest.get("chips"):
            raise invalid(Message("expected_move"))
        return LoggedMove((rest["seat"], action), public)


class TableVerifyRequest(VerifyPlayRequest):
    """A table's seeds, and all that was done at it.

    A revealed table can be sent as it is, with those added.
    """

    decks = deck_count("How many decks were shuffled. Left out, the opening's rules say.", load_default=None)

    @staticmethod
    def makes(**values: Any) -> dict[str, Any]:
        """The same request, with its seeds gathered into a `claim`."""
        opening = values["opening"]
        return VerifyPlayRequest.makes(
            **values | {"decks": values["decks"] or opening.rules.decks_for(len(opening.seats))}
        )


class TableSchemas:
    """One game's schemas. In the spec they are named for it, as in `PontoonActRequest`."""

    def __init__(self, game: Game[Any]) -> None:
        self._game = game
        table = Token([TABLES[game.name]], "The table's token.", required=True)
        on = (
            {"on": Choice(game.stakes_on, "What a stake is on.", "StakePlace", load_default=None)}
            if game.stakes_on
            else {}
        )
        kind = Choice(game.moves, "The kind of move.", required=True, named=f"{game.title}ActionType")
        action = self._own(ActionInput, type=kind, **on)
        self.opening = self._own(TableRequest, **self._opening())
        self.acting = self._own(
            ActRequest,
            table=table,
            seat=self._seat("The seat that acts.", required=True),
            action=Bulk(action, "One of that seat's listed `actions`.", required=True),
        )
        self.advising = self._own(TableAdviceRequest, table=table)
        self.viewing = self._own(
            TableViewRequest, table=KeptToken(table.kinds, "The table's token.", required=True)
        )
        self.seating = self._own(SeatsRequest, table=table, **self._change(required=True))
        move = self._own(
            MoveInput,
            action=Bulk(action, "The seat's action."),
            **self._change(),
        )
        self.verifying = self._own(
            TableVerifyRequest,
            opening=nested(
                self._own(OpeningInput, **self._opening()), "How the table was opened.", required=True
            ),
            moves=Items(
                Bulk(move), "Every action and change that was accepted, in order.", MAX_MOVES, required=True
            ),
        )

    def _opening(self) -> dict[str, fields.Field[Any]]:
        seats = self._game.seats
        return {
            "seats": Items(
                nested(SeatInput), "The players, in playing order.", seats[-1], seats[0], required=True
            ),
            "rules": rules_field(self._game.presets),
            "banker": self._seat(
                "The first banker's seat. Left out, the game's rules choose.", load_default=None
            ),
        }

    def _change(self, **options: Any) -> dict[str, fields.Field[Any]]:
        return {
            "change": Choice(SEAT_CHANGES, "What changes.", named="SeatChange", **options),
            "seat": self._seat("The seat concerned. Left out, a `join` takes the lowest free one."),
            "name": Text("For a `join`: what events call the player.", most=_LONGEST_NAME),
            "chips": Amount("For a `join` or a `top_up`: the chips brought.", least=ZERO),
        }

    def _seat(self, description: str, **options: Any) -> Count:
        return Count(description, 0, self._game.seats[-1] - 1, **options)

    def _own(self, shared: type[RequestSchema], **declared: fields.Field[Any]) -> type[Schema]:
        schema = shared.from_dict(declared, name=self._game.title + shared.__name__.removesuffix("Input"))
        schema.__doc__ = shared.__doc__
        return schema

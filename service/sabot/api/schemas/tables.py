"""Requests at a table. Each game has the same ones, with its own rules, seats and actions."""

from typing import Any

from marshmallow import Schema, ValidationError, fields, validates_schema

from sabot.api.schemas.reading.base import RequestSchema
from sabot.api.schemas.reading.containers import Bulk, Items, nested
from sabot.api.schemas.reading.fields import Amount, Choice, Count, Text, Token
from sabot.api.schemas.reading.house_rules import rules_field
from sabot.api.tokens.kinds import SHOE, TABLES
from sabot.core.messages import Message
from sabot.core.money import MAX_AMOUNT, ZERO
from sabot.core.table.protocol import Game
from sabot.core.table.words import Action


class SeatInput(RequestSchema):
    """A player."""

    makes = staticmethod(lambda name, chips: (name, chips))

    name = Text("What events call this player.", most=64, required=True)
    chips = Amount("The chips that the player brings to the table.", least=ZERO, required=True)


class TableRequest(RequestSchema):
    """A new table."""

    shoe = Token([SHOE], "A shoe to deal from, with its decks. Left out, one is opened.", load_default=None)

    @validates_schema(pass_original=True)
    def check_decks(self, values: dict[str, Any], sent: dict[str, Any], **_: Any) -> None:
        """A shoe's decks stand in for a preset's, but never for a number that was stated."""
        shoe, decks = values["shoe"], values["rules"].decks_for(len(values["seats"]))
        is_stated = isinstance(sent.get("rules"), dict) and "decks" in sent["rules"]
        if is_stated and shoe and not shoe.stack and shoe.decks != decks:
            differ = Message("decks_differ", decks=decks, held=shoe.decks)
            raise ValidationError({"rules": {"decks": [differ]}})


class ActionInput(RequestSchema):
    """A move."""

    makes = Action

    # Winnings can take a listed `max` past the limit on other amounts.
    amount = Amount("An amount from the listed `min` to `max`.", most=MAX_AMOUNT**2, load_default=None)


class ActRequest(RequestSchema):
    """One seat's move."""


class TableAdviceRequest(RequestSchema):
    """A table whose seat to act wants advice."""


class TableSchemas:
    """One game's schemas. In the spec they are named for it, as in `PontoonActRequest`."""

    def __init__(self, game: Game[Any]) -> None:
        self._title = game.name.title().replace("-", "")
        last_seat = game.seats[-1] - 1
        table = Token([TABLES[game.name]], "The table's token.", required=True)
        on = (
            {"on": Choice(game.stakes_on, "What a stake is on.", load_default=None)} if game.stakes_on else {}
        )
        action = self._own(ActionInput, type=Choice(game.moves, "The kind of move.", required=True), **on)
        self.opening = self._own(
            TableRequest,
            seats=Items(
                nested(SeatInput),
                "The players, in playing order.",
                game.seats[-1],
                game.seats[0],
                required=True,
            ),
            rules=rules_field(game.presets),
            banker=Count(
                "The first banker's seat. Left out, the game's rules choose.", 0, last_seat, load_default=None
            ),
        )
        self.acting = self._own(
            ActRequest,
            table=table,
            seat=Count("The seat that acts.", 0, last_seat, required=True),
            action=Bulk(action, "One of that seat's listed `actions`.", required=True),
        )
        self.advising = self._own(TableAdviceRequest, table=table)

    def _own(self, shared: type[RequestSchema], **declared: fields.Field[Any]) -> type[Schema]:
        schema = shared.from_dict(declared, name=self._title + shared.__name__.removesuffix("Input"))
        schema.__doc__ = shared.__doc__
        return schema

"""The endpoints that every table game has."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Annotated, Any

from marshmallow import ValidationError
from msgspec import Struct
from msgspec.structs import replace

from sabot.api.fields import Amount, Choice, Count, Decks, HouseRules, Text
from sabot.api.operations import Resource
from sabot.api.schema import Input, Items, Nested, Request
from sabot.api.shoe_token import SHOE, Commitment, Practice, StepNumber
from sabot.api.tokens import EXAMPLE, Kind, Token
from sabot.core.money import MAX_AMOUNT, ZERO, exact, round_to
from sabot.core.shoe import Shoe
from sabot.core.table.protocol import Game, TableAdvice, advise, apply, legal_actions, open_table
from sabot.core.table.state import CLOSED, Table, TableRules
from sabot.core.table.views import PrivateView, PublicView, private_view, public_view
from sabot.core.table.words import Action, Event, Role
from sabot.core.wording import doc

_EXAMPLE_SEATS = [("Ann", Decimal(500)), ("Bo", Decimal(500)), ("Cy", Decimal(500))]


class TableRulesInput(Request):
    """Each game adds its own rules, and a `base`."""

    min_stake = Amount("The least stake, and the least bank. A seat with less sits out.")
    max_stake = Amount("The largest stake; null for no limit.", allow_none=True)
    unit = Amount("Every amount is a multiple of this.")
    decks = Decks("How many decks, unless the table is given a shuffled shoe.")

    @exact
    def build(self, values: dict[str, Any]) -> Any:
        rules: TableRules = values.pop("base")
        if unit := values.get("unit"):  # the preset's limits follow a new unit
            values.setdefault("min_stake", round_to(rules.min_stake, unit, "up"))
            values.setdefault("max_stake", rules.max_stake and round_to(rules.max_stake, unit, "up"))
        rules = replace(rules, **values)
        for name, limit in ("min_stake", rules.min_stake), ("max_stake", rules.max_stake):
            if limit and limit % rules.unit:
                raise ValidationError({name: [f"{name} must be a multiple of unit."]})
        if rules.capped(rules.min_stake) < rules.min_stake:
            raise ValidationError({"min_stake": ["min_stake is above max_stake."]})
        return rules


def base_field(presets: Mapping[str, TableRules]) -> Choice:
    name, rules = next(iter(presets.items()))
    return Choice(presets, f"The preset to start from; `{name}` if left out.", load_default=rules)


class SeatInput(Request):
    """A player."""

    name = Text("What events call this player.", most=64, required=True)
    chips = Amount("The chips brought to the table.", least=ZERO, required=True)

    def build(self, values: dict[str, Any]) -> tuple[str, Decimal]:
        return values["name"], values["chips"]


class OpeningRequest(Request):
    def load(self, data: Any, **_: Any) -> Any:
        values = super().load(data)
        shoe, decks = values["shoe"], values["rules"].decks_for(len(values["seats"]))
        is_stated = isinstance(data.get("rules"), dict) and "decks" in data["rules"]
        if is_stated and shoe and not shoe.stack and shoe.decks != decks:
            message = (
                f"These rules ask for {decks} decks, and the shoe holds {shoe.decks}. Open one of {decks}."
            )
            raise ValidationError({"rules": {"decks": [message]}})
        return values


class ActionInput(Request):
    # Winnings can take a listed `max` past the limit on other amounts.
    amount = Amount("An amount from the listed `min` to `max`.", most=MAX_AMOUNT**2, load_default=None)

    def build(self, values: dict[str, Any]) -> Action:
        return Action(**values)


class TableState(Struct, frozen=True):
    """A table. Show `public` to anyone, and `private[n]` to seat n."""

    table: Annotated[str, doc("The token for the next call. Its holder can see every card.")]
    commitment: Commitment
    step: StepNumber
    decks: Annotated[int, doc("The decks in play.")]
    practice: Practice
    public: Annotated[PublicView, doc("What anyone may see.")]
    private: Annotated[list[PrivateView], doc("What each seat may see besides.")]


def add_table(
    resource: Resource, game: Game[Any], rules: HouseRules, sides: Iterable[Role] = ()
) -> Kind[Any]:
    """Add a game's table endpoints, each with schemas of its own, and give the kind of its token."""
    name, title = resource.tag.replace("-", "_"), resource.tag.title().replace("-", "")

    def schema(base: type[Request], suffix: str, description: str, **fields: Input[Any]) -> Request:
        made: type[Request] = type(title + suffix, (base,), {"__doc__": description, **fields})
        return made()

    def example() -> Table:
        shoe = Shoe.open(rules.load_default.decks, server_seed=EXAMPLE)
        table: Table = open_table(game, _EXAMPLE_SEATS, rules.load_default, shoe, banker=0)[0]
        return table

    def state(table: Table, events: list[Event]) -> TableState:
        private = [private_view(game, table, seat) for seat in range(len(table.names))]
        shoe, public = table.shoe, public_view(table, events)
        return TableState(
            kind.seal(table), shoe.commitment, shoe.step, shoe.decks, shoe.practice, public, private
        )

    kind, last_seat = Kind(resource.tag, game.state, example, {*game.phases, CLOSED}), game.seats[-1] - 1
    opening = schema(
        OpeningRequest,
        "TableRequest",
        "A new table.",
        seats=Items(Nested(SeatInput()), "In playing order.", game.seats[-1], game.seats[0], required=True),
        rules=rules,
        shoe=Token(
            [SHOE], "A shoe to deal from, with its decks. Left out, one is opened.", load_default=None
        ),
        banker=Count(
            "The first banker's seat. Left out, the game's rules choose.", 0, last_seat, load_default=None
        ),
    )
    seats = [{"name": player, "chips": chips} for player, chips in _EXAMPLE_SEATS]

    @resource.post("/tables", opening, {"seats": seats}, name=f"open_{name}_table")
    def open_(
        seats: list[tuple[str, Decimal]], rules: TableRules, shoe: Shoe | None, banker: int | None
    ) -> TableState:
        """Open a table.

        Play runs up to the first decision. `public.turn` says whose it is.
        """
        return state(*open_table(game, seats, rules, shoe, banker))

    on = {"on": Choice(sides, "What a stake is on.", load_default=None)} if sides else {}
    action = schema(
        ActionInput, "Action", "A move.", type=Choice(list(game.moves), "The move.", required=True), **on
    )
    acting = schema(
        Request,
        "ActRequest",
        "One seat's move.",
        table=Token([kind], "The table's token.", required=True),
        seat=Count("The seat that acts.", 0, last_seat, required=True),
        action=Nested(action, "One of that seat's listed `actions`.", required=True),
    )
    first = {"type": legal_actions(game, example())[0].type, "amount": "50"}

    @resource.post(
        "/tables/act",
        acting,
        {"table": EXAMPLE, "seat": example().turn, "action": first},
        name=f"act_at_{name}_table",
    )
    def act(table: Table, seat: int, action: Action) -> TableState:
        """Act at a table.

        Play runs up to the next decision. After a refusal, the token that was sent is still good.
        """
        return state(*apply(game, table, seat, action))

    advising = schema(
        Request, "TableAdviceRequest", "A table.", table=Token([kind], "Its token.", required=True)
    )

    @resource.post("/tables/advice", advising, {"table": EXAMPLE}, name=f"advise_at_{name}_table")
    def advice(table: Table) -> TableAdvice:
        """Advise the seat to act.

        Each legal action's expected value, from only what that seat can see.
        """
        return advise(game, table)

    return kind

"""The endpoints that every table game has."""

from typing import Annotated, Any, Generic, TypeVar

from msgspec import Struct

from sabot.api.http.operations import Resource
from sabot.api.routes.shoes import Commitment, Practice, StepNumber
from sabot.api.schemas.tables import TableSchemas
from sabot.api.tokens.kinds import EXAMPLE, EXAMPLE_SEATS, TABLES
from sabot.core.descriptions import doc
from sabot.core.table.protocol import Game, TableAdvice, advise, apply, legal_actions, open_table
from sabot.core.table.state import Table
from sabot.core.table.views import PrivateView, PublicView, private_view, public_view
from sabot.core.table.words import Action, Event

R = TypeVar("R")


class TableState(Struct, frozen=True):
    """A table. Show `public` to anyone, and `private[n]` to seat n."""

    table: Annotated[str, doc("The token for the next call. Its holder can see every card.")]
    commitment: Commitment
    step: StepNumber
    decks: Annotated[int, doc("The decks in play.")]
    practice: Practice
    public: Annotated[PublicView, doc("What anyone may see.")]
    private: Annotated[list[PrivateView], doc("What each seat may see, besides what anyone may.")]


class GamePresets(Struct, Generic[R], frozen=True):
    """A game's presets."""

    presets: Annotated[dict[str, R], doc("The presets by name. The first is the default.")]


def table_resource(game: Game[Any], description: str) -> Resource:
    """A game's resource, with its table's endpoints and its presets."""
    resource, schemas = Resource(game.name, f"/v1/{game.name}", description), TableSchemas(game)
    name, token = game.name.replace("-", "_"), TABLES[game.name]

    def state(table: Table, events: list[Event]) -> TableState:
        private = [private_view(game, table, seat) for seat in range(len(table.names))]
        shoe, public = table.shoe, public_view(table, events)
        return TableState(
            token.seal(table), shoe.commitment, shoe.step, shoe.decks, shoe.practice, public, private
        )

    def first_move() -> dict[str, Any]:
        table = token.example()
        action = {"type": legal_actions(game, table)[0].type, "amount": "50"}
        return {"table": EXAMPLE, "seat": table.turn, "action": action}

    seats = [{"name": player, "chips": chips} for player, chips in EXAMPLE_SEATS]

    @resource.post("/tables", schemas.opening, {"seats": seats}, name=f"open_{name}_table")
    def open_(**opening: Any) -> TableState:
        """Open a table.

        Play runs up to the first decision. `public.turn` says whose it is.
        """
        return state(*open_table(game, **opening))

    @resource.post("/tables/act", schemas.acting, first_move, name=f"act_at_{name}_table")
    def act(table: Table, seat: int, action: Action) -> TableState:
        """Act at a table.

        Play runs up to the next decision. After a refusal, the token that was sent is still good.
        """
        return state(*apply(game, table, seat, action))

    @resource.post("/tables/advice", schemas.advising, {"table": EXAMPLE}, name=f"advise_at_{name}_table")
    def advice(table: Table) -> TableAdvice:
        """Advise the seat to act.

        Each legal action gets its expected value, from only what that seat can see.
        """
        return advise(game, table)

    presets_type: Any = GamePresets  # subscripted below with a type that mypy cannot know

    @resource.get(
        "/rules", name=f"list_{name}_rules", result=presets_type[type(next(iter(game.presets.values())))]
    )
    def list_rules() -> GamePresets[Any]:
        """List the presets.

        A request can override any of their fields.
        """
        return GamePresets(dict(game.presets))

    return resource

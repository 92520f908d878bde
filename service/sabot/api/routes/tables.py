"""The endpoints that every table game has."""

from typing import Annotated, Any

from msgspec import Struct, defstruct
from msgspec.structs import asdict

from sabot.api.http.operations import Resource
from sabot.api.routes.presets import add_presets
from sabot.api.routes.shoes import Commitment, Practice, StepNumber
from sabot.api.schemas.tables import TableSchemas
from sabot.api.tokens.kinds import EXAMPLE, EXAMPLE_SEATS, TABLES
from sabot.core.descriptions import doc
from sabot.core.shoe.verification import Claim
from sabot.core.table.protocol import Game, TableAdvice, advise, apply, change_seat, legal_actions, open_table
from sabot.core.table.replay import LoggedMove, Opening, TableVerification, verify_table
from sabot.core.table.seating import SeatChange
from sabot.core.table.state import Table
from sabot.core.table.views import PrivateView, PublicView, private_views, public_view
from sabot.core.table.words import Action, Event


class TableState(Struct, frozen=True):
    """A table. Show `public` to anyone, and `private[n]` to seat n."""

    table: Annotated[str, doc("The token for the next call. Its holder can see every card.")]
    commitment: Commitment
    step: StepNumber
    decks: Annotated[int, doc("The decks in play.")]
    practice: Practice
    public: Annotated[PublicView, doc("What anyone may see.")]
    private: Annotated[list[PrivateView], doc("What each seat may see, besides what anyone may.")]


class SeatedState(TableState, frozen=True):
    """A table, after a change to one of its seats."""

    seat: Annotated[int, doc("The seat concerned.")]


def table_resource(game: Game[Any], description: str) -> Resource:
    """A game's resource, with its table's endpoints and its presets."""
    resource, schemas = Resource(game.name, f"/v1/{game.name}", description), TableSchemas(game)
    name, token = game.name.replace("-", "_"), TABLES[game.name]

    def state(table: Table, events: list[Event], sealed: str = "") -> TableState:
        private = private_views(game, table)
        shoe, public = table.shoe, public_view(table, events)
        return TableState(
            sealed or token.seal(table),
            shoe.commitment,
            shoe.step,
            shoe.decks,
            shoe.practice,
            public,
            private,
        )

    def first_move() -> dict[str, Any]:
        table = token.example()
        action = {"type": legal_actions(game, table)[0].type, "amount": "50"}
        return {"table": EXAMPLE, "seat": table.turn, "action": action}

    opening = {"seats": [{"name": player, "chips": chips} for player, chips in EXAMPLE_SEATS], "banker": 0}

    @resource.post("/tables", schemas.opening, opening, name=f"open_{name}_table")
    def open_(**asked: Any) -> TableState:
        """Open a table.

        Play runs up to the first decision. `public.turn` says whose it is.
        """
        return state(*open_table(game, **asked))

    @resource.post("/tables/act", schemas.acting, first_move, name=f"act_at_{name}_table", bulk=True)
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

    @resource.post("/tables/view", schemas.viewing, {"table": EXAMPLE}, name=f"view_{name}_table")
    def view(table: tuple[str, Table]) -> TableState:
        """Look at a table.

        This is for a player who reconnects. The token comes back as it was sent, with no events.
        """
        sealed, opened = table
        return state(opened, [], sealed)

    joining = {"table": EXAMPLE, "change": "join", "name": "Di", "chips": "500"}

    @resource.post("/tables/seats", schemas.seating, joining, name=f"change_{name}_seat")
    def change_seats(table: Table, change: SeatChange) -> SeatedState:
        """Join, leave, sit out, sit in or top up.

        A change never alters a round in play. Until it ends, Sabot plays for a seat that is leaving or
        sitting out.
        """
        seat, events = change_seat(game, table, change)
        return SeatedState(**asdict(state(table, events)), seat=seat)

    def first_moves() -> dict[str, Any]:
        move = {key: value for key, value in first_move().items() if key != "table"}
        return {"server_seed": EXAMPLE, "opening": opening, "moves": [move]}

    @resource.post("/tables/verify", schemas.verifying, first_moves, name=f"verify_{name}_table")
    def verify(claim: Claim, opening: Opening, moves: list[LoggedMove]) -> TableVerification:
        """Verify a whole table.

        Plays every move again from the revealed seeds, and compares each view that is sent. It needs no
        token.
        """
        return verify_table(game, claim, opening, moves)

    add_presets(resource, game.title, _named_presets(game))
    return resource


def _named_presets(game: Game[Any]) -> dict[str, Any]:
    field = "name", Annotated[str, doc("The name that a request's `rules` gives to choose this preset.")]
    kind = type(next(iter(game.presets.values())))
    about = {"__doc__": "A preset's rules, which can be sent back as `rules`."}
    preset = defstruct(f"{game.title}Preset", [field], bases=(kind,), namespace=about, kw_only=True)
    return {name: preset(**asdict(rules), name=name) for name, rules in game.presets.items()}

"""The kinds of token: a shoe, and a table of each game. One reads `v<version>_<kind>_<sealed state>`."""

import re
from collections.abc import Callable, Container, Sequence
from decimal import Decimal
from functools import partial
from typing import Any, NoReturn

from msgspec import DecodeError, msgpack

from sabot.api.tokens.sealing import KEYRING
from sabot.api.tokens.versions import SHOE_UPGRADES, TABLE_UPGRADES, Upgrade
from sabot.baccarat.dealing import PuntoBancoShoe
from sabot.banking.table.game import BANQUE, CHEMIN_DE_FER
from sabot.core.errors import RuleError
from sabot.core.messages import Message
from sabot.core.shoe.state import Shoe
from sabot.core.table.protocol import Game, open_table
from sabot.core.table.state import CLOSED, Table
from sabot.pontoon.table.game import PONTOON

GAMES: list[Game[Any]] = [CHEMIN_DE_FER, BANQUE, PONTOON]
# In place of a token, this names a fixed practice state, so that the spec's examples work under any key.
EXAMPLE = "example"
EXAMPLE_SEATS = [("Ann", Decimal(500)), ("Bo", Decimal(500)), ("Cy", Decimal(500))]

_HEADER = re.compile(r"v([0-9]{1,4})_([a-z-]{1,20})_")
_FROM_LATER_RELEASE = Message("token_from_later_release")


class TokenKind[T]:
    """One kind of token: the state that it stores, and the steps up from each earlier version."""

    def __init__(
        self,
        name: str,
        state: type[T],
        upgrades: Sequence[Upgrade],
        example: Callable[[], T],
        phases: Container[str] = (),
    ) -> None:
        self.name, self.state, self.example, self.version = name, state, example, len(upgrades) + 1
        self._upgrades, self._phases, self._decode = upgrades, phases, msgpack.Decoder(state).decode

    def seal(self, state: T) -> str:
        """The token of this state."""
        return KEYRING.get().seal(f"v{self.version}_{self.name}_", msgpack.encode(state))

    def restore(self, payload: bytes, version: int) -> T:
        """The state that a token of that version holds. Nothing in it is dropped for being unknown."""
        for upgrade in self._upgrades[version - 1 :]:
            payload = msgpack.encode(upgrade(msgpack.decode(payload)))
        try:
            state = self._decode(payload)
            if isinstance(state, Table) and state.phase not in self._phases:
                raise DecodeError(state.phase)
        except (DecodeError, RuleError) as error:
            _refuse(Message("token_holds_unknown", cause=str(error)) + _FROM_LATER_RELEASE)
        return state


def open_token(token: str, kinds: Sequence[TokenKind[Any]]) -> Any:
    """The state in a token of one of these kinds."""
    if token == EXAMPLE:
        return kinds[0].example()
    header = _HEADER.match(token)
    kind = header and next((kind for kind in kinds if kind.name == header[2]), None)
    if header and kind and int(header[1]) > kind.version:
        _refuse(Message("token_too_new", sent=header[1], most=kind.version) + _FROM_LATER_RELEASE)
    if not header or (payload := KEYRING.get().open(header[0], token[header.end() :])) is None:
        _refuse(Message("token_not_ours"))
    if not kind:
        _refuse(Message("token_of_other_kind", sent=header[2], needed=kinds[0].name))
    return kind.restore(payload, int(header[1]))


def _refuse(detail: Message) -> NoReturn:
    raise RuleError("invalid_token", detail)


def _example_table(game: Game[Any]) -> Any:
    rules = next(iter(game.presets.values()))
    return open_table(game, EXAMPLE_SEATS, rules, Shoe.open(rules.decks, server_seed=EXAMPLE), banker=0)[0]


SHOE = TokenKind("shoe", PuntoBancoShoe, SHOE_UPGRADES, lambda: PuntoBancoShoe.open(server_seed=EXAMPLE))
TABLES = {
    game.name: TokenKind(
        game.name, game.state, TABLE_UPGRADES, partial(_example_table, game), {*game.phases, CLOSED}
    )
    for game in GAMES
}

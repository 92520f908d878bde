"""Punto banco: score, draw, settle and deal."""

from typing import Annotated, Any

from marshmallow import ValidationError
from msgspec import Struct
from werkzeug.exceptions import NotFound

from sabot.api.baccarat_inputs import INITIALS, MAX_COUPS, RULES, BetInput, bet_list
from sabot.api.claims import ClaimRequest
from sabot.api.fields import CardList, Choice, Count
from sabot.api.operations import Resource
from sabot.api.schema import Items, Nested, OneOf, Request
from sabot.api.shoe_token import SHOE, ShoeState, shoe_fields
from sabot.api.tokens import Token
from sabot.baccarat.coup import Coup, Progress, Resolution, progress, resolve
from sabot.baccarat.dealing import Burn, DealtCoup, deal
from sabot.baccarat.hand import Hand, Winner, score
from sabot.baccarat.rules import PRESETS, Preset, Rules, describe
from sabot.baccarat.settlement import BatchSettlement, Bet, Settlement, Totals, settle, settle_batch
from sabot.baccarat.verification import CoupsVerification, SeenCoup, verify_coups
from sabot.core.cards import MAX_CARDS, Cards
from sabot.core.shoe import Shoe
from sabot.core.verification import Claim
from sabot.core.wording import doc

resource = Resource("baccarat", "/v1/baccarat", "Punto banco: hands, bets, shoes, roads and odds.")

_BETS = [{"on": "banker", "stake": "25"}, {"on": "tie", "stake": "5"}]
_COUP = {"player": "KH 6C", "banker": "4D 3S", "bets": _BETS}
_HANDS = {"player": "2S 3H 8D", "banker": "KC 3D"}


class ScoreRequest(Request):
    """A baccarat hand."""

    cards = CardList("Two or three cards.", 2, 3, required=True)


@resource.get("/score", ScoreRequest(), example={"cards": "KH,9S"}, name="score_hand_by_query")
@resource.post("/score", ScoreRequest(), {"cards": "KH 9S"})
def score_hand(cards: Cards) -> Hand:
    """Score a hand.

    An ace counts 1, tens and courts 0, and the total is the sum's last digit.
    """
    return score(cards)


class HandsRequest(Request):
    """Both hands of a coup."""

    player = CardList("Player's cards, in the order dealt.", required=True)
    banker = CardList("Banker's cards, in the order dealt.", required=True)


@resource.get("/draw", HandsRequest(), example=_HANDS, name="next_card_by_query")
@resource.post("/draw", HandsRequest(), _HANDS)
def next_card(player: Cards, banker: Cards) -> Progress:
    """Say who gets the next card.

    Send the cards dealt so far. A card that the tableau forbids is an `illegal_draw`.
    """
    return progress(player, banker)


class ResolveRequest(Request):
    """Cards to deal a coup from."""

    cards = CardList("The cards, in the order that they leave the shoe.", required=True)


@resource.post("/resolve", ResolveRequest(), {"cards": "6S 2H KD 2C 5S 9H"})
def resolve_coup(cards: Cards) -> Resolution:
    """Play a coup from a run of cards.

    They go Player, Banker, Player, Banker, and then as the tableau says.
    """
    return resolve(cards)


class CoupInput(HandsRequest):
    """A finished coup and the bets on it."""

    bets = bet_list(BetInput(), required=True)


class SettleRequest(CoupInput):
    """A finished coup, the bets on it and the house's rules."""

    rules = RULES


@resource.post("/settle", SettleRequest(), _COUP)
def settle_coup(player: Cards, banker: Cards, bets: list[Bet], rules: Rules) -> Settlement:
    """Settle bets on a finished coup.

    A coup that breaks the tableau is never paid: the error says which card is wrong, and why.
    """
    return settle(Coup.checked(player, banker), bets, rules)


class BatchRequest(Request):
    """Many coups under one house's rules."""

    coups = Items(Nested(CoupInput()), "The coups.", MAX_COUPS, required=True)
    rules = RULES


@resource.post("/settle/batch", BatchRequest(), {"coups": [_COUP, _HANDS | {"bets": _BETS}], "rules": "ez"})
def settle_coups(coups: list[dict[str, Any]], rules: Rules) -> BatchSettlement:
    """Settle many coups.

    All are settled or none is; an error points at the coup.
    """
    return settle_batch(((coup["player"], coup["banker"], coup["bets"]) for coup in coups), rules)


class DealRequest(Request):
    """A shoe to deal from, and the bets on each coup."""

    shoe = Token([SHOE], "The shoe's token. Leave it out for a new shoe of six decks.", load_default=None)
    bets = bet_list(BetInput(), load_default=())
    rules = RULES
    count = Count("How many coups to deal. Dealing stops at the shoe's end.", 1, 2**31 - 1, load_default=1)


class Dealt(ShoeState, frozen=True):
    """Coups, and the shoe that they left."""

    finished: Annotated[bool, doc("Whether the shoe's last coup has been dealt.")]
    burn: Annotated[Burn | None, doc("The burn, if this call made it.")]
    coups: Annotated[list[DealtCoup], doc("The coups, in order.")]
    totals: Annotated[Totals, doc("Sums over all of them.")]


@resource.post("/deal", DealRequest(), {"bets": _BETS})
def deal_coups(shoe: Shoe | None, bets: list[Bet], rules: Rules, count: int) -> Dealt:
    """Deal coups from a shoe, and settle bets on each.

    The first deal makes the burn and places the cut card, and the shoe keeps both.
    """
    dealt = deal(shoe or Shoe.open(), bets, rules, count)
    state = shoe_fields(dealt.shoe)
    return Dealt(
        **state, finished=dealt.shoe.finished, burn=dealt.burn, coups=dealt.coups, totals=dealt.totals
    )


class SeenHandInput(Request):
    """A hand, as Sabot gives it."""

    passed_over = frozenset({"total", "natural", "pair"})

    cards = CardList("The hand's cards, in the order dealt.", 2, 3, required=True)

    def build(self, values: dict[str, Any]) -> Any:
        return values["cards"]


class SeenCoupInput(Request):
    """A coup, as Sabot gives it or with only these fields."""

    passed_over = frozenset({"number", "steps", "bets", "totals"})

    player = OneOf(CardList("", 2, 3), dict, Nested(SeenHandInput()), "Player's cards.", required=True)
    banker = OneOf(CardList("", 2, 3), dict, Nested(SeenHandInput()), "Banker's cards.", required=True)
    winner = Choice(Winner, "The winner that was called, to check as well.", INITIALS, load_default=None)

    def build(self, values: dict[str, Any]) -> SeenCoup:
        return SeenCoup(**values)


class VerifyCoupsRequest(ClaimRequest):
    """The seeds of a shoe, and its coups as they were seen. A revealed shoe can be sent as it is."""

    coups = Items(
        Nested(SeenCoupInput()), "The coups, from the shoe's first.", MAX_CARDS // 4, 1, required=True
    )
    rules = RULES


@resource.post(
    "/verify",
    VerifyCoupsRequest(),
    {"server_seed": "sabot", "decks": 8, "coups": [{"player": "7H AS", "banker": "5S KD"}]},
)
def verify_dealt_coups(claim: Claim, coups: list[SeenCoup], rules: Rules) -> CoupsVerification:
    """Verify the coups that a player saw.

    Repeats the shuffle and the burn, and compares each coup's cards and winner. It does not check bets.
    """
    return verify_coups(claim, coups, rules)


class Presets(Struct, frozen=True):
    """Punto banco's presets."""

    presets: Annotated[list[Preset], doc("Each preset; the first is the default.")]


_PRESETS = {name: describe(name) for name in PRESETS}
_NAME = {"name": "name", "in": "path", "required": True, "description": "The preset's name.", "example": "ez"}


@resource.get("/rules")
def list_baccarat_rules() -> Presets:
    """List the presets.

    Each is whole, with its paytables, a line of help for every bet, and the tableau as data.
    """
    return Presets(list(_PRESETS.values()))


@resource.get(
    "/rules/<name>", spec={"parameters": [_NAME | {"schema": {"type": "string", "enum": [*PRESETS]}}]}
)
def get_baccarat_rules(name: str) -> Preset:
    """Get one preset.

    With its paytables, a line of help for every bet, and the tableau as data.
    """
    try:
        preset: Preset = Choice(_PRESETS).read(name)
    except ValidationError:
        raise NotFound from None
    return preset

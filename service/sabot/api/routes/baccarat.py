"""Punto banco: score, draw, settle, deal and verify."""

from decimal import Decimal
from typing import Annotated, Any

from sabot.api.http.body import Streamed
from sabot.api.http.operations import Resource
from sabot.api.routes.presets import add_presets
from sabot.api.routes.shoes import ShoeState, shoe_fields
from sabot.api.schemas import baccarat as schemas
from sabot.api.tokens.kinds import EXAMPLE
from sabot.baccarat.coup import Coup, Progress, Resolution, progress, resolve
from sabot.baccarat.dealer.procedure import Procedure, procedure
from sabot.baccarat.dealer.ruling import Ruling, Scene, ruling
from sabot.baccarat.dealing import Burn, DealtCoup, PuntoBancoShoe, deal
from sabot.baccarat.hand import Hand, score
from sabot.baccarat.placing import Bet
from sabot.baccarat.preset_help import DESCRIBED
from sabot.baccarat.rules import Rules
from sabot.baccarat.settled_coups import Batch, BatchSettlement, Seats, Settlement, settle
from sabot.baccarat.settlement import Totals
from sabot.baccarat.verification import CoupsVerification, SeenCoup, verify_coups
from sabot.core.cards import Cards
from sabot.core.descriptions import doc
from sabot.core.shoe.verification import Claim

resource = Resource("baccarat", "/v1/baccarat", "Punto banco: hands, bets, shoes, roads and odds.")

_BETS = [{"on": "banker", "stake": "25"}, {"on": "tie", "stake": "5"}]
_COUP = {"player": ["KH", "6C"], "banker": ["4D", "3S"], "bets": _BETS}
_HANDS = {"player": ["2S", "3H", "8D"], "banker": ["KC", "3D"]}


@resource.get("/score", schemas.ScoreRequest, example={"cards": "KH,9S"}, name="score_hand_by_query")
@resource.post("/score", schemas.ScoreRequest, {"cards": ["KH", "9S"]})
def score_hand(cards: Cards) -> Hand:
    """Score a hand.

    An ace counts 1, tens and courts 0, and the total is the sum's last digit.
    """
    return score(cards)


@resource.get(
    "/draw",
    schemas.HandsRequest,
    example={"player": "2S,3H,8D", "banker": "KC,3D"},
    name="next_card_by_query",
)
@resource.post("/draw", schemas.HandsRequest, _HANDS)
def next_card(player: Cards, banker: Cards) -> Progress:
    """Say who gets the next card.

    Send the cards dealt so far. A card that the tableau forbids is an `illegal_draw`.
    """
    return progress(player, banker)


@resource.post("/resolve", schemas.ResolveRequest, {"cards": ["6S", "2H", "KD", "2C", "5S", "9H"]})
def resolve_coup(cards: Cards) -> Resolution:
    """Play a coup from a run of cards.

    They go Player, Banker, Player, Banker, and then as the tableau says.
    """
    return resolve(cards)


@resource.post("/settle", schemas.SettleRequest, _COUP, bulk=True)
def settle_coup(player: Cards, banker: Cards, bets: list[Bet], rules: Rules) -> Settlement:
    """Settle bets on a finished coup.

    A coup that breaks the tableau is never paid: the error says which card is wrong, and why.
    """
    return settle(Coup.checked(player, banker), bets, rules)


@resource.post(
    "/settle/batch",
    schemas.BatchRequest,
    {"coups": [_COUP, _HANDS | {"bets": _BETS}], "rules": {"base": "ez"}},
    result=BatchSettlement,
)
def settle_coups(coups: list[dict[str, Any]], rules: Rules) -> Streamed:
    """Settle many coups.

    All are settled or none is; an error points at the coup.
    """
    batch = Batch(((coup["player"], coup["banker"], coup["bets"]) for coup in coups), rules)
    return Streamed("coups", batch.settlements(), totals=batch.totals, seats=batch.seats)


_SEATED = [{"seat": "1", "on": "banker", "stake": "25"}, {"seat": "2", "on": "player", "stake": "50"}]


@resource.post("/procedure", schemas.ProcedureRequest, _COUP | {"bets": _SEATED})
def list_procedure(
    player: Cards, banker: Cards, bets: list[Bet], rules: Rules, chips: list[Decimal]
) -> Procedure:
    """List what the dealer does when a coup ends.

    The dealer announces the result, takes every losing bet, and then pays or pushes the others.
    """
    return procedure(Coup.checked(player, banker), bets, rules, chips)


@resource.post(
    "/ruling", schemas.RulingRequest, {"player": ["KS", "6H", "4D"], "banker": ["2C", "3D"], "bets": _BETS}
)
def rule_on_coup(bets: list[Bet], rules: Rules, **as_it_lies: Any) -> Ruling:
    """Rule on a coup that may have gone wrong.

    The same cards are dealt again in the order that they left the shoe, and the house's `remedies` apply.
    """
    return ruling(Scene(**as_it_lies), bets, rules)


class Dealt(ShoeState, frozen=True, omit_defaults=True):
    """Coups, and the shoe that they left."""

    finished: Annotated[bool, doc("Whether the shoe's last coup has been dealt.")]
    last_coup_next: Annotated[
        bool, doc("Whether the next coup is the shoe's last, which the dealer announces.")
    ]
    burn: Annotated[Burn | None, doc("The burn, if this call made it.")]
    coups: Annotated[list[DealtCoup], doc("The coups dealt, in order.")]
    totals: Annotated[Totals, doc("Sums over the bets of every coup.")]
    seats: Seats = ()


@resource.post("/deal", schemas.DealRequest, {"shoe": EXAMPLE, "bets": _BETS}, bulk=True)
def deal_coups(shoe: PuntoBancoShoe | None, bets: list[Bet], rules: Rules, count: int) -> Dealt:
    """Deal coups from a shoe, and settle bets on each.

    The first deal makes the burn and places the cut card, and the shoe keeps both.
    """
    dealt = deal(shoe or PuntoBancoShoe.open(), bets, rules, count)
    state = shoe_fields(dealt.shoe)
    return Dealt(
        **state,
        finished=dealt.shoe.finished,
        last_coup_next=dealt.shoe.last_coup_next,
        burn=dealt.burn,
        coups=dealt.coups,
        totals=dealt.totals,
        seats=dealt.seats,
    )


@resource.post(
    "/verify",
    schemas.VerifyCoupsRequest,
    {"server_seed": "sabot", "decks": 8, "coups": [{"player": ["7H", "AS"], "banker": ["5S", "KD"]}]},
)
def verify_dealt_coups(claim: Claim, coups: list[SeenCoup], rules: Rules) -> CoupsVerification:
    """Verify the coups that a player saw.

    Repeats the shuffle and the burn, and compares each coup's cards and winner. It does not check bets.
    """
    return verify_coups(claim, coups, rules)


add_presets(resource, "", DESCRIBED, as_list=True)

"""Chemin de fer and banque with real cards: who acts next, and how best."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from sabot.baccarat.coup import Next, result_of
from sabot.baccarat.hand import Winner, score, total, winner
from sabot.baccarat.steps import DrawCode, DrawReason, steps
from sabot.baccarat.tableau import third_value
from sabot.banking.choices import DRAW, EITHER, STAND, Hands, Options, check_hand, choice_of, options, to_play
from sabot.banking.rules import BanqueRules, CheminRules, Place
from sabot.banking.settlement import Offer, settle, shown_hand
from sabot.banking.strategy.advice import Opponent, advise_banker, advise_punter, advise_role, shares_of
from sabot.core.cards import Cards, check_copies
from sabot.core.descriptions import doc
from sabot.core.errors import invalid
from sabot.core.messages import Message
from sabot.core.money import ONE, Result, exact
from sabot.core.table.words import Advice, TableReason

_PLAYER_CODES: dict[Options, DrawCode] = {
    DRAW: "player_draws",
    STAND: "player_stands",
    EITHER: "player_chooses",
}
_BANKER_CODES: dict[Options, DrawCode] = {
    DRAW: "banker_draws",
    STAND: "banker_stands",
    EITHER: "banker_chooses",
}
CHOICE_CODES: dict[Options, str] = {DRAW: "must_draw", STAND: "must_stand", EITHER: "may_choose"}


class NextChoice(Struct, frozen=True):
    """Where a chemin de fer coup stands."""

    next: Annotated[Next, doc("The hand that acts next.")]
    options: Annotated[Options, doc("What the hand that acts next may do.")]
    reason: Annotated[DrawReason, doc("Why that hand has those options, or why the coup is over.")]
    advice: Annotated[Advice | None, doc("The best play, from only the cards that its player can see.")]
    winner: Annotated[Winner | None, doc("The winner; null until `next` is `none`.")]


def next_choice(player: Cards, banker: Cards, player_stood: bool | None, rules: CheminRules) -> NextChoice:
    """Who acts next on these cards. `player_stood` may be None unless Player has stood on 5."""
    hands, staked = {Place.PLAYER: player, Place.BANKER: banker}, rules.sides
    check_copies({"/player": player, "/banker": banker}, rules.decks)
    if player_stood and len(player) > 2:
        raise invalid(Message("did_not_stand"), "/player_stood")
    playing = to_play(hands, rules)
    allowed = options(Place.PLAYER, hands, staked, rules)
    has_stood = allowed == STAND if player_stood is None else player_stood
    if playing and len(player) == len(banker) == 2 and not has_stood:
        reason = DrawReason.of(_PLAYER_CODES[allowed], choice_of(Place.PLAYER, player, allowed))
        return NextChoice("player", allowed, reason, advise_punter(player, rules), None)
    check_hand(Place.PLAYER, hands, staked, rules)
    if playing and len(banker) == 2:
        allowed = options(Place.BANKER, hands, staked, rules)
        sentences = player_did(player[2:]), choice_of(Place.BANKER, banker, allowed)
        reason = DrawReason.of(_BANKER_CODES[allowed], *sentences, player_third=third_value(player))
        return NextChoice(
            "banker", allowed, reason, advise_banker(banker, [Opponent(player[2:])], rules), None
        )
    check_hand(Place.BANKER, hands, staked, rules)
    reason = DrawReason.of("coup_complete", result_of(score(player), score(banker)))
    if not playing:
        reason = next(step.reason for step in steps(player, banker) if step.reason.code == "natural")
    return NextChoice("none", (), reason, None, winner(total(player), total(banker)))


class NextBanqueChoice(Struct, frozen=True):
    """Where a banque coup stands."""

    next: Annotated[Literal["right", "left", "banker", "none"], doc("The hand that acts next.")]
    options: Annotated[Options, doc("What the hand that acts next may do.")]
    reason: Annotated[TableReason, doc("Why that hand has those options, or how the coup has ended.")]
    advice: Annotated[Advice | None, doc("The best play, from only the cards that its player can see.")]
    results: Annotated[dict[str, Result] | None, doc("How each side fared; null until `next` is `none`.")]


@exact
def banque_choice(
    hands: Hands,
    stood: Mapping[Place, bool | None],
    stakes: Sequence[tuple[Place, Decimal]],
    rules: BanqueRules,
) -> NextBanqueChoice:
    """Who acts next on these cards. A side has stood if it says so, or if a later hand has acted."""
    check_copies({f"/{role}": cards for role, cards in hands.items()}, rules.decks)
    shares = shares_of(stakes or [(Place.CHEVAL, ONE)], rules)
    staked, order = [side for side, share in shares.items() if share], (*rules.sides, Place.BANKER)
    for place, role in enumerate(order):
        cards = hands[role]
        if stood.get(role) and len(cards) > 2:
            raise invalid(Message("side_did_not_stand", hand=role), f"/{role}_stood")
        allowed = options(role, hands, staked, rules)
        has_stood = allowed == STAND if stood.get(role) is None else stood[role]
        others_went_on = any(len(hands[later]) > 2 or stood.get(later) for later in order[place + 1 :])
        if role in to_play(hands, rules) and len(cards) == 2 and not has_stood and not others_went_on:
            reason = TableReason(
                CHOICE_CODES[allowed], choice_of(role, cards, allowed), hand=shown_hand(role, cards)
            )
            advice = advise_role(role, hands, shares, rules)
            return NextBanqueChoice(role.value, allowed, reason, advice, None)  # type: ignore[arg-type]
        check_hand(role, hands, staked, rules)
    settled = settle(2 * rules.unit, [Offer(2 * rules.unit, Place.CHEVAL)], hands, rules)
    return NextBanqueChoice(
        "none", (), replace(settled.stakes[0].reason, code="showdown"), None, settled.results
    )


def player_did(drawn: Cards) -> Message:
    """What the banker saw Player do: draw this one card, or none."""
    return Message("player_drew", third_card=drawn[0]) if drawn else Message("player_stood")

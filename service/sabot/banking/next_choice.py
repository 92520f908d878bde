"""Chemin de fer with real cards: who acts next, and how best."""

from typing import Annotated

from msgspec import Struct

from sabot.baccarat.coup import Next, result_of
from sabot.baccarat.hand import Winner, score, total, winner
from sabot.baccarat.steps import DrawCode, DrawReason, steps
from sabot.baccarat.tableau import third_value
from sabot.banking.choices import DRAW, EITHER, STAND, Options, check_hand, choice_of, options, to_play
from sabot.banking.rules import CheminRules, Place
from sabot.banking.strategy.advice import Opponent, advise_banker, advise_punter
from sabot.core.cards import Cards, check_copies
from sabot.core.descriptions import doc
from sabot.core.errors import invalid
from sabot.core.messages import Message
from sabot.core.table.words import Advice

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


def player_did(drawn: Cards) -> Message:
    """What the banker saw Player do: draw this one card, or none."""
    return Message("player_drew", third_card=drawn[0]) if drawn else Message("player_stood")

"""Chemin de fer with real cards: who acts next, and how best."""

from typing import Annotated

from msgspec import Struct

from sabot.baccarat.coup import Next, result_in_words
from sabot.baccarat.hand import Winner, score, total, winner
from sabot.baccarat.steps import DrawCode, DrawReason, steps
from sabot.baccarat.tableau import third_value
from sabot.banking.advice import Opponent, advise_banker, advise_punter
from sabot.banking.choices import DRAW, EITHER, STAND, Options, check_hand, in_words, options, to_play
from sabot.banking.rules import CheminRules
from sabot.core.cards import Cards, check_copies
from sabot.core.errors import RuleError
from sabot.core.table.words import Advice, Role
from sabot.core.wording import doc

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

    next: Annotated[Next, doc("Who acts next.")]
    options: Annotated[Options, doc("What he may do.")]
    reason: Annotated[DrawReason, doc("Why.")]
    advice: Annotated[Advice | None, doc("His best play, from only what he can see.")]
    winner: Annotated[Winner | None, doc("Null until `next` is `none`.")]


def next_choice(player: Cards, banker: Cards, player_stood: bool | None, rules: CheminRules) -> NextChoice:
    """`player_stood` may be None unless Player has stood on 5."""
    hands, staked = {Role.PLAYER: player, Role.BANKER: banker}, rules.sides
    check_copies({"/player": player, "/banker": banker}, rules.decks)
    if player_stood and len(player) > 2:
        raise RuleError("invalid_request", "Player has a third card, so did not stand.", "/player_stood")
    playing = to_play(hands, rules)
    allowed = options(Role.PLAYER, hands, staked, rules)
    has_stood = allowed == STAND if player_stood is None else player_stood
    if playing and len(player) == len(banker) == 2 and not has_stood:
        reason = DrawReason(
            _PLAYER_CODES[allowed], in_words(Role.PLAYER, player, allowed), total(player), None
        )
        return NextChoice("player", allowed, reason, advise_punter(player, rules), None)
    check_hand(Role.PLAYER, hands, staked, rules)
    if playing and len(banker) == 2:
        allowed = options(Role.BANKER, hands, staked, rules)
        did = f"drew {player[2]}" if player[2:] else "stood"
        text = f"Player {did}. {in_words(Role.BANKER, banker, allowed)}"
        reason = DrawReason(_BANKER_CODES[allowed], text, total(banker), third_value(player))
        return NextChoice(
            "banker", allowed, reason, advise_banker(banker, [Opponent(player[2:])], rules), None
        )
    check_hand(Role.BANKER, hands, staked, rules)
    reason = DrawReason("coup_complete", f"{result_in_words(score(player), score(banker))}.", None, None)
    if not playing:
        reason = next(step.reason for step in steps(player, banker) if step.reason.code == "natural")
    return NextChoice("none", (), reason, None, winner(total(player), total(banker)))

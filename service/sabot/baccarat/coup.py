"""A coup, finished or in progress."""

from collections.abc import Iterator
from enum import StrEnum, auto
from functools import cache
from typing import Annotated, Literal

from msgspec import Struct

from sabot.baccarat.hand import Hand, Side, Winner, score, winner
from sabot.baccarat.steps import DrawReason, Step, faults, first_cards_missing, steps
from sabot.baccarat.tableau import banker_draws, deal_hands, player_draws
from sabot.core.cards import Card, Cards
from sabot.core.descriptions import doc
from sabot.core.errors import RuleError
from sabot.core.messages import Message, Reason


class Coup(Struct, frozen=True):
    """A finished coup that obeys the tableau."""

    player: Annotated[Hand, doc("Player's hand.")]
    banker: Annotated[Hand, doc("Banker's hand.")]
    winner: Annotated[Winner, doc("The hand that won, or `tie`.")]
    steps: Annotated[tuple[Step, ...], doc("Player's third-card decision, then Banker's.")]

    @staticmethod
    def checked(player: Cards, banker: Cards) -> Coup:
        """The coup that these hands make, or an error that names the wrong card."""
        if missing := first_cards_missing(player, banker):
            raise missing[0]
        required = _steps_in_turn(player, banker)
        if wrong := faults(player, banker, required):
            raise wrong[0]
        return _scored(player, banker, required)

    @staticmethod
    def dealt(cards: Iterator[Card]) -> Coup | None:
        """The next coup of these cards, or None if they run out."""
        try:
            player, banker = deal_hands(cards)
        except StopIteration:
            return None
        return _scored(player, banker, steps(player, banker))

    @property
    def size(self) -> int:
        """How many cards the coup took."""
        return len(self.player.cards) + len(self.banker.cards)


class Resolution(Coup, frozen=True):
    """The coup that a run of cards makes."""

    unused: Annotated[Cards, doc("The cards that the coup did not need.")]


class Call(StrEnum):
    """What the dealer says next."""

    NATURAL = auto()
    BOTH_STAND = auto()
    CARD_EACH = auto()
    PLAYER_ONLY = auto()
    PLAYER_THEN_DECIDE = auto()
    BANKER_ONLY = auto()


Next = Literal["player", "banker", "none"]


class Progress(Struct, frozen=True):
    """Where a coup stands."""

    player: Annotated[Hand, doc("Player's hand so far.")]
    banker: Annotated[Hand, doc("Banker's hand so far.")]
    next: Annotated[Next, doc("Who gets the next card.")]
    call: Annotated[Call | None, doc("What the dealer says; null when nothing is left to call.")]
    reason: Annotated[DrawReason, doc("Why that hand gets the next card, or why none does.")]
    winner: Annotated[Winner | None, doc("The winner; null until `next` is `none`.")]


class Announcement(Reason, frozen=True):
    """What the dealer says when a coup ends."""

    code: Annotated[Literal["player_wins", "banker_wins", "tie", "void"], doc("How the coup ended.")]
    winner: Annotated[Winner | None, doc("The hand that won, or `tie`; absent in a void coup.")] = None
    player_total: Annotated[int | None, doc("Player's final total; absent in a void coup.")] = None
    banker_total: Annotated[int | None, doc("Banker's final total; absent in a void coup.")] = None
    natural: Annotated[bool | None, doc("Whether a natural ended the coup; absent in a void coup.")] = None


def resolve(cards: Cards) -> Resolution:
    """Deal a coup from cards in the order that they leave the shoe."""
    coup = Coup.dealt(iter(cards))
    if coup is None:
        need = steps(cards[0::2], cards[1::2])[-1].reason.text if len(cards) >= 4 else Message("first_cards")
        raise RuleError("incomplete_coup", Message("cards_run_out", count=len(cards)) + need, "/cards")
    return Resolution(coup.player, coup.banker, coup.winner, coup.steps, cards[coup.size :])


def progress(player: Cards, banker: Cards) -> Progress:
    """Who gets the next card of a coup dealt this far."""
    hands = score(player), score(banker)
    if min(len(player), len(banker)) < 2:
        return _first_cards(*hands)
    required = _steps_in_turn(player, banker)
    if wrong := [fault for fault in faults(player, banker, required) if fault.code == "illegal_draw"]:
        raise wrong[0]
    call = _first_call(*hands) if len(player) == len(banker) == 2 else None
    for step in required:
        if step.action == "draw" and step.card is None:
            following: Next = "player" if step.hand is Side.PLAYER else "banker"
            return Progress(*hands, following, call or Call.BANKER_ONLY, step.reason, None)
    reason = required[0 if hands[0].natural else 1].reason
    if len(banker) == 3:
        reason = DrawReason.of("coup_complete", result_of(*hands))
    return Progress(*hands, "none", call, reason, winner(hands[0].total, hands[1].total))


def result_of(player: Hand, banker: Hand) -> Message:
    """Who won, and with what."""
    if (won := winner(player.total, banker.total)) is Winner.PLAYER:
        return Message("player_wins", winner=won, player=player, banker=banker)
    if won is Winner.BANKER:
        return Message("banker_wins", winner=won, player=player, banker=banker)
    return Message("hands_tie", winner=won, player=player, banker=banker)


def announcement(coup: Coup) -> Announcement:
    """The result, as the dealer says it."""
    return _announcement(coup.player.total, coup.banker.total, coup.player.natural or coup.banker.natural)


@cache
def _announcement(player: int, banker: int, natural: bool) -> Announcement:
    won, high, low = winner(player, banker), max(player, banker), min(player, banker)
    if won is Winner.TIE:
        words = Message("announce_tie", total=high)
        return Announcement("tie", words, won, player, banker, natural)
    facts = {"hand": won, "high": high, "low": low}
    words = Message("announce_natural", **facts) if natural else Message("announce_win", **facts)
    return Announcement(
        "player_wins" if won is Winner.PLAYER else "banker_wins", words, won, player, banker, natural
    )


def _scored(player: Cards, banker: Cards, required: tuple[Step, ...]) -> Coup:
    player_hand, banker_hand = score(player), score(banker)
    return Coup(player_hand, banker_hand, winner(player_hand.total, banker_hand.total), required)


def _steps_in_turn(player: Cards, banker: Cards) -> tuple[Step, ...]:
    required = steps(player, banker)
    if len(required) == 1 and len(banker) > 2:
        detail = Message("banker_served_first", card=banker[2]) + required[0].reason.text
        raise RuleError("illegal_draw", detail, "/banker/2")
    return required


def _first_cards(player: Hand, banker: Hand) -> Progress:
    order = Message("first_cards")
    lead = len(player.cards) - len(banker.cards)
    if lead not in (0, 1):
        detail = order + Message("first_cards_uneven", player=len(player.cards), banker=len(banker.cards))
        raise RuleError("illegal_draw", detail, "/player" if lead > 0 else "/banker")
    reason = DrawReason.of("first_cards", order)
    return Progress(player, banker, "banker" if lead else "player", None, reason, None)


def _first_call(player: Hand, banker: Hand) -> Call:
    if player.natural or banker.natural:
        return Call.NATURAL
    if not player_draws(player.total):
        return Call.BANKER_ONLY if banker_draws(banker.total, None) else Call.BOTH_STAND
    replies = {banker_draws(banker.total, third) for third in range(10)}
    if len(replies) == 2:
        return Call.PLAYER_THEN_DECIDE
    return Call.CARD_EACH if True in replies else Call.PLAYER_ONLY

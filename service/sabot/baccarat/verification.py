"""Verifying a shoe by the cards or the coups that a player saw, which start after the burn."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from sabot.baccarat.dealing import burn_cards
from sabot.baccarat.hand import Winner, total, winner
from sabot.baccarat.rules import STANDARD, Rules
from sabot.baccarat.tableau import deal_hands
from sabot.core.cards import Cards
from sabot.core.descriptions import doc
from sabot.core.messages import Message
from sabot.core.shoe.state import Shoe
from sabot.core.shoe.verification import (
    Claim,
    Mismatch,
    card_mismatch,
    is_seen_as,
    seed_mismatch,
    with_usual_slip,
)

COUP_MISMATCHES = ("coup_differs", "winner_differs", "cards_after_burn", "wrong_burn", "coups_left_out")
# Fewer cards than this fit some other shuffle too often for that to explain anything.
_LEAST_TO_EXPLAIN = 4

_Hands = tuple[Cards, Cards]  # Player's and Banker's
_CommitmentChecked = Annotated[bool, doc("Whether a commitment was sent to check the server's seed against.")]
_FirstMismatch = Annotated[Mismatch | None, doc("What differs first; null if nothing does.")]


class SeenCoup(Struct, frozen=True):
    """A coup as a player saw it."""

    player: Cards
    banker: Cards
    winner: Winner | None = None


class Verification(Struct, frozen=True):
    """What a shoe's seeds give."""

    commitment: Annotated[str, doc("The SHA-256 of the server seed. It names the shoe.")]
    matches: Annotated[bool | None, doc("Whether the commitment and cards sent agree; null if neither was.")]
    commitment_checked: _CommitmentChecked
    cards_checked: Annotated[int, doc("The cards found right. Only cards test `client_seed` and `decks`.")]
    mismatch: _FirstMismatch
    cards: Annotated[Cards, doc("Every card of the shoe, in order.")]


class CoupsVerification(Struct, frozen=True):
    """Whether a shoe's seeds give the coups that were seen."""

    matches: Annotated[bool, doc("Whether every coup's cards and winner agree, and any commitment sent.")]
    commitment_checked: _CommitmentChecked
    coups_checked: Annotated[int, doc("The coups found right, before any mismatch.")]
    mismatch: _FirstMismatch


def verify_cards(claim: Claim) -> Verification:
    """Check the commitment, and the cards from the shoe's very first."""
    order, checked = tuple(claim.shoe.order()), 0
    if not (mismatch := seed_mismatch(claim)):
        mismatch = card_mismatch(order, claim.cards)
        checked = sum(map(bool, claim.cards[: mismatch.position if mismatch else None]))
        if mismatch and sum(map(bool, claim.cards)) >= _LEAST_TO_EXPLAIN:
            mismatch = _explain_cards(mismatch, claim, checked)
    matches = not mismatch if mismatch or checked or claim.commitment else None
    return Verification(claim.shoe.commitment, matches, bool(claim.commitment), checked, mismatch, order)


def verify_coups(claim: Claim, coups: Sequence[SeenCoup], rules: Rules) -> CoupsVerification:
    """Check the commitment, and the coups from the shoe's first."""
    checked = 0
    if not (mismatch := seed_mismatch(claim)):
        mismatch = _coup_mismatch(_coups(claim.shoe, rules), coups)
        checked = (mismatch.position or 0) if mismatch else len(coups)
        if mismatch and mismatch.code == "coup_differs" and not checked:
            mismatch = _explain_coups(mismatch, claim.shoe, coups, rules)
        mismatch = mismatch or card_mismatch(claim.shoe.order(), claim.cards)
    return CoupsVerification(not mismatch, bool(claim.commitment), checked, mismatch)


def _explain_cards(mismatch: Mismatch, claim: Claim, found_right: int) -> Mismatch:
    cards = claim.shoe.order()
    burn = burn_cards(cards, STANDARD)
    assert burn
    assert burn.shown
    rest = tuple(cards)
    if not card_mismatch(rest, claim.cards) or not card_mismatch((burn.shown, *rest), claim.cards):
        slip = Message("cards_after_burn", start=burn.count + 2)
        return mismatch.explained("cards_after_burn", slip)
    at_start = found_right < _LEAST_TO_EXPLAIN
    return with_usual_slip(
        mismatch, claim.shoe, lambda shoe: not card_mismatch(shoe.order(), claim.cards), at_start
    )


def _explain_coups(mismatch: Mismatch, shoe: Shoe, seen: Sequence[SeenCoup], rules: Rules) -> Mismatch:
    if not _coup_mismatch(_coups(shoe, replace(rules, burn=not rules.burn, burn_count=None)), seen):
        return mismatch.explained("wrong_burn", Message("wrong_burn"))
    dealt = list(_coups(shoe, rules))
    for skipped in range(1, len(dealt)):
        if not _coup_mismatch(iter(dealt[skipped:]), seen):
            return mismatch.explained("coups_left_out", Message("coups_left_out", start=skipped + 1))
    return with_usual_slip(mismatch, shoe, lambda other: not _coup_mismatch(_coups(other, rules), seen), True)


def _coups(shoe: Shoe, rules: Rules) -> Iterator[_Hands]:
    """The hands of every coup. The cut card only says where to stop, so it plays no part."""
    cards = shoe.undealt()
    burn_cards(cards, rules)
    with suppress(StopIteration):
        while True:
            yield deal_hands(cards)


def _coup_mismatch(dealt: Iterator[_Hands], coups: Sequence[SeenCoup]) -> Mismatch | None:
    for position, seen in enumerate(coups):
        number = position + 1
        if not (hands := next(dealt, None)):
            return Mismatch.of("coup_differs", Message("no_such_coup", number=number), position=position)
        player, banker = hands
        facts = {"number": number, "player": player, "banker": banker}
        if not (_is_hand(player, seen.player) and _is_hand(banker, seen.banker)):
            return Mismatch.of("coup_differs", Message("coup_differs", **facts), position=position)
        if seen.winner not in (None, winner(total(player), total(banker))):
            return Mismatch.of("winner_differs", Message("winner_differs", **facts), position=position)
    return None


def _is_hand(cards: Cards, seen: Cards) -> bool:
    return len(cards) == len(seen) and all(map(is_seen_as, cards, seen, strict=True))

"""Ruling on a coup that may have gone wrong, under the house's remedies."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import asdict

from sabot.baccarat.coup import Announcement, Coup, Next
from sabot.baccarat.dealer.misdeal import Irregularity, Redeal, as_dealt
from sabot.baccarat.hand import Side, Winner, score
from sabot.baccarat.placing import Bet, checked_bets, has_seats, placed
from sabot.baccarat.rules import Remedies, Rules
from sabot.baccarat.settled_coups import Settlement, add_up, by_seat, settled_as
from sabot.baccarat.settlement import void_bets
from sabot.core.cards import PIPS, Card, Cards
from sabot.core.descriptions import doc
from sabot.core.messages import Message, Reason
from sabot.core.money import exact

MOST_IN_A_HAND = 10

_VOID = Announcement("void", Message("announce_void"))


class Scene(Struct, frozen=True):
    """A coup as it lies, and what else the dealer has found."""

    player: Cards
    banker: Cards
    seen: bool = True  # whether a card that was drawn in error has been shown
    face_up: Card | None = None  # the shoe's next card
    shoe_empty: bool = False


class RulingReason(Reason, frozen=True):
    """What to do about a coup. It has the fields for the facts that its text states."""

    code: Annotated[Literal["sound", "put_right", "void"], doc("Whether the coup needs a remedy, and which.")]
    player: Annotated[Cards, doc("Player's cards, put right.")] = ()
    banker: Annotated[Cards, doc("Banker's cards, put right.")] = ()
    discard: Annotated[Cards, doc("The cards to discard.")] = ()
    burn: Annotated[int | None, doc("How many more cards to burn unseen.")] = None
    carry: Annotated[Cards, doc("The cards that open the next coup.")] = ()
    next: Annotated[Side | None, doc("The hand that gets the next card.")] = None


class Remedy(Struct, frozen=True):
    """What is wrong with a coup, and where its cards go."""

    irregularities: Annotated[
        list[Irregularity], doc("What is wrong, in the order of the deal; empty if nothing.")
    ]
    void: Annotated[bool, doc("Whether the coup is void, so that every stake goes back.")]
    player: Annotated[Cards, doc("Player's cards, put right.")]
    banker: Annotated[Cards, doc("Banker's cards, put right.")]
    next: Annotated[Next, doc("Who still needs a card.")]
    discard: Annotated[Cards, doc("The cards to discard.")]
    burn: Annotated[int, doc("How many more cards to burn unseen, before the next is dealt.")]
    carry: Annotated[Cards, doc("The cards that open the next coup, in order.")]
    reason: Annotated[RulingReason, doc("What to do.")]


class RuledSettlement(Settlement, frozen=True):
    """A coup and its bets, settled as `/settle` does. A void coup has no winner and no steps."""

    winner: Annotated[Winner | None, doc("The hand that won, or `tie`; null if void.")]  # type: ignore[assignment]


class Ruling(Remedy, frozen=True):
    """What is wrong with a coup, what to do about it, and what becomes of the bets."""

    settlement: Annotated[RuledSettlement | None, doc("The bets, settled; null while a card is due.")]


@exact
def ruling(scene: Scene, bets: Sequence[Bet], rules: Rules) -> Ruling:
    """The remedy, and the bets settled on the coup that it leaves."""
    bets, found = placed(bets, rules), remedy(scene, rules.remedies)
    settlement = None
    if found.void:
        hands, returned = (score(found.player), score(found.banker)), void_bets(bets)
        seats = by_seat(returned) if has_seats(bets) else ()
        settlement = RuledSettlement(*hands, None, (), _VOID, returned, add_up(returned), seats)
    elif found.next == "none":
        coup = Coup.checked(found.player, found.banker)
        settlement = settled_as(RuledSettlement, coup, checked_bets(coup, bets, rules), rules)
    return Ruling(**asdict(found), settlement=settlement)


def remedy(scene: Scene, remedies: Remedies) -> Remedy:
    """What is wrong, and what the house does about it."""
    again = Redeal.of(as_dealt(scene.player, scene.banker))
    found = list(again.misplaced())
    if not (scene.face_up or scene.shoe_empty):  # a dealer who has stopped for the shoe has missed no card
        found += again.missing()
    void = bool(found) and remedies.misdeal == "void"
    spare: list[tuple[Card, str]] = [
        (card, remedies.seen_card if scene.seen else "carry") for card in again.left_over
    ]
    if card := scene.face_up:
        found.append(Irregularity.of("face_up_card", Message("found_face_up", card=card)))
        if remedies.face_up == "play" and again.due and not void:
            again = Redeal.of([*again.dealt, (card, None)])
        else:
            spare.append((card, "carry" if remedies.face_up == "play" else remedies.face_up))
    if scene.shoe_empty and again.due:
        found.append(Irregularity.of("empty_shoe", Message("shoe_ran_out", hand=again.due)))
        void = True
    if scene.shoe_empty:  # it has no card to burn, and no next coup
        spare = [(card, "discard") for card, _ in spare]
    discard = tuple(card for card, fate in spare if fate != "carry")
    burn = sum(PIPS[card] for card, fate in spare if fate == "burn_by_value")
    carry = tuple(card for card, fate in spare if fate == "carry")
    code = "void" if void else "put_right" if found else "sound"
    reason = RulingReason.of(code, *_instructions(code, scene, again, discard, burn, carry))
    return Remedy(
        found, void, again.player, again.banker, "none" if void else again.next, discard, burn, carry, reason
    )


def _instructions(
    code: str, scene: Scene, again: Redeal, discard: Cards, burn: int, carry: Cards
) -> Iterator[Message]:
    if code == "sound":
        yield Message("nothing_is_wrong")
    elif code == "void":
        yield _VOID.text
    else:
        if again.player and again.player != scene.player:
            yield Message("make_player", player=again.player)
        if again.banker and again.banker != scene.banker:
            yield Message("make_banker", banker=again.banker)
    if discard:
        yield Message("discard", discard=discard)
    if burn:
        yield Message("burn_more", burn=burn)
    if carry:
        yield Message("carry", carry=carry)
    if code != "void":
        yield Message("deal_next_to", next=again.due) if again.due else Message("settle_now")

"""Finding what is wrong with a coup, by dealing its cards again in the order that they left the shoe.

Here Player was given a card on 6. It was the fifth out of the shoe, and so belongs to Banker, who has 5:

>>> again = Redeal.of(as_dealt(("KS", "6H", "4D"), ("2C", "3D")))
>>> again.player, again.banker, again.next, [each.code for each in again.misplaced()]
(('KS', '6H'), ('2C', '3D', '4D'), 'none', ['wrong_hand'])
"""

from collections.abc import Iterator, Sequence
from itertools import chain, repeat, zip_longest
from typing import Annotated, Literal

from msgspec import Struct

from sabot.baccarat.coup import Coup, Next, progress
from sabot.baccarat.hand import CARD_WORTH, Side
from sabot.baccarat.steps import DrawReason
from sabot.baccarat.tableau import deal_hands
from sabot.core.cards import Card, Cards
from sabot.core.descriptions import doc
from sabot.core.messages import Message, Reason

# A card, and the hand that it was given to. One that is still in the shoe has no hand.
DealtCard = tuple[Card, Side | None]

_FIRST_FOUR = [Side.PLAYER, Side.BANKER] * 2


class Irregularity(Reason, frozen=True):
    """Something that is wrong with a coup. It has the fields for the facts that its text states."""

    code: Annotated[
        Literal["card_too_many", "card_too_few", "wrong_hand", "face_up_card", "empty_shoe"],
        doc("What is wrong."),
    ]
    hand: Annotated[Side | None, doc("The hand that was given the card, or that still needs one.")] = None
    card: Annotated[Card | None, doc("The card concerned.")] = None
    belongs_to: Annotated[Side | None, doc("The hand that the card should have gone to.")] = None
    rule: Annotated[DrawReason | None, doc("The rule of the deal that was broken.")] = None


def as_dealt(player: Cards, banker: Cards) -> list[DealtCard]:
    """The cards as they left the shoe: one to each hand in turn, while each has any."""
    turns = zip_longest(player, banker)
    return [(card, side) for turn in turns for card, side in zip(turn, Side, strict=True) if card]


class Redeal(Struct, frozen=True):
    """Some cards, dealt again by the rules."""

    dealt: Sequence[DealtCard]
    takers: Sequence[Side]  # who should get each card. Past the first that is missing, they are only guesses
    player: Cards
    banker: Cards

    @staticmethod
    def of(dealt: Sequence[DealtCard]) -> Redeal:
        """Deal these cards until they run out, or the coup ends."""
        hands = deal_hands(_and_then_tens(dealt))
        takers = _FIRST_FOUR + [side for side, cards in zip(Side, hands, strict=True) if len(cards) == 3]
        player, banker = (
            tuple(card for (card, _), taker in zip(dealt, takers, strict=False) if taker is side)
            for side in Side
        )
        return Redeal(dealt, takers, player, banker)

    @property
    def due(self) -> Side | None:
        """The hand that still needs a card, if one does."""
        return self.takers[len(self.dealt)] if len(self.dealt) < len(self.takers) else None

    @property
    def next(self) -> Next:
        """`due`, as a result names it."""
        return "none" if self.due is None else "player" if self.due is Side.PLAYER else "banker"

    @property
    def left_over(self) -> Cards:
        """The cards that the coup does not need."""
        return tuple(card for card, _ in self.dealt[len(self.takers) :])

    def coup(self) -> Coup:
        """The coup. While a card is due, tens stand in, and only its first four cards can be trusted."""
        return Coup.checked(*deal_hands(_and_then_tens(self.dealt)))

    def misplaced(self) -> Iterator[Irregularity]:
        """Each card that lies in the wrong hand, or in a hand and should not."""
        for place, (card, hand) in enumerate(self.dealt):
            if hand and place >= len(self.takers):
                yield self._too_many(place, card, hand)
            elif hand and hand is not (taker := self.takers[place]):
                # Player's step says whose the fifth card is, and Banker's says that the sixth is needed.
                step = place - len(_FIRST_FOUR)
                rule = progress((), ()).reason if step < 0 else self.coup().steps[step].reason
                words = Message("went_to_wrong_hand", card=card, hand=hand, belongs_to=taker)
                yield Irregularity("wrong_hand", words + rule.text, hand, card, taker, rule)

    def missing(self) -> Iterator[Irregularity]:
        """The card that is still due, if one is."""
        if hand := self.due:
            rule = progress(self.player, self.banker).reason
            words = Message("card_is_missing", hand=hand)
            yield Irregularity("card_too_few", words + rule.text, hand, rule=rule)

    def _too_many(self, place: int, card: Card, hand: Side) -> Irregularity:
        words = Message("wrongly_drawn", hand=hand, card=card)
        step = next(step for step in self.coup().steps if step.hand is hand)
        if step.card:
            is_fourth = sum(side is hand for _, side in self.dealt[:place]) >= 3
            why = Message("no_fourth_card") if is_fourth else Message("hand_is_full", hand=hand)
            return Irregularity("card_too_many", words + why, hand, card)
        return Irregularity("card_too_many", words + step.reason.text, hand, card, rule=step.reason)


def _and_then_tens(dealt: Sequence[DealtCard]) -> Iterator[Card]:
    return chain((card for card, _ in dealt), repeat(CARD_WORTH[0]))

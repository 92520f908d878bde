"""What a logged coup should have been, by the same rulings that a dealer is given."""

from collections.abc import Sequence
from itertools import product
from typing import Literal

from msgspec import Struct

from sabot.audit.log import ANY_TEN, LoggedCoup
from sabot.baccarat.coup import Coup, result_of
from sabot.baccarat.dealer.misdeal import Redeal, as_dealt
from sabot.baccarat.dealer.ruling import Scene, remedy
from sabot.baccarat.hand import Winner, score
from sabot.baccarat.layout.judge import Judge
from sabot.baccarat.placing import Bet
from sabot.baccarat.rules import Remedies, Rules
from sabot.baccarat.settlement import SettledBet, settle_bets, void_bets
from sabot.baccarat.steps import first_cards_missing
from sabot.core.cards import Card, Cards
from sabot.core.errors import RuleError
from sabot.core.messages import Message

DrawFault = tuple[Literal["illegal_draw", "missed_draw"], Message]


class RightCoup(Struct, frozen=True):
    """A coup as the house's rules would have had it."""

    ending: Literal["played", "void", "unknown"]
    coup: Coup | None  # if its ending is unknown, only the first four cards can be trusted
    faults: Sequence[DrawFault] = ()
    carried: Cards = ()  # cards that were drawn in error, and open the next coup

    @property
    def result(self) -> Message:
        """How it ends, in words."""
        if self.coup and self.ending == "played":
            return result_of(self.coup.player, self.coup.banker)
        return Message("misdeal_is_void") if self.ending == "void" else Message("result_unknown")

    def settle(self, bets: Sequence[Bet], rules: Rules) -> Sequence[SettledBet]:
        """What each bet is due. If the ending is unknown, only bets on the first four cards are right."""
        return settle_bets(self.coup, bets, rules) if self.coup and self.ending != "void" else void_bets(bets)


def right_coup(logged: LoggedCoup, remedies: Remedies) -> RightCoup:
    """The coup that the logged cards make, put right if they were misdealt."""
    if logged.winner == "void":
        return RightCoup("void", None)
    player, banker = logged.player, logged.banker
    if ANY_TEN in player or ANY_TEN in banker:
        player, banker = (
            tuple(Card("T") if card == ANY_TEN else card for card in hand) for hand in (player, banker)
        )
    if short := first_cards_missing(player, banker):  # more likely logged wrongly than dealt so
        return RightCoup(
            "unknown", None, [("missed_draw", fault.detail + Message("result_unknown")) for fault in short]
        )
    try:
        return RightCoup("played", Coup.checked(player, banker))
    except RuleError:
        found = remedy(Scene(player, banker), remedies)
    coup = Redeal.of(as_dealt(player, banker)).coup()
    right = RightCoup("void" if found.void else "played" if found.next == "none" else "unknown", coup)
    outcome = Message("rightly_dealt") + right.result if right.ending == "played" else right.result
    faults: list[DrawFault] = [
        ("missed_draw" if each.code == "card_too_few" else "illegal_draw", each.text + outcome)
        for each in found.irregularities
    ]
    return RightCoup(right.ending, coup, faults, found.carry)


def is_decided(judge: Judge, logged: LoggedCoup) -> bool:
    """Whether a bet has the same result whether each 0 in the log was a ten, a jack, a queen or a king."""
    first = (*logged.player[:2], *logged.banker[:2])
    if judge.reads != "ranks" or ANY_TEN not in first:
        return True
    ways = product(*(map(Card, "TJQK") if card == ANY_TEN else [card] for card in first))
    return len({judge(Coup(score(way[:2]), score(way[2:]), Winner.TIE, ())) for way in ways}) == 1

"""Every bet: a function from a finished coup to the tier that it reaches, and a default paytable."""

from collections.abc import Callable
from decimal import Decimal
from functools import partial
from typing import Literal

from msgspec import Struct

from sabot.baccarat.coup import Coup
from sabot.baccarat.hand import TABLE_WORDS, Hand, Winner
from sabot.core.cards import rank
from sabot.core.names import Names

Tier = str | None  # None loses
Judge = Callable[[Coup], Tier]
Paytable = dict[str, Decimal]  # the amount won on 1, by tier; 0 is a push
# What a bet looks at: the totals and card counts, or the first four cards' pairs by rank or by suit too.
Reads = Literal["totals", "ranks", "suits"]


class Spot(Struct, frozen=True):
    """A place on the layout where a bet can go."""

    judge: Judge
    pays: Paytable
    reads: Reads


SPOTS: dict[str, Spot] = {}
ALIASES = {"tiger": "lucky_6"}
MAIN_BETS = ("player", "banker", "tie")


def spot(name: str, reads: Reads = "totals", **pays: int | str) -> Callable[[Judge], Judge]:
    """Add a bet to the layout, and so to settlement, odds, simulation and the spec.

    The catalogue has its words.
    """

    def add(judge: Judge) -> Judge:
        paytable = {tier: Decimal(odds) for tier, odds in pays.items()}
        SPOTS[name] = Spot(judge, paytable, reads)
        return judge

    return add


def _win_if(condition: bool) -> Tier:
    return "win" if condition else None


def _wins_with(hand: Hand, other: Hand, total: int, cards: int) -> bool:
    return other.total < hand.total == total and len(hand.cards) == cards


@spot("player", win=1, tie=0)
def _player(coup: Coup) -> Tier:
    return "tie" if coup.winner is Winner.TIE else _win_if(coup.winner is Winner.PLAYER)


@spot("banker", win=1, six=1, three_card_7=1, tie=0)
def _banker(coup: Coup) -> Tier:
    if coup.winner is not Winner.BANKER:
        return "tie" if coup.winner is Winner.TIE else None
    if coup.banker.total == 6:
        return "six"
    return "three_card_7" if _dragon_7(coup) else "win"


@spot("tie", win=8)
def _tie(coup: Coup) -> Tier:
    return _win_if(coup.winner is Winner.TIE)


@spot("player_pair", reads="ranks", win=11)
def _player_pair(coup: Coup) -> Tier:
    return _win_if(coup.player.pair)


@spot("banker_pair", reads="ranks", win=11)
def _banker_pair(coup: Coup) -> Tier:
    return _win_if(coup.banker.pair)


@spot("either_pair", reads="ranks", win=5)
def _either_pair(coup: Coup) -> Tier:
    return _win_if(coup.player.pair or coup.banker.pair)


@spot("perfect_pair", reads="suits", win=25)
def _perfect_pair(coup: Coup) -> Tier:
    return _win_if(any(hand.cards[0] == hand.cards[1] for hand in (coup.player, coup.banker)))


@spot("small", win="1.5")
def _small(coup: Coup) -> Tier:
    return _win_if(coup.size == 4)


@spot("big", win="0.54")
def _big(coup: Coup) -> Tier:
    return _win_if(coup.size > 4)


_bonus_spot = partial(spot, natural=1, by_4=1, by_5=2, by_6=4, by_7=6, by_8=10, by_9=30, natural_tie=0)


def _bonus(hand: Hand, other: Hand) -> Tier:
    margin = hand.total - other.total
    if not hand.natural:
        return f"by_{margin}" if margin >= 4 else None
    if margin == 0:
        return "natural_tie"
    return "natural" if margin > 0 else None


@_bonus_spot("player_bonus")
def _player_bonus(coup: Coup) -> Tier:
    return _bonus(coup.player, coup.banker)


@_bonus_spot("banker_bonus")
def _banker_bonus(coup: Coup) -> Tier:
    return _bonus(coup.banker, coup.player)


@spot("dragon_7", win=40)
def _dragon_7(coup: Coup) -> Tier:
    return _win_if(_wins_with(coup.banker, coup.player, total=7, cards=3))


@spot("panda_8", win=25)
def _panda_8(coup: Coup) -> Tier:
    return _win_if(_wins_with(coup.player, coup.banker, total=8, cards=3))


@spot("lucky_6", two_cards=12, three_cards=20)
def _lucky_6(coup: Coup) -> Tier:
    if _small_tiger(coup):
        return "two_cards"
    return "three_cards" if _big_tiger(coup) else None


@spot("small_tiger", win=22)
def _small_tiger(coup: Coup) -> Tier:
    return _win_if(_wins_with(coup.banker, coup.player, total=6, cards=2))


@spot("big_tiger", win=50)
def _big_tiger(coup: Coup) -> Tier:
    return _win_if(_wins_with(coup.banker, coup.player, total=6, cards=3))


@spot("tiger_tie", win=35)
def _tiger_tie(coup: Coup) -> Tier:
    return _tie_on(6, coup)


@spot("tiger_pair", reads="ranks", single=4, double=20, twin=100)
def _tiger_pair(coup: Coup) -> Tier:
    if coup.player.pair and coup.banker.pair:
        return "twin" if rank(coup.player.cards[0]) == rank(coup.banker.cards[0]) else "double"
    return "single" if _either_pair(coup) else None


def _tie_on(total: int, coup: Coup) -> Tier:
    return _win_if(coup.player.total == coup.banker.total == total)


for _total, _odds in enumerate((150, 215, 225, 200, 120, 110, 45, 45, 80, 80)):
    spot(f"tie_{_total}", win=_odds)(partial(_tie_on, _total))

# What other houses mean by these names. The nearest spelling here would be another bet.
_MEANINGS = {
    "small_6": ["small_tiger"],
    "big_6": ["big_tiger"],
    "dragon_bonus": ["player_bonus", "banker_bonus"],
}
BET_NAMES = Names(SPOTS, ALIASES, TABLE_WORDS, _MEANINGS)

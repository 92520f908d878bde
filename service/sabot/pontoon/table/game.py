"""Pontoon on the table protocol."""

from sabot.core.messages import Message
from sabot.core.table.protocol import Game, Move, Phase
from sabot.pontoon.rules import MAX_SEATS, PRESETS
from sabot.pontoon.table import play, round, showdown
from sabot.pontoon.table.advice import advise
from sabot.pontoon.table.state import PontoonTable

_BANK_CODES = ("card_cut", "highest_card", "next_seat_banks", "pontoon_takes_bank", "cannot_cover")
_HAND_CODES = ("pontoon", "five_card_trick", "bust", "banker_shows", "fixed_draw")

PONTOON = Game[PontoonTable](
    name="pontoon",
    state=PontoonTable,
    presets=PRESETS,
    seats=range(1, MAX_SEATS + 1),
    roles=("player", "banker"),
    codes=(*_BANK_CODES, *_HAND_CODES, "stake_wins", "stake_loses", "stake_ties"),
    begin=round.begin,
    phases={
        "starting": Phase(then=round.start_round),
        "staking": Phase(offers=round.staking_offers, then=round.finish_deal),
        "playing": Phase(offers=play.player_offers, then=play.next_hand),
        "banker": Phase(offers=play.banker_offers, then=play.banker_turn),
        "settling": Phase(then=showdown.settle_round),
    },
    moves={
        "bet": Move(round.bet, Message("rule_first_stake")),
        "twist": Move(play.twist, Message("rule_twist")),
        "buy": Move(play.buy, Message("rule_buy")),
        "stick": Move(play.stick, Message("rule_stick")),
        "split": Move(play.split, Message("rule_split")),
    },
    advise=advise,
    default=play.default,
    first_stakes=("bet",),
)

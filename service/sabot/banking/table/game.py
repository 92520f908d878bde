"""Chemin de fer and banque on the table protocol. They share every phase, and differ in their rules."""

from dataclasses import replace

from sabot.banking.next_choice import CHOICE_CODES
from sabot.banking.rules import BANQUE_PRESETS, CHEMIN_PRESETS, Place
from sabot.banking.settlement import SETTLEMENT_CODES
from sabot.banking.table import bank, coup, staking
from sabot.banking.table.advice import advise
from sabot.banking.table.default import default
from sabot.banking.table.state import BankTable, BanqueTable, CheminTable
from sabot.core.messages import Message
from sabot.core.table.protocol import Game, Move, Phase
from sabot.core.table.words import Events

MAX_SEATS = 14


def _begin(table: BankTable, banker: int | None) -> Events:
    if coup.shoe_is_low(table):
        yield table.shuffle()
    table.next_banker = banker or 0
    yield from bank.find_banker(table, by_auction=banker is None)


_PHASES: dict[str, Phase[BankTable]] = {
    "vacant": Phase(then=bank.find_banker),
    "auction": Phase(offers=bank.auction_offers, then=bank.end_auction),
    "opening": Phase(offers=bank.opening_offers, then=bank.find_banker),
    "passed": Phase(offers=bank.passed_offers, then=bank.find_banker),
    "ready": Phase(then=staking.offer_banco),
    "banco": Phase(offers=staking.banco_offers, then=staking.invite_stakes),
    "staking": Phase(offers=staking.staking_offers, then=staking.end_staking),
    "tied": Phase(then=coup.deal_again),
    "dealing": Phase(then=coup.deal),
    "drawing": Phase(offers=coup.drawing_offers, then=coup.next_hand),
    "deciding": Phase(offers=bank.deciding_offers, then=staking.offer_banco),
}
_GO_ON_OR_PASS = Message("rule_go_on_or_pass")
_MOVES: dict[str, Move[BankTable]] = {
    "open_bank": Move(bank.open_bank, Message("rule_open_bank")),
    "take_bank": Move(bank.take_bank, Message("rule_take_bank")),
    "decline": Move(bank.decline, Message("rule_decline")),
    "banco": Move(staking.banco, Message("rule_banco")),
    "bet": Move(staking.bet, Message("rule_stake_against_bank")),
    "draw": Move(coup.draw, Message("rule_draw")),
    "stand": Move(coup.stand, Message("rule_stand")),
    "continue": Move(bank.go_on, _GO_ON_OR_PASS),
    "pass": Move(bank.pass_bank, _GO_ON_OR_PASS),
}
_BANK_CODES = (
    "next_seat_banks",
    "highest_offer",
    "offer_lapses",
    "no_stakes",
    "banker_lost",
    "bank_empty",
    "shoe_ended",
)

CHEMIN_DE_FER = Game[BankTable](
    name="chemin-de-fer",
    state=CheminTable,
    presets=CHEMIN_PRESETS,
    seats=range(2, MAX_SEATS + 1),
    roles=(Place.PLAYER, Place.BANKER),
    codes=(*_BANK_CODES, *SETTLEMENT_CODES, "natural", "commission_taken"),
    begin=_begin,
    phases={name: phase for name, phase in _PHASES.items() if name != "auction"},
    moves=_MOVES,
    advise=advise,
    default=default,
    first_stakes=("open_bank", "bet"),
)
BANQUE = replace(
    CHEMIN_DE_FER,
    name="banque",
    state=BanqueTable,
    phases=_PHASES,
    presets=BANQUE_PRESETS,
    seats=range(3, MAX_SEATS + 1),
    roles=(Place.RIGHT, Place.LEFT, Place.CHEVAL, Place.BANKER),
    stakes_on=(Place.RIGHT, Place.LEFT, Place.CHEVAL),
    codes=(*CHEMIN_DE_FER.codes, *CHOICE_CODES.values()),
)

"""Seeded requests, and parts of them, that differ from one call to the next."""

import json
import random
from collections import Counter
from contextlib import suppress

from marshmallow import ValidationError

from sabot.api.schemas.layouts import RULES
from sabot.api.schemas.reading.json_text import MAX_BODY
from sabot.baccarat.layout.bets import SPOTS
from sabot.baccarat.tableau import deal_hands
from sabot.core.cards import DECK
from sabot.pontoon.hand import score
from sabot.training.kinds import KINDS
from tests.baccarat.layout.own_bets import random_bet
from tests.support import Table, api

dice = random.Random(2027)
GAMES = {"chemin_de_fer": "chemin-de-fer", "banque": "banque", "pontoon": "pontoon"}


def cards(count):
    return " ".join(dice.sample(DECK * 8, count))


def hands():
    player, banker = deal_hands(iter(cards(6).split()))
    return {"player": " ".join(player), "banker": " ".join(banker)}


def amount():
    return f"{dice.randint(100, 50_000) / 100:.2f}"


def bets(count=3):
    spots = [dice.choice(["player", "banker"]), "tie", *dice.choices(list(SPOTS)[3:], k=count - 2)]
    return [{"on": on, "stake": amount()} for on in spots]


def coup(count=3):
    return hands() | {"bets": bets(count)}


def full_table():
    """Seven seats, with three bets each."""
    return hands() | {"bets": [bet | {"seat": seat} for seat in range(1, 8) for bet in bets()]}


def misdeal():
    return {"player": cards(dice.choice((2, 3))), "banker": cards(dice.choice((2, 3))), "bets": bets()}


def logged_coup():
    settled = api("/baccarat/settle", **(sent := coup()))
    paid = [bet["returned"] if dice.random() < 0.98 else "1" for bet in settled["bets"]]
    return sent | {
        "winner": settled["winner"],
        "bets": [bet | {"returned": p} for bet, p in zip(sent["bets"], paid, strict=True)],
    }


def csv_log(count):
    rows = (
        f"{number},{coup['player']},{coup['banker']},{coup['winner']},{bet['on']},{bet['stake']},{bet['returned']}\n"
        for number, coup in enumerate((logged_coup() for _ in range(count)), 1)
        for bet in coup["bets"]
    )
    return "coup,player,banker,winner,bet,stake,returned\n" + "".join(rows)


def shoe(decks=8):
    return api("/shoes", decks=decks)["shoe"]


def mid_shoe():
    return api("/baccarat/deal", shoe=shoe(), count=dice.randint(35, 45))["shoe"]


def seen_shoe():
    dealt = api("/baccarat/deal", shoe=shoe(), count=999)
    return api("/shoes/reveal", shoe=dealt["shoe"]) | {"coups": dealt["coups"]}


def results(count):
    return {"results": "".join(dice.choices("BPT", (46, 45, 9), k=count))}


def seats(count):
    return {"seats": [{"name": f"Player {seat}", "chips": 100_000} for seat in range(count)]}


def late_actions(game, count):
    """Endless actions, at the least stakes, from the hundredth round of a game on."""
    table = Table(game, chips=[100_000] * count)
    while True:
        offer = dice.choice(table.actions)
        action = {"type": offer["type"], "on": offer.get("on"), "amount": offer.get("min")}
        if action["type"] == "open_bank":
            action["amount"] = min("200", offer["max"], key=float)
        sent = {
            "table": table.state["table"],
            "seat": table.turn,
            "action": {k: v for k, v in action.items() if v},
        }
        if table.round >= 100:
            yield sent
        table.state = api(f"/{game}/tables/act", **sent)


def table_log(game, count):
    """A table of eight seats as its app kept it, with as many of its views as fit in a request."""
    table, moves, room = Table(game, chips=[100_000] * 8), [], MAX_BODY - 100 * count
    while len(moves) < count:
        moves.append(move := {"seat": table.turn, "action": dice.choice(table.actions)})
        table.state = api(f"/{game}/tables/act", table=table.state["table"], **move)
        if (room := room - len(json.dumps(table.state["public"]))) > 0:
            move["public"] = table.state["public"]
    opening = {"seats": [{"name": f"Seat {seat}", "chips": 100_000} for seat in range(8)]}
    return table.reveal() | {"opening": opening, "moves": moves}


def pontoon_hand(stuck=False):
    while (scored := score(tuple((held := cards(dice.choice((2, 2, 3, 4)))).split()))).is_over or (
        score(tuple(held.split()[:2])).is_over or (stuck and not scored.can_stick)
    ):
        pass
    return held


def pontoon_round(count):
    banker, hands = pontoon_hand(), [pontoon_hand(True) for _ in range(count)]
    if max(Counter(" ".join([banker, *hands]).split()).values()) > 16:  # more copies than the decks hold
        return pontoon_round(count)
    staked = [{"cards": hand, "stake": dice.randint(1, 100)} for hand in hands]
    return {"banker": banker, "hands": staked, "rules": {"decks": 16}}


def banque_coup(count):
    stakes = [
        {"on": dice.choice(["right", "left", "cheval"]), "stake": dice.randint(1, 500)} for _ in range(count)
    ]
    return {"bank": 10_000, "stakes": stakes} | {
        hand: f"K {dice.randint(6, 9)}" for hand in ("right", "left", "banker")
    }


def chemin_coup(count):
    return hands() | {"bank": 10_000, "stakes": [amount() for _ in range(count)]}


def drills(count):
    return {"kind": dice.choice(list(KINDS)), "count": count, "seed": dice.getrandbits(32), "focus": "hard"}


def answers(count):
    items = api("/training/drills", **drills(count))["items"]
    if items[0]["kind"] == "table":
        marks = api("/training/mark", answers=items)["results"]
        return {
            "answers": [
                {"kind": "table", "question": item["question"], "answer": mark["expected"]}
                for item, mark in zip(items, marks, strict=True)
            ]
        }
    return {"answers": [item | {"answer": dice.choice(item.get("choices", ["19"]))} for item in items]}


def new_pontoon_rules():
    return {
        "rules": {
            "decks": dice.randint(1, 16),
            "banker_sticks_on": dice.randint(15, 19),
            "max_hands": dice.randint(2, 64),
        }
    }


def coups_in(result):
    return len(result["coups"])


def own_bets():
    """Ten sound definitions, of up to three tiers."""
    found = []
    while len(found) < 10:
        with suppress(ValidationError):
            RULES.deserialize({"bets": {"own": (bet := random_bet(dice))}})
            found.append(bet)
    return {f"own_{number}": bet for number, bet in enumerate(found)}


def own_coup(house):
    sent = coup() | {"rules": {"bets": house}}
    sent["bets"][-1]["on"] = dice.choice(list(house))
    return sent

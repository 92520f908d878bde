"""Records what a release gives users to store: `python -m tests.golden NAME`. A record is never rewritten."""

import hashlib
import json
import random
import sys

from sabot.baccarat.layout.bets import SPOTS
from sabot.training.kinds import KINDS
from tests.support import DATA, KEY, Table, api

GOLDEN = DATA / "golden"
_TABLES = {
    "chemin-de-fer": ("classic", "casino"),
    "banque": ("classic", "auction"),
    "pontoon": ("home", "british", "casino"),
}


def essence(path, result):
    """What must never change in a result. Wording may, and so may the bytes of the next token."""
    if path.endswith("/tables/verify"):
        return [result["matches"], result["moves_checked"], result["public"]["seats"]]
    if path.endswith(("/seats", "/view")):
        public = result["public"]
        kept = "round", "phase", "turn", "seats", "bought_in", "cashed_out", "last_round"
        return [
            result["step"],
            *(public[name] for name in kept),
            [view["default"] for view in result["private"]],
        ]
    if path.endswith("/act"):
        public = result["public"]
        hands = [hand["cards"] for view in result["private"] for hand in view["hands"]]
        seats = [{name: seat[name] for name in ("name", "chips", "staked")} for seat in public["seats"]]
        return [result["step"], public["round"], public["turn"], public["house"], seats, hands]
    if path.endswith("/deal"):
        coups = [
            [coup["number"], coup["player"]["cards"], coup["banker"]["cards"]] for coup in result["coups"]
        ]
        return [
            result["commitment"],
            result["step"],
            result["remaining"],
            result["finished"],
            coups[:2],
            len(coups),
        ]
    if path.endswith("/simulate"):
        return result["outcomes"]
    if path.endswith("/odds"):
        return [result["remaining"], result["outcomes"]["tie"]["ways"]]
    kept = [item["question"] for item in result["items"]] if path.endswith("/drills") else result["cards"]
    return [kept[0], hashlib.sha256(json.dumps(kept, sort_keys=True).encode()).hexdigest()]


def _requests():
    fresh = api("/shoes", decks=8)["shoe"]
    cut = api("/shoes/cut", shoe=fresh, client_seed="glück")["shoe"]
    dealt = api("/baccarat/deal", shoe=cut, count=30, rules={"cut_card": 20})["shoe"]
    for shoe in (
        fresh,
        cut,
        dealt,
        api("/shoes", server_seed="golden")["shoe"],
        api.stacked("9 K K 2 KS KH 2D 2C 5S 5H"),
    ):
        yield "/baccarat/deal", {"shoe": shoe, "count": 200}
        yield "/baccarat/odds", {"shoe": shoe}
    yield "/shoes/reveal", {"shoe": api("/baccarat/deal", shoe=dealt, count=200)["shoe"]}
    yield "/shoes/verify", {"server_seed": "golden", "client_seed": "glück", "nonce": 3, "decks": 16}
    yield "/baccarat/simulate", {"shoes": 500, "seed": "golden"}
    for kind in KINDS:
        for focus in "natural", "hard":
            yield "/training/drills", {"kind": kind, "count": 200, "seed": "golden", "focus": focus}
    rules = {"base": "ez", "limits": {"tie": {"min": 10}}}
    yield (
        "/training/drills",
        {
            "kind": "payout",
            "count": 50,
            "seed": 7,
            "rules": rules,
            "chips": [5, 25],
            "weights": {"payout_tie": 2.5},
        },
    )
    for game, presets in _TABLES.items():
        for preset in presets:
            yield from _each_action_of(game, preset)
        yield from _coming_and_going(game)
    for kind in "payout", "table":
        yield "/training/drills", {"kind": kind, "count": 200, "seed": 7, "rules": {"offer": list(SPOTS)}}
    own_bet = {"tiers": [{"name": "win", "pays": "10", "when": {"winning": {"total": 9, "cards": 3}}}]}
    for kind in "commission", "payout", "table":
        rules = {"payout_unit": 1, "bets": {"golden_9": own_bet}}
        yield "/training/drills", {"kind": kind, "count": 200, "seed": 7, "rules": rules}


def _coming_and_going(game):
    """A token after each change in mid-round, and the replay of them all."""
    rules = (
        {"ties": "push", "trick_pays": "1.5", "banker_must_cover": True}
        if game == "pontoon"
        else {"second_staking": True}
    )
    table, dice, moves = Table(game, chips=[1000] * 5, rules=rules), random.Random(1), []

    def send(path, **move):
        moves.append(move)
        table.state = api(f"/{game}/tables/{path}", table=table.state["table"], **move)

    for change in (
        {"change": "top_up", "seat": 0, "chips": 5},
        {"change": "sit_out", "seat": 1},
        {"change": "leave", "seat": 2},
        {"change": "join", "name": "Di", "chips": 50},
        {"change": "sit_in", "seat": 1},
    ):
        while not table.last_round or len(table.stakes) < 2 or dice.random() < 0.7:
            send("act", seat=table.turn, action=dice.choice(table.actions))
        yield f"/{game}/tables/seats", {"table": table.state["table"]} | change
        send("seats", **change)
        yield f"/{game}/tables/view", {"table": table.state["table"]}
    opening = {"seats": [{"name": f"Seat {seat}", "chips": 1000} for seat in range(5)], "rules": rules}
    yield f"/{game}/tables/verify", table.reveal() | {"opening": opening, "moves": moves}


def _each_action_of(game, preset):
    """One token for each type of action in each phase."""
    table, dice, seen = Table(game, rules=preset), random.Random(1), set()
    for _ in range(400):
        offer = dice.choice(table.actions)
        action = {
            "amount" if name == "min" else name: value for name, value in offer.items() if name != "max"
        }
        request = {"table": table.state["table"], "seat": table.turn, "action": action}
        if (table.phase, offer["type"]) not in seen and table.round > 3:
            seen.add((table.phase, offer["type"]))
            yield f"/{game}/tables/act", request
        table.state = api(f"/{game}/tables/act", **request)
    yield "/shoes/reveal", {"shoe": table.state["table"]}


if __name__ == "__main__":
    GOLDEN.mkdir(exist_ok=True)
    with (GOLDEN / f"{sys.argv[1]}.jsonl").open("x") as record:
        print(json.dumps({"key_file": KEY + "\n"}), file=record)
        for path, body in _requests():
            print(
                json.dumps({"path": path, "body": body, "gives": essence(path, api(path, **body))}),
                file=record,
            )

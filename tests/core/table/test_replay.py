import json
import random
from functools import cache

import pytest

from tests.support import api

TABLES = [
    *(("chemin-de-fer", preset) for preset in ("classic", "casino")),
    *(("banque", preset) for preset in ("classic", "auction")),
    *(("pontoon", preset) for preset in ("home", "british", "casino")),
]


@cache
def _played(game, preset, count, drawn=0):
    """All that an app would keep of a table, at which people come and go."""
    dice, decks = random.Random(count), 1 if game == "pontoon" else 2
    shoe = api(
        "/shoes/cut", shoe=api("/shoes", decks=decks, server_seed=game + preset)["shoe"], client_seed="ours"
    )["shoe"]
    if drawn:
        shoe = api("/shoes/draw", shoe=shoe, count=drawn)["shoe"]
    opening = {"seats": [{"name": name, "chips": 500} for name in "ABCDEF"], "rules": preset}
    state, moves = api(f"/{game}/tables", **opening, shoe=shoe), []
    opening["public"] = state["public"]
    while len(moves) < count:
        turn = state["public"]["turn"]
        if turn is None or dice.random() < 0.15:
            change = dice.choice(["join", "leave", "sit_out", "sit_in", "top_up"])
            extra = {"join": {"seat": None, "name": "G", "chips": 300}, "top_up": {"chips": 9}}.get(
                change, {}
            )
            path, move = "seats", {"change": change, "seat": dice.randrange(6)} | extra
        else:
            path, move = "act", {"seat": turn, "action": dice.choice(state["private"][turn]["actions"])}
        if (
            answer := api.send(f"/v1/{game}/tables/{path}", move | {"table": state["table"]})
        ).status_code == 200:
            state = answer.json
            moves.append(move | {"public": state["public"]})
    return json.dumps(api("/shoes/reveal", shoe=state["table"]) | {"opening": opening, "moves": moves})


def played(game="pontoon", preset="british", count=60):
    return json.loads(_played(game, preset, count))


def mismatch(log, game="pontoon"):
    found = api(f"/{game}/tables/verify", **log)
    assert found["matches"] == (found["mismatch"] is None)
    return found["mismatch"] and (found["mismatch"]["code"], found["mismatch"]["position"])


@pytest.mark.parametrize(("game", "preset"), TABLES)
def test_every_table_replays(game, preset):
    log = played(game, preset, 200)
    last = log["moves"][-1]["public"]
    assert api(f"/{game}/tables/verify", **log) == {
        "matches": True,
        "moves_checked": 200,
        "views_checked": 201,
        "mismatch": None,
        "public": last,
    }
    assert (game, preset) != ("pontoon", "british") or "less those on the table" in json.dumps(log)


def test_views_may_be_left_out_trimmed_reworded_or_read_into_numbers():
    log = played()
    for move in log["moves"][:30]:
        del move["public"]
    log["moves"][30]["public"] = {
        "house": 0,
        "seats": [
            {"chips": float(seat["chips"]), "top_up": seat.get("top_up")}
            for seat in log["moves"][30]["public"]["seats"]
        ],
    }
    log["moves"][31]["public"]["events"][0]["reason"]["text"] = "In other words."
    seeds = {name: log[name] for name in ("server_seed", "client_seed", "opening", "moves")}
    assert api("/pontoon/tables/verify", **seeds)["views_checked"] == 31


def test_every_fact_of_a_view_is_compared():
    def leaves(value):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            if part and isinstance(part, dict | list):
                yield from leaves(part)
            elif key != "text":
                yield value, key

    log = played()
    position = next(place for place, move in enumerate(log["moves"]) if move["public"]["last_round"])
    log["moves"] = [
        {name: part for name, part in move.items() if name != "public" or place == position}
        for place, move in enumerate(log["moves"][: position + 1])
    ]
    for holder, key in list(leaves(log["moves"][position]["public"]))[::3]:
        true, holder[key] = holder[key], "77"
        assert mismatch(log) == ("view_differs", position), key
        holder[key] = true


def test_a_move_that_was_never_made_and_a_seed_that_was_never_promised():
    log = played()
    assert mismatch(log | {"moves": log["moves"][1:]})[1] == 0
    assert mismatch(log | {"moves": [*log["moves"], {"seat": 7, "action": {"type": "bet"}}]}) == (
        "move_not_allowed",
        60,
    )
    assert mismatch(log | {"server_seed": "other"}) == ("wrong_commitment", None)
    log["opening"]["seats"][0]["chips"] = 499
    assert mismatch(log) == ("view_differs", None)


def test_a_usual_slip_is_named():
    log = {name: value for name, value in played().items() if name != "cards"}
    assert mismatch(log | {"decks": 6})[0] == "wrong_decks"
    assert mismatch(log | {"client_seed": ""})[0] == "no_client_seed"


@pytest.mark.parametrize(
    ("changes", "pointer"),
    [
        ({"moves": [{"seat": 1}]}, "/moves/0"),
        ({"moves": [{"change": "join", "name": "Di"}]}, "/moves/0/chips"),
        ({"moves": [{"change": "leave", "seat": 0}] * 5001}, "/moves"),
        ({"opening": {"seats": [{"name": "Ann", "chips": 5}]}}, "/opening/seats"),
    ],
)
def test_a_log_that_is_not_one_is_refused(changes, pointer):
    assert api.refused("/pontoon/tables/verify", **played() | changes)[1] == pointer


@pytest.mark.parametrize(("game", "preset"), [("chemin-de-fer", "classic"), ("pontoon", "british")])
def test_a_table_whose_shoe_was_drawn_from_first_is_verified_with_that_count(game, preset):
    log = json.loads(_played(game, preset, 60, drawn=3))
    assert api(f"/{game}/tables/verify", **log, drawn=3)["matches"]
    found = api(f"/{game}/tables/verify", **log)["mismatch"]
    assert (found["code"], found["drawn"]) == ("cards_drawn_first", 3)
    assert not api(f"/{game}/tables/verify", **log, drawn=52 * log["decks"])["matches"]

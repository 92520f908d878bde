"""Two replicas behind nginx lose a worker, a replica and their key, while shoes and tables are played."""

import os
import random
import signal
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import requests

from tests.servers import nginx, sabot
from tests.support import KEY, OTHER_KEY, api, dealing_order

SEATS = [{"name": name, "chips": 10_000} for name in "ABCD"]


class Client:
    def __init__(self, url, tally):
        self.url, self.tally, self.session = url, tally, requests.Session()

    def __call__(self, path, **body):
        for _ in range(100):
            response = self.session.post(f"{self.url}/v1{path}", json=body, timeout=30)
            if response.status_code != 503:
                break
            self.tally["retries"] += 1
            time.sleep(0.1)
        assert response.status_code == 200, response.text
        self.tally["requests"] += 1
        return response.json()


def deal_a_shoe(call):
    opened = call("/shoes")
    state, coups, burn = call("/shoes/cut", shoe=opened["shoe"], client_seed="cut"), [], None
    while not state.get("finished"):
        state = call("/baccarat/deal", shoe=state["shoe"], bets=[{"on": "banker", "stake": 5}])
        coups, burn = coups + state["coups"], burn or state["burn"]
    revealed = call("/shoes/reveal", shoe=state["shoe"])
    assert call("/shoes/verify", **revealed | {"commitment": opened["commitment"]})["matches"]
    assert [coup["number"] for coup in coups] == list(range(1, state["step"]))
    dealt = [card for coup in coups for card in dealing_order(coup)]
    assert dealt == revealed["cards"][1 + burn["count"] : 312 - state["remaining"]]


def play_a_table(call, game):
    """The same actions, played again from the revealed seed with no fault, must give the same table."""

    def play(call, shoe):
        dice, history = random.Random(1), [call(f"/{game}/tables", seats=SEATS, shoe=shoe["shoe"])]
        while len(history) < 60 and (turn := history[-1]["public"]["turn"]) is not None:
            offer = dice.choice(history[-1]["private"][turn]["actions"])
            action = {"type": offer["type"], "amount": offer.get("min")}
            action |= {"on": offer["on"]} if "on" in offer else {}
            history.append(call(f"/{game}/tables/act", table=history[-1]["table"], seat=turn, action=action))
        return history[-1]["table"], [(state["step"], state["public"], state["private"]) for state in history]

    token, history = play(call, call("/shoes"))
    return (
        history == play(api, api("/shoes", server_seed=call("/shoes/reveal", shoe=token)["server_seed"]))[1]
    )


def test_no_coup_is_lost_repeated_or_changed():
    done = threading.Event()

    def keep_playing(url, game):
        call = Client(url, tally := Counter())
        while not done.is_set():
            if game:
                assert play_a_table(call, game)
            else:
                deal_a_shoe(call)
            tally["tables" if game else "shoes"] += 1
        return tally

    with ExitStack() as running:
        replicas = [running.enter_context(sabot(workers=2)) for _ in range(2)]
        proxy = running.enter_context(nginx(*(replica.port for replica in replicas)))
        pool = running.enter_context(ThreadPoolExecutor(7))
        running.callback(done.set)
        games = [None] * 4 + ["chemin-de-fer", "banque", "pontoon"]
        players = [pool.submit(keep_playing, proxy.url, game) for game in games]

        for replica in replicas:
            time.sleep(2)
            os.kill(replica.workers()[0], signal.SIGKILL)
        for keys in f"{KEY},{OTHER_KEY}", f"{OTHER_KEY},{KEY}", OTHER_KEY:
            for place, replica in enumerate(replicas):
                time.sleep(2)
                assert replica.stop() == 0
                replicas[place] = running.enter_context(sabot(2, replica.port, SABOT_KEYS=keys))
            time.sleep(3)  # every token in play is sealed anew
        done.set()
        total = sum((player.result() for player in players), Counter())
        total["resent by nginx"] = sum(", " in line for line in proxy.access_log.read_text().splitlines())
    print(dict(total))
    assert total["shoes"]
    assert total["tables"]
    assert total["resent by nginx"]

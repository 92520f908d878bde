"""Times every operation beside its yardstick: `python -m tests.benchmarks.run [part of a name|costliest]`."""

import json
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import median

import numpy as np
import requests
from tabulate import tabulate

from sabot.baccarat.analysis.classes import count_winners
from sabot.baccarat.analysis.odds import odds
from sabot.baccarat.analysis.ways import ways_by_ending
from sabot.baccarat.rules import STANDARD
from sabot.core.cards import DECK
from tests.benchmarks.costliest import COSTLIEST
from tests.benchmarks.workloads import workloads
from tests.benchmarks.wrk import OPERATIONS, raw_request, request_for, wrk
from tests.servers import BIN, Process, free_port, sabot

SERVER_CORE, CLIENT_CORE = ("taskset", "-c", "0"), ("taskset", "-c", "1")
# E, the yardstick: an empty Flask route on gunicorn's threaded worker and its Python parser.
EMPTY_SERVER = [
    *(BIN / "gunicorn", "--worker-class=gthread", "--threads=64", "--http-parser=python", "--keep-alive=75"),
    *("--no-control-socket", "tests.benchmarks.yardsticks.empty_flask:app"),
]


def native():
    with tempfile.TemporaryDirectory() as folder:
        source = Path(__file__).parent / "yardsticks" / "native.c"
        subprocess.run(["cc", "-O3", "-march=native", source, "-o", f"{folder}/native"], check=True)
        return json.loads(subprocess.check_output([*SERVER_CORE, f"{folder}/native"]))


def outcome_count_us():
    shoes = np.array([128, *[32] * 9]) - np.random.default_rng(1).integers(0, 20, (3000, 10))
    ways_by_ending(shoes[0])
    started = time.perf_counter()
    for values in shoes:
        count_winners(ways_by_ending(values))
    return (time.perf_counter() - started) / len(shoes) * 1e6


def catalogue_odds_us():
    copies = np.random.default_rng(1).integers(3, 9, (2000, len(DECK))).tolist()
    shoes = [Counter(dict(zip(DECK, each, strict=True))) for each in copies]
    odds(shoes[0], STANDARD)
    started = time.perf_counter()
    for shoe in shoes:
        odds(shoe, STANDARD)
    return (time.perf_counter() - started) / len(shoes) * 1e6


def varied_requests(work):
    """Up to 2,000, or as many as a few seconds can make."""
    made, until = [], time.monotonic() + (8 if work.target else 1.5)
    while len(made) < 2000 and (len(made) < 3 or time.monotonic() < until):
        made.append(work.make())
    return made


def timed(port, raw, large=False):
    run = wrk(port, raw, seconds=4 if large else 2, connections=1 if large else 8, prefix=CLIENT_CORE)
    assert not run["errors"], run
    # A few long requests do not fill the time evenly, so their rate comes from how long each took.
    return 1000 / run["mean_ms"] if large else run["requests"] / run["seconds"], run["p99_ms"]


def rates(server, empty_port, wanted):
    """A row for each workload, and the names of those that miss their targets."""
    every, empty_request = list(workloads()), [raw_request("POST", "/empty", {})]
    assert {work.operation for work in every} == OPERATIONS.keys()
    rows, missed, empty, rate_of = [], [], [], {}
    for work in (work for work in every if not wanted or any(part in work.operation for part in wanted)):
        sent, path = varied_requests(work), OPERATIONS[work.operation].path
        raw = [request_for(work.operation, each) for each in sent]
        coups = median(work.coups(server.post(path, **each)) for each in sent[:3]) if work.target else 1
        against_c, rounds = work.target and work.operation == "simulate_shoes", []
        for _ in range(3 if work.target else 1):
            if work.target or not empty:
                empty.append(timed(empty_port, empty_request))
            yardstick = native()["coups_per_s"] if against_c else empty[-1][0]
            rate, p99 = timed(server.port, raw, work.large)
            rounds.append((rate * coups / yardstick, rate, p99))
        ratio, rate, p99 = sorted(rounds)[len(rounds) // 2]
        against = "native.c" if against_c else "E, in coups" if coups > 1 else "E"
        rate_of[work.size] = rate
        if work.against in rate_of:
            ratio, against = rate / rate_of[work.against], work.against
        rows.append(
            (work.operation, work.size, f"{rate:,.1f}", f"{p99:.1f}", f"{ratio:.3g}", against, work.target)
        )
        print(*rows[-1], file=sys.stderr)
        if ratio < (work.target or 0) and work.against in (None, against):
            missed.append(work.operation)
        if work.target and work.size == "3 bets" and p99 > median(p99 for _, p99 in empty) / 3:
            missed.append("settle_coup's p99")
    if rows:
        empty_rate, empty_p99 = map(median, zip(*empty, strict=True))
        print(f"E served {empty_rate:,.0f} a second, with a p99 of {empty_p99:.1f} ms")
        headings = "Operation", "Input", "Per second", "p99, ms", "Ratio", "Yardstick", "Target"
        print(tabulate(rows, headings, "github", disable_numparse=True))
    return missed


def costliest(server):
    """Times each costliest request, and names those that take over twice as long as a plain simulation."""

    def seconds(operation, make):
        def once(sent):
            body, started = sent if isinstance(sent, str | bytes) else json.dumps(sent), time.perf_counter()
            answer = requests.post(server.url + OPERATIONS[operation].path, data=body, timeout=60)
            assert answer.status_code in (200, 422), answer.text
            return time.perf_counter() - started

        return median(once(make()) for _ in range(3))

    plain = {
        decks: seconds("simulate_shoes", lambda decks=decks: {"shoes": 200_000, "decks": decks})
        for decks in (8, 16)
    }
    times = sorted(((seconds(key[0], make), *key) for key, make in COSTLIEST.items()), reverse=True)
    print(f"Simulating 200,000 shoes took {plain[8]:.2f} s with 8 decks, and {plain[16]:.2f} s with 16")
    rows = [(operation, size, f"{taken:.2f}", f"{taken / plain[16]:.2f}") for taken, operation, size in times]
    print(
        tabulate(
            rows, ("Operation", "Costliest input", "Seconds", "Of 16 decks"), "github", disable_numparse=True
        )
    )
    return [f"{operation}, {size}" for taken, operation, size in times if taken > 2 * plain[16]]


def main(wanted):
    port, c = free_port(), native()
    with (
        sabot(prefix=SERVER_CORE) as server,
        Process([*SERVER_CORE, *EMPTY_SERVER, f"--bind=127.0.0.1:{port}"], port),
    ):
        counting, pricing = outcome_count_us(), catalogue_odds_us()
        print(f"Start-up {server.startup_seconds:.2f} s")
        print(
            f"Outcome counts {counting:.0f} µs; native.c {c['odds_us']:.0f} µs, {c['coups_per_s']:,} coups/s"
        )
        print(f"The odds of the whole catalogue {pricing:.0f} µs")
        missed = ["outcome counts"] * (counting > c["odds_us"]) + ["catalogue"] * (pricing > 3 * c["odds_us"])
        missed += rates(server, port, wanted)
        if not wanted or "costliest" in wanted:
            missed += costliest(server)
    return f"Below target: {'; '.join(missed)}" if missed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

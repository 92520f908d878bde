"""Times every operation beside its yardstick: `python -m tests.benchmarks.run [part of a name]...`."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import numpy as np
from tabulate import tabulate

from sabot.baccarat.analysis.classes import count_winners
from sabot.baccarat.analysis.ways import ways_by_ending
from tests.benchmarks.workloads import workloads
from tests.benchmarks.wrk import OPERATIONS, raw_request, request_for, wrk
from tests.servers import Process, free_port, megabytes, sabot

SERVER_CORE, CLIENT_CORE = ("taskset", "-c", "0"), ("taskset", "-c", "1")
EMPTY_SERVER = (
    "import sys; from sabot.serving.server import Server;"
    "from tests.benchmarks.yardsticks.empty_flask import app;"
    "Server(app, '127.0.0.1', int(sys.argv[1]), 1, print).run()"
)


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


def varied_requests(work):
    """Up to 2,000, or as many as a few seconds can make."""
    made, until = [], time.monotonic() + (8 if work.target else 1.5)
    while len(made) < 2000 and (len(made) < 3 or time.monotonic() < until):
        made.append(work.make())
    return made


def timed(port, requests, large=False):
    run = wrk(port, requests, seconds=4 if large else 2, connections=1 if large else 8, prefix=CLIENT_CORE)
    assert not run["errors"], run
    # A few long requests do not fill the time evenly, so their rate comes from how long each took.
    return 1000 / run["mean_ms"] if large else run["requests"] / run["seconds"], run["p99_ms"]


def main(wanted):
    every = list(workloads())
    assert {work.operation for work in every} == OPERATIONS.keys()
    empty_request, port, c = [raw_request("POST", "/empty", {})], free_port(), native()
    with (
        sabot(prefix=SERVER_CORE) as server,
        Process([*SERVER_CORE, sys.executable, "-c", EMPTY_SERVER, port], port),
    ):
        started = time.perf_counter()
        server.post("/v1/baccarat/odds")
        print(f"Start-up {server.startup_seconds:.2f} s; first /odds {time.perf_counter() - started:.2f} s")
        counting = outcome_count_us()
        print(
            f"Outcome counts {counting:.0f} µs; native.c {c['odds_us']:.0f} µs, {c['coups_per_s']:,} coups/s"
        )
        missed, rows, empty_rates = ["outcome counts"] * (counting > c["odds_us"]), [], []
        for work in (work for work in every if not wanted or any(part in work.operation for part in wanted)):
            sent = varied_requests(work)
            requests, path = (
                [request_for(work.operation, each) for each in sent],
                OPERATIONS[work.operation].path,
            )
            coups = median(work.coups(server.post(path, **each)) for each in sent[:3]) if work.target else 1
            against_c, rounds = work.target and work.operation == "simulate_shoes", []
            for _ in range(3 if work.target else 1):
                if work.target or not empty_rates:
                    empty_rates.append(timed(port, empty_request)[0])
                rate, p99 = timed(server.port, requests, work.large)
                yardstick = (
                    c["coups_per_s"] if against_c else empty_rates[-1] if work.target else median(empty_rates)
                )
                rounds.append((rate * coups / yardstick, rate, p99))
                time.sleep(p99 / 1000)  # the request that wrk left behind
            ratio, rate, p99 = sorted(rounds)[len(rounds) // 2]
            against = "native.c" if against_c else "empty, in coups" if coups > 1 else "empty"
            rows.append(
                (
                    work.operation,
                    work.size,
                    f"{rate:,.1f}",
                    f"{p99:.1f}",
                    f"{ratio:.3g}",
                    against,
                    work.target,
                )
            )
            print(*rows[-1], file=sys.stderr)
            missed += [work.operation] * (ratio < (work.target or 0))
        print(
            f"Empty route {median(empty_rates):,.0f}/s; peak {megabytes(server.workers()[0], 'VmHWM'):.0f} MB"
        )
    headings = "Operation", "Input", "Per second", "p99, ms", "Ratio", "Yardstick", "Target"
    print(tabulate(rows, headings, "github", disable_numparse=True))
    return f"Below target: {', '.join(missed)}" if missed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

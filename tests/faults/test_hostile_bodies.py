"""Under a memory cap, bad bodies are refused quickly and good ones cost in proportion to their size."""

import gc
import json
import time
import tracemalloc

import pytest
import requests

from sabot.api.schemas.reading.json_text import MAX_BODY
from tests.benchmarks import samples as make
from tests.benchmarks.wrk import OPERATIONS
from tests.servers import megabytes, sabot
from tests.support import api

CAP_MB = 400


def filled(unit, start="", end=""):
    return start + unit * ((MAX_BODY - 100) // len(unit.encode())) + end


def hostile_bodies(operation):
    yield " " * (MAX_BODY + 1)
    yield iter([b" " * 2**20] * 5)
    yield from (
        filled("["),
        filled('{"a":'),
        b'{"cards": "\xff\xfe\xfa"}',
        b"\x00\xd8" * 1000,
        filled('"'),
        filled("a,\n"),
    )
    yield "{" + ",".join(f'"{n}":1' for n in range(350_000)) + "}"
    example = operation.example() if callable(operation.example) else operation.example
    for field in operation.schema.fields:
        start = json.dumps(
            {name: value for name, value in example.items() if name != field} | {field: 0},
            default=str,
        )[:-2]
        yield from (
            f"{start}{value}}}"
            for value in ("1e999999999999", "9" * 4000, "[" * 500 + "]" * 500, '"\\ud800"')
        )
        room = len(start) + 100
        for unit, before, after in (
            ("9", "", ""),
            ("7", '"', '"'),
            ("7 ", '"', '"'),
            ("{},", "[", "{}]"),
            ("0.1,", "[", "0]"),
        ):
            yield start + before + unit * ((MAX_BODY - room) // len(unit)) + after + "}"


def test_every_endpoint_refuses_them_within_a_second():
    slowest = longest = sent = 0
    with sabot(prefix=("prlimit", f"--data={CAP_MB * 2**20}")) as server:
        for operation in (operation for operation in OPERATIONS.values() if operation.method == "POST"):
            for body in hostile_bodies(operation):
                started = time.monotonic()
                response = requests.post(server.url + operation.path, data=body, timeout=30)
                seconds, case = (
                    time.monotonic() - started,
                    (operation.name, str(body)[:200], response.text[:200]),
                )
                assert response.status_code in (400, 413, 422), case
                assert seconds < 1, case
                slowest, longest, sent = max(slowest, seconds), max(longest, len(response.content)), sent + 1
        peak = megabytes(server.workers()[0], "VmHWM")
    print(f"{sent} bodies: slowest {slowest:.2f} s, longest answer {longest} bytes, peak {peak:.0f} MB")
    assert longest < 8000


@pytest.mark.parametrize(
    ("path", "limit", "body"),
    [
        ("/shoes", MAX_BODY, lambda size: "{}".ljust(size)),
        ("/shoes", 832, lambda size: {"cards": "KS " * size}),
        ("/baccarat/settle", 100, make.coup),
        ("/baccarat/settle/batch", 5000, lambda size: {"coups": [make.coup() for _ in range(size)]}),
        ("/baccarat/audit", 5000, make.csv_log),
        ("/baccarat/roads", 1000, make.results),
        ("/baccarat/roads.svg", 1000, make.results),
        ("/baccarat/simulate", 200_000, lambda size: {"shoes": size}),
        (
            "/baccarat/simulate",
            200_000,
            lambda size: {"shoes": size, "system": {"name": "flat", "bankroll": 99}},
        ),
        ("/training/drills", 1000, lambda size: {"kind": "payout", "count": size}),
        (
            "/training/mark",
            1000,
            lambda size: {"answers": api("/training/drills", kind="pontoon", count=size)["items"]},
        ),
    ],
)
def test_ten_times_the_input_costs_about_ten_times_as_much_at_most(path, limit, body):
    def cost(size):
        sent = body(size)
        sent, times = sent if isinstance(sent, str) else json.dumps(sent), []
        for _ in range(3):
            started = time.perf_counter()
            assert api.client.post("/v1" + path, data=sent).status_code == 200
            times.append(time.perf_counter() - started)
        tracemalloc.start()
        api.client.post("/v1" + path, data=sent)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return min(times), peak

    gc.freeze()  # as the server does, or the collector's time would depend on what other tests have left
    (short, little), (long, much) = cost(limit // 10), cost(limit)
    print(
        f"{path} at {limit:,}: time x{long / short:.1f}, memory x{much / little:.1f} ({much / 2**20:.1f} MB)"
    )
    assert max(long / short, much / little) < 15

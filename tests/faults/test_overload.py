"""Two workers under floods of heavy work and of stalled clients go on answering light requests."""

import resource
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPResponse

import pytest
import requests

from tests.benchmarks.costliest import COSTLIEST
from tests.benchmarks.samples import coup
from tests.benchmarks.wrk import raw_request, request_for
from tests.servers import eventually, sabot

MOST_SECONDS, MOST_MEGABYTES = 0.25, 600
IN_CI = "20 irregular values", "4 MB of winning bets"
STALLS = {
    "head": b"POST /v1/shoes HTTP/1.1\r\nHost:",
    "body": b"POST /v1/shoes HTTP/1.1\r\nHost: x\r\nContent-Length: 4000000\r\n\r\n" + b" " * 60_000,
    "large body": b"POST /v1/shoes HTTP/1.1\r\nHost: x\r\nContent-Length: 4000000\r\n\r\n" + b" " * 600_000,
    "download": raw_request("GET", "/static/swagger-ui/swagger-ui-bundle.js", {}),
    "answer": request_for("deal_coups", {"count": 999}),
}


@contextmanager
def watched_server():
    """While the block runs, light requests are sent on new connections, and memory is read."""
    done, waits, memory = threading.Event(), [], []

    def probe():
        while not done.wait(0.02):
            for method, path, body in ("GET", "/healthz", None), ("POST", "/v1/baccarat/settle", coup()):
                started = time.monotonic()
                assert requests.request(method, server.url + path, json=body, timeout=20).status_code == 200
                waits.append(time.monotonic() - started)
            memory.append(server.total_megabytes())

    with sabot(workers=2) as server, ThreadPoolExecutor(1) as pool:
        workers = eventually(lambda: len(server.workers()) == 2 and server.workers())
        time.sleep(0.5)
        probing = pool.submit(probe)
        try:
            yield server
        finally:
            done.set()
        probing.result()
        print(f" {len(waits)} light requests, the slowest {max(waits):.3f} s; peak {max(memory):.0f} MB")
        assert (server.workers(), '"error"' in server.output()) == (workers, False)
    assert max(waits) < MOST_SECONDS
    assert max(memory) < MOST_MEGABYTES


@pytest.mark.parametrize("is_read", [True, False], ids=["read", "unread"])
@pytest.mark.parametrize(
    "case",
    [pytest.param(case, marks=() if case[1] in IN_CI else pytest.mark.slow) for case in COSTLIEST],
    ids=", ".join,
)
def test_64_of_the_costliest_request(case, is_read):
    first, second = (request_for(case[0], COSTLIEST[case]()) for _ in range(2))
    sent = [first] * 64 if len(first) > 10**5 or first == second else []
    sent = sent or [request_for(case[0], COSTLIEST[case]()) for _ in range(64)]

    def ask(request):
        with server.connect(request, receive_buffer=None if is_read else 4096) as raw:
            if not is_read:
                return time.sleep(5)
            response = HTTPResponse(raw)
            response.begin()
            while response.read(2**16):
                pass
            return response.status, response.headers["Retry-After"]

    with watched_server() as server, ThreadPoolExecutor(64) as pool:
        answers = Counter(pool.map(ask, sent))
        print(dict(answers) if is_read else "", end="")
    if is_read:
        assert answers.keys() - {(503, "2")} in ({(200, None)}, {(422, None)})


@pytest.mark.parametrize(
    "stall",
    [pytest.param(stall, marks=pytest.mark.slow if stall == "large body" else ()) for stall in STALLS],
)
def test_1000_stalled_connections(stall):
    resource.setrlimit(resource.RLIMIT_NOFILE, [resource.getrlimit(resource.RLIMIT_NOFILE)[1]] * 2)
    with watched_server() as server, ExitStack() as clients:
        for _ in range(1000):
            raw = clients.enter_context(server.connect(receive_buffer=4096))
            raw.setblocking(False)
            with suppress(OSError):
                raw.send(STALLS[stall])
        time.sleep(3)


@pytest.mark.slow
@pytest.mark.parametrize("stall", ["head", "body"])
def test_a_stalled_client_is_hung_up_on(stall):
    with sabot() as server, server.connect(STALLS[stall]) as raw, suppress(ConnectionResetError):
        assert raw.recv(1) == b""


@pytest.mark.slow
def test_an_answer_that_is_never_read_gives_up_its_heavy_process():
    batch = request_for("settle_coups", COSTLIEST["settle_coups", "4 MB of winning bets"]())
    with sabot() as server, server.connect(batch, receive_buffer=4096):
        eventually(server.heavy_processes)
        eventually(lambda: not server.heavy_processes(), seconds=40)
        assert server.post("/v1/baccarat/simulate", shoes=5000)["shoes"] == 5000

"""What can befall a server: a dead process, a broken log, a signal, too few files."""

import os
import pty
import signal
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest
import requests

from tests.benchmarks.wrk import request_for
from tests.servers import eventually, sabot
from tests.support import api

SIMULATE = "/v1/baccarat/simulate"
LONG, SHORT = {"shoes": 200_000, "decks": 16}, {"shoes": 5000, "seed": 1}


def is_running(pid):
    stat = Path(f"/proc/{pid}/stat")
    return stat.exists() and stat.read_text().split()[2] != "Z"


def test_a_heavy_process_that_is_killed_costs_only_its_own_request():
    with sabot() as server, ThreadPoolExecutor() as pool:
        doomed = pool.submit(requests.post, server.url + SIMULATE, json=LONG)
        (heavy,) = eventually(server.heavy_processes)
        queued = pool.submit(server.post, SIMULATE, **SHORT)
        time.sleep(0.2)
        os.kill(heavy, signal.SIGKILL)
        assert (doomed.result().status_code, doomed.result().headers["Retry-After"]) == (503, "2")
        assert queued.result() == api("/baccarat/simulate", **SHORT)
        for idle in server.heavy_processes():
            os.kill(idle, signal.SIGKILL)
        time.sleep(0.2)
        assert server.post(SIMULATE, **SHORT) == queued.result()


def test_the_workers_of_a_server_that_is_killed_give_up_its_port():
    def is_free(port):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) != 0

    with sabot(workers=2) as server:
        server.process.kill()
        eventually(lambda: is_free(server.port))


def test_work_for_clients_that_have_gone_is_stopped_or_never_started():
    with sabot() as server:
        with ExitStack() as clients:
            for _ in range(8):
                clients.enter_context(server.connect(request_for("simulate_shoes", LONG)))
            eventually(server.heavy_processes)
        eventually(lambda: not server.heavy_processes())
        server.post(SIMULATE, **SHORT)  # it would be last in the queue
        answered = 'sabot_requests_total{operation="simulate_shoes",status="200"} 1.0'
        assert answered in requests.get(server.url + "/metrics").text


def test_heavy_processes_die_with_their_worker():
    with sabot() as server:
        server.post(SIMULATE, **SHORT)
        (heavy,) = server.heavy_processes()
        os.kill(server.workers()[0], signal.SIGKILL)
        eventually(lambda: not is_running(heavy))
        assert server.post(SIMULATE, **SHORT)["shoes"] == 5000


@pytest.mark.parametrize("log", ["full disk", "unread pipe", "closed pipe"])
def test_a_log_that_cannot_be_written_loses_no_request(log):
    unread, pipe = os.pipe()
    with (
        Path("/dev/full").open("w") as full,
        os.fdopen(unread) as reader,
        os.fdopen(pipe, "w") as writer,
        sabot(options={"stderr": full if log == "full disk" else writer}) as server,
        requests.Session() as client,
    ):
        if log == "closed pipe":
            reader.close()
        assert {client.post(server.url + "/v1/shoes").status_code for _ in range(1000)} == {200}
        assert server.stop() == 0


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_idle_and_stalled_connections_do_not_hold_up_a_stop(stop):
    openings = (
        b"",
        b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n",
        b"POST /v1/shoes HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{",
    )
    with sabot(workers=2) as server, ExitStack() as clients:
        for opening in openings * 5:
            clients.enter_context(server.connect(opening))
        time.sleep(0.5)
        server.process.send_signal(stop)
        assert server.process.wait(10) == 0  # gunicorn would give up on its workers only after 20 s
        assert "Traceback" not in server.output()


def test_work_under_way_is_finished_before_a_stop():
    with sabot() as server, ThreadPoolExecutor() as pool:
        answer = pool.submit(server.post, SIMULATE, **LONG)
        eventually(server.heavy_processes)
        assert (server.stop(), answer.result()["shoes"]) == (0, 200_000)


def test_closing_the_terminal_ends_the_server():
    window, terminal = pty.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    with sabot(workers=2, prefix=("setsid", "--ctty"), options=streams) as server:
        server.post(SIMULATE, **SHORT)
        family = server.workers() + server.heavy_processes()
        os.close(terminal)
        os.close(window)
        server.process.wait(10)
        eventually(lambda: not any(map(is_running, family)))


def test_a_low_limit_on_open_files_is_respected():
    with sabot(prefix=("prlimit", "--nofile=64")) as server, ExitStack() as clients:
        workers = server.workers()
        for _ in range(300):
            clients.enter_context(server.connect(b"GET /"))
        time.sleep(0.5)
        assert server.post(SIMULATE, **SHORT)["shoes"] == 5000
        assert requests.get(server.url + "/docs").status_code == 200
        assert server.workers() == workers

"""Real servers on loopback, for the tests and benchmarks that need one."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import requests

from tests.support import KEY, ROOT

BIN = Path(sys.executable).parent


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def environment(**settings):
    """This process's environment with only these of Sabot's settings; None leaves one out."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("SABOT_")}
    return {
        name: value for name, value in (kept | {"SABOT_KEYS": KEY} | settings).items() if value is not None
    }


def children(pid):
    return [int(child) for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


def eventually(condition, seconds=20):
    """The first true value that the function gives."""
    give_up = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < give_up
        time.sleep(0.02)
    return value


class Process:
    """A command that listens on `port`, from when it answers until the `with` block ends."""

    def __init__(self, command, port, **options):
        self.port, self.url = port, f"http://127.0.0.1:{port}"
        self._log = tempfile.TemporaryFile("a+")  # noqa: SIM115 - closed on exit
        started = time.monotonic()
        streams = {"stdout": self._log, "stderr": self._log}
        self.process = subprocess.Popen(list(map(str, command)), **streams | options)
        while not self._answers():
            if self.process.poll() is not None or time.monotonic() > started + 60:
                self.stop()
                raise RuntimeError(self.output())
            time.sleep(0.02)
        self.startup_seconds = time.monotonic() - started

    def _answers(self):
        try:
            return requests.get(self.url + "/healthz", timeout=10).status_code < 500
        except requests.RequestException:
            return False

    def post(self, path, **body):
        response = requests.post(self.url + path, json=body, timeout=60)
        assert response.status_code == 200, response.text
        return response.json()

    def connect(self, sent=b"", receive_buffer=None):
        """A plain socket that has sent these bytes."""
        raw = socket.socket()
        raw.settimeout(40)
        if receive_buffer:
            raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
        raw.connect(("127.0.0.1", self.port))
        raw.sendall(sent)
        return raw

    def output(self):
        self._log.seek(0)
        return self._log.read()

    def workers(self):
        return children(self.process.pid)

    def heavy_processes(self):
        return [pid for worker in self.workers() for pid in children(worker)]

    def total_megabytes(self):
        """Of all its processes, with shared pages counted once, as a container's limit counts them."""
        total = 0
        for pid in self.process.pid, *self.workers(), *self.heavy_processes():
            with suppress(OSError, IndexError):  # it has just ended
                total += int(Path(f"/proc/{pid}/smaps_rollup").read_text().partition("Pss:")[2].split()[0])
        return total / 1024

    def stop(self):
        self.process.terminate()
        return self.process.wait(40)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        self._log.close()


def sabot(workers=1, port=None, prefix=(), program=BIN / "sabot", options=None, **settings):
    port = port or free_port()
    command = [*prefix, program, "serve", "--port", port, "--workers", workers]
    return Process(command, port, env=environment(**settings), **options or {})


def megabytes(pid, field="VmRSS"):
    """A process's resident memory; VmHWM is its peak."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition(field + ":")[2].split()[0]) / 1024


@contextmanager
def nginx(*replica_ports, rate=None):
    """The shipped configuration, with loopback addresses in place of the containers' names."""
    port, config = free_port(), (ROOT / "deploy" / "nginx.conf").read_text()
    changes = {
        f"sabot-{n}:8000 resolve": f"127.0.0.1:{replica}" for n, replica in enumerate(replica_ports, 1)
    }
    changes |= {"listen 8080": f"listen 127.0.0.1:{port}"} | (
        {"rate=5000r/s": f"rate={rate}", "burst=5000": "burst=200"} if rate else {}
    )
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        changes |= {"/tmp/": f"{folder}/", "/dev/stdout": f"{folder}/access.log"}
        for old, new in changes.items():
            assert old in config
            config = config.replace(old, new)
        (path := Path(folder) / "nginx.conf").write_text(config)
        with Process(["nginx", "-e", "stderr", "-c", path, "-g", "daemon off;"], port) as proxy:
            proxy.access_log = Path(folder) / "access.log"
            yield proxy

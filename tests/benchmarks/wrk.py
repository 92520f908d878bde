"""Load from wrk, on loopback and for a set time."""

import json
import subprocess
import tempfile
from pathlib import Path
from urllib.parse import urlencode

from sabot.api.app import OPERATIONS


def raw_request(method, path, sent):
    body = b""
    if method == "POST":
        body = (
            sent
            if isinstance(sent, bytes)
            else (sent if isinstance(sent, str) else json.dumps(sent)).encode()
        )
    elif sent:
        path += "?" + urlencode(sent)
    return (
        f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n\r\n".encode() + body
    )


def request_for(name, sent):
    operation = OPERATIONS[name]
    name = operation.spec["parameters"][0]["example"] if "<name>" in operation.path else ""
    return raw_request(operation.method, operation.path.replace("<name>", name), sent)


def wrk(port, requests, seconds, connections, prefix=()):
    with tempfile.NamedTemporaryFile() as file:
        file.writelines(b"%d\n%b" % (len(request), request) for request in requests)
        file.flush()
        options = [
            "-t1",
            f"-c{connections}",
            f"-d{seconds}s",
            "--timeout=30s",
            "-s",
            Path(__file__).with_name("cycle.lua"),
        ]
        output = subprocess.check_output(
            [*prefix, "wrk", *options, f"http://127.0.0.1:{port}", "--", file.name]
        )
    return json.loads(output.splitlines()[-1])

"""A proxy on loopback that serves Sabot under a prefix, and can stop, hang or fail."""

import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import requests

PREFIX = "/casino/sabot"
PASSED_ON = "Accept-Language", "Authorization", "Content-Type", "Content-Security-Policy"


class StandIn:
    """`failing` and `hanging` are the ends of the paths that get a 502, and that wait for `release`."""

    def __init__(self, upstream):
        self.upstream, self.port = upstream, 0
        self.failing = self.hanging = ()
        self.released = threading.Event()
        self.start()
        self.url = f"http://127.0.0.1:{self.port}{PREFIX}"

    def start(self):
        self._server = _Server(("127.0.0.1", self.port), _Relay)
        self._server.stand_in, self.port = self, self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def release(self):
        self.hanging = ()
        self.released.set()


class _Server(ThreadingHTTPServer):
    request_queue_size = 64  # a browser asks for all the modules at once


class _Relay(BaseHTTPRequestHandler):
    def relay(self):
        stand_in = self.server.stand_in
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if not self.path.startswith(PREFIX + "/"):
            return self.answer(404, b"", {})
        if self.path.endswith(stand_in.failing):
            return self.answer(502, b"<h1>502 Bad Gateway</h1>", {"Content-Type": "text/html"})
        if self.path.endswith(stand_in.hanging):
            stand_in.released.wait()
        url = stand_in.upstream + self.path.removeprefix(PREFIX)
        reply = requests.request(self.command, url, data=body, headers=passed_on(self.headers), timeout=60)
        return self.answer(reply.status_code, reply.content, passed_on(reply.headers))

    do_GET = do_POST = relay  # noqa: N815 - http.server's names

    def answer(self, status, body, headers):
        with suppress(ConnectionError):  # the browser has given up
            self.send_response(status)
            for name, value in (headers | {"Content-Length": len(body)}).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass


def passed_on(headers):
    return {name: headers[name] for name in PASSED_ON if name in headers}

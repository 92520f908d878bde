"""gunicorn, set up to run the bridge on uvicorn's worker."""

import gc
import logging
import os
import signal
import socket
from collections.abc import Callable
from functools import partial
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger

from sabot.serving.application import application
from sabot.serving.log import LibraryHandler, flush
from sabot.serving.settings import Settings
from sabot.serving.warm_up import warm_up
from sabot.serving.worker.bridge import Bridge
from sabot.serving.worker.connection import Connection

_SPARE_ROWS = 8  # of the metrics, for workers that overlap with those that they replace
_REPORT_SECONDS = 1
_MOST_UNSENT = 2**16  # bytes; otherwise the kernel would hold megabytes for each client that does not read
# A Python that was built for old systems, as conda's is, lacks this name. Linux's number for it is 25.
_TCP_NOTSENT_LOWAT = getattr(socket, "TCP_NOTSENT_LOWAT", 25)


class _Logger(Logger):  # type: ignore[misc]
    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        self.error_log.handlers = [LibraryHandler()]


async def _report_to_master(worker: Any) -> None:
    """If the master was killed, stop too. Otherwise the worker would hold the port for ever."""
    worker.notify()
    if os.getppid() != worker.ppid:
        signal.raise_signal(signal.SIGTERM)


class Server(BaseApplication):  # type: ignore[misc]
    """gunicorn, with its options set in code. The application is built once, before the workers fork."""

    def __init__(
        self, settings: Settings, host: str, port: int, workers: int, announce: Callable[[str], None]
    ) -> None:
        app, self._monitor = application(settings, processes=workers + _SPARE_ROWS)
        warm_up(app)
        self._bridge, self._announce = Bridge(app.wsgi_app, self._monitor, settings.heavy_requests), announce
        self._outlives_terminal = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN  # as under nohup
        self._options: dict[str, Any] = {
            "bind": f"[{host}]:{port}" if ":" in host else f"{host}:{port}",
            "workers": workers,
            "worker_class": "uvicorn_worker.UvicornWorker",
            "keepalive": 75,  # longer than a proxy keeps its connections
            "graceful_timeout": 20,
            "control_socket_disable": True,
            "loglevel": "warning",
            "logger_class": _Logger,
            "when_ready": self._when_ready,
            "pre_fork": self._choose_row,
            "post_worker_init": self._set_up_worker,
            "worker_exit": lambda arbiter, worker: flush(),
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Bridge:
        return self._bridge

    def _when_ready(self, arbiter: Any) -> None:
        # gunicorn would take a closed terminal as an order to reload.
        signal.signal(
            signal.SIGHUP,
            signal.SIG_IGN if self._outlives_terminal else lambda *_: os.kill(os.getpid(), signal.SIGTERM),
        )
        gc.freeze()  # what is built by now is never freed, so the collector need not scan it
        gc.set_threshold(10_000)
        arbiter.LISTENERS[0].setsockopt(socket.IPPROTO_TCP, _TCP_NOTSENT_LOWAT, _MOST_UNSENT)
        self._announce(str(arbiter.LISTENERS[0]))

    def _choose_row(self, arbiter: Any, worker: Any) -> None:
        taken = {other.metrics_row for other in arbiter.WORKERS.values()}
        worker.metrics_row = min({*range(self._monitor.metrics.rows)} - taken, default=0)

    def _set_up_worker(self, worker: Any) -> None:
        self._monitor.metrics.row, Connection.monitor = worker.metrics_row, self._monitor
        config = worker.config
        config.http, config.ws, config.lifespan = Connection, "none", "off"
        config.callback_notify, config.timeout_notify = partial(_report_to_master, worker), _REPORT_SECONDS
        config.proxy_headers = config.server_header = False
        logging.getLogger("uvicorn.access").handlers = []
        logging.getLogger("uvicorn.error").setLevel(logging.ERROR)  # it warns of each broken request
        # On SIGINT the master sends SIGQUIT, which this worker would note and then ignore.
        worker.handle_exit = lambda *_: signal.raise_signal(signal.SIGTERM)
        # The master handles SIGHUP. uvicorn stops on the other two, and raises them again once it has.
        for handled_elsewhere in signal.SIGHUP, signal.SIGINT, signal.SIGTERM:
            signal.signal(handled_elsewhere, signal.SIG_IGN)

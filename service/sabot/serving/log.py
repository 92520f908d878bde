"""The log: JSON lines on standard error. If they cannot be written they are lost, and no request fails."""

import atexit
import logging
import os
import select
import threading
import time
from collections import deque
from contextlib import suppress

from msgspec.json import encode

_STANDARD_ERROR = 2
_MOST_WAITING = 10_000
_GATHER_SECONDS = 0.1  # between writes under load, so that the writer seldom takes the GIL


class _Writer:
    """A thread writes the lines, since a write to a full pipe or a stopped terminal never returns."""

    def __init__(self) -> None:
        self._reset()
        os.register_at_fork(after_in_child=self._reset)

    def _reset(self) -> None:
        self._lines: deque[bytes] = deque(maxlen=_MOST_WAITING)
        self._has_lines, self._is_idle, self._is_running = threading.Event(), True, False

    def add(self, line: bytes) -> None:
        self._lines.append(line)
        if not self._is_running:
            self._start()
        if not self._has_lines.is_set():
            self._has_lines.set()

    def flush(self) -> None:
        """Wait for the lines so far to be written, but not for long."""
        give_up = time.monotonic() + 1
        while (self._lines or not self._is_idle) and time.monotonic() < give_up:
            time.sleep(0.005)

    def _start(self) -> None:
        self._is_running = True
        try:
            threading.Thread(target=self._write_forever, daemon=True).start()
        except RuntimeError:  # the system has no thread to spare, so the next line tries again
            self._is_running = False

    def _write_forever(self) -> None:
        while self._has_lines.wait():
            self._is_idle = False
            self._has_lines.clear()
            while self._lines:
                # A write of this size goes into a pipe whole, so the workers' lines are never mixed.
                lines = self._lines.popleft()
                while self._lines and len(lines) + len(self._lines[0]) <= select.PIPE_BUF:
                    lines += self._lines.popleft()
                with suppress(OSError):
                    os.write(_STANDARD_ERROR, lines)
            self._is_idle = True
            time.sleep(_GATHER_SECONDS)


_writer = _Writer()
flush = atexit.register(_writer.flush)


def log(**fields: object) -> None:
    """Write a line with the time and these fields."""
    _writer.add(encode({"time": round(time.time(), 3), **fields}) + b"\n")


class LibraryHandler(logging.Handler):
    """Logs gunicorn's and uvicorn's records. An exception's message is left out, as it may hold a secret."""

    def emit(self, record: logging.LogRecord) -> None:
        failure = {"error": type(record.exc_info[1]).__name__} if record.exc_info else {}
        log(level=record.levelname.lower(), message=record.getMessage().strip(), **failure)

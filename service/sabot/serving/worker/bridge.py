"""The bridge from the event loop to Flask.

A request is read on the loop, so a slow client holds nothing but its connection. Flask is then called on the
loop too, which is fastest. A call that outruns its time limit, or has a large body, goes to a heavy process
instead.
"""

import asyncio
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable
from functools import cached_property, partial
from http import HTTPStatus
from typing import Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

from sabot.api.app import OPERATIONS
from sabot.api.http.problems import BUSY
from sabot.api.schemas.reading.json_text import MAX_BODY
from sabot.audit.reading.sheets import WORKBOOK_STARTS
from sabot.serving.monitoring import Head, Monitor
from sabot.serving.worker.heavy_work import BusyError, HeavyWork
from sabot.serving.worker.lane import Lane
from sabot.serving.worker.time_limit import TimeLimit
from sabot.serving.worker.wsgi_call import call, environ_of

Receive = Callable[[], Awaitable[dict[str, Any]]]
Send = Callable[[dict[str, Any]], Awaitable[None]]
Answer = tuple[Head, Iterable[bytes]]

LARGE_BODY = 2**16
_ROOM_FOR_BODIES = 6 * MAX_BODY  # for all the large bodies that one worker holds
_SMALL_BODY = 2**11
_PATHS = {operation.path: operation for operation in OPERATIONS.values()}


class _Exchange:
    """One request, and the way back to its client."""

    def __init__(self, scope: dict[str, Any], receive: Receive, send: Send, monitor: Monitor) -> None:
        self.environ: WSGIEnvironment = environ_of(scope)
        self.receive, self._send, self._monitor, self._started = receive, send, monitor, time.perf_counter()
        self.body, self.room_taken, self.has_started = b"", 0, False

    def start(self, head: Head) -> Awaitable[None]:
        self.has_started = True
        self._monitor.record(head, self._started, self.environ.get("HTTP_X_REQUEST_ID", ""))
        headers = [(name.encode(), value.encode("latin-1")) for name, value in head.headers]
        return self._send({"type": "http.response.start", "status": head.status, "headers": headers})

    def write(self, part: bytes, is_last: bool = False) -> Awaitable[None]:
        return self._send({"type": "http.response.body", "body": part, "more_body": not is_last})

    async def answer(self, head: Head, parts: Iterable[bytes]) -> None:
        await self.start(head)
        if isinstance(parts, list):
            await self.write(b"".join(parts), is_last=True)
            return
        for part in parts:  # of a file, which is read only as fast as the client takes it
            await self.write(part)
            await asyncio.sleep(0)
        await self.write(b"", is_last=True)


def _is_heavy(body: bytes) -> bool:
    """A workbook always is: a subprocess unpacks it, and the time limit does not count the wait for that."""
    return LARGE_BODY < len(body) <= MAX_BODY or body.startswith(WORKBOOK_STARTS)


class Bridge:
    """The ASGI application of one worker."""

    def __init__(self, app: WSGIApplication, monitor: Monitor, heavy_processes: int) -> None:
        self._app, self._monitor, self._heavy_work = app, monitor, HeavyWork(app, heavy_processes)
        self._lanes: dict[object, Lane] = defaultdict(Lane)
        self._room_for_bodies = _ROOM_FOR_BODIES

    @cached_property
    def _time_limit(self) -> TimeLimit:
        return TimeLimit()

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        exchange = _Exchange(scope, receive, send, self._monitor)
        try:
            if not await self._read_body(exchange):
                return
            if not _is_heavy(exchange.body) and (answer := await self._call_briefly(exchange)):
                await exchange.answer(*answer)
            else:
                await self._do_heavy_work(exchange)
        except BusyError:
            if not exchange.has_started:  # or else the connection is closed, and the client sees it cut short
                await exchange.answer(*await self._refusal(exchange))
        finally:
            self._room_for_bodies += exchange.room_taken

    async def _read_body(self, exchange: _Exchange) -> bool:
        """Read the body, and return False if the client has gone.

        Reading stops once a body is over the limit, as Flask will refuse it.
        """
        if int(exchange.environ.get("CONTENT_LENGTH", 0)) > MAX_BODY + 1:
            return True
        parts, size, more = [], 0, True
        while more and size <= MAX_BODY:
            message = await exchange.receive()
            if message["type"] == "http.disconnect":
                return False
            parts.append(message["body"])
            size, more = size + len(message["body"]), message["more_body"]
            if size > LARGE_BODY:
                await self._take_room(exchange, size)
        exchange.body = b"".join(parts)
        return True

    async def _take_room(self, exchange: _Exchange, size: int) -> None:
        # A request that would be refused anyway, as for want of an API key, gets no room.
        if not exchange.room_taken:
            head, _ = await self._refusal(exchange)
            if head.status != HTTPStatus.SERVICE_UNAVAILABLE:
                raise BusyError
        self._room_for_bodies -= size - exchange.room_taken
        exchange.room_taken = size
        if self._room_for_bodies < 0:
            raise BusyError

    def _refusal(self, exchange: _Exchange) -> Awaitable[Answer]:
        """Flask's answer when told that the server is busy: 503, unless it has another reason to refuse."""
        return self._lanes[BUSY].run(partial(call, self._app, exchange.environ | {BUSY: True}, b""))

    def _call_briefly(self, exchange: _Exchange) -> Awaitable[Answer | None]:
        """Flask's answer, or None if that takes too long."""

        def answer() -> Answer:
            head, parts = call(self._app, exchange.environ, exchange.body)
            return head, list(parts) if operation else parts

        operation = _PATHS.get(exchange.environ["PATH_INFO"].rstrip("/"))
        lane = self._lanes[operation and operation.name, len(exchange.body) > _SMALL_BODY]
        # Probes and scrapes are never turned away.
        return lane.run(
            answer if operation and operation.public else partial(self._time_limit.run, answer, lane)
        )

    async def _do_heavy_work(self, exchange: _Exchange) -> None:
        """Answer from a heavy process. If the client goes, the work is dropped, whether queued or begun."""
        work = asyncio.create_task(self._call_in_process(exchange))
        gone = asyncio.ensure_future(exchange.receive())
        gone.add_done_callback(lambda _: work.cancel())
        await asyncio.wait([work])
        gone.cancel()
        if not work.cancelled():
            work.result()

    async def _call_in_process(self, exchange: _Exchange) -> None:
        async with self._heavy_work.process() as process:
            await exchange.start(await process.ask(exchange.environ, exchange.body))
            async for part in process.parts():
                await exchange.write(part)
        await exchange.write(b"", is_last=True)

"""One client's connection: uvicorn's, with limits on what a client may make it hold and for how long."""

import asyncio
import re
import resource
import time
from collections import OrderedDict
from typing import Any, ClassVar, cast

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from sabot.api.http.problems import TITLES, ProblemCode, problem
from sabot.core.messages import Message
from sabot.serving.monitoring import Head, Monitor

STALL_SECONDS = 10
MAX_LINE = 8190
MAX_HEADERS = 100
_MAX_HEAD = 2**16
_MOST_PIPELINED = 64
_LINGER_SECONDS = 1
# A download holds a second file, and the worker needs a few of its own.
_MOST_CONNECTIONS = max(min(1000, (resource.getrlimit(resource.RLIMIT_NOFILE)[0] - 40) // 2), 4)
_UPGRADE = re.compile(rb"\r\nupgrade:", re.IGNORECASE)

_NOT_HTTP = Message("bad_http")
_LONG_LINE = Message("line_too_long", most=MAX_LINE)
_LONG_HEADERS = Message("headers_too_long", most=MAX_HEADERS, length=MAX_LINE)


def _without_upgrade(data: bytes) -> bytes:
    """Rename any Upgrade header. Java's client sends one, and the parser would then drop the body."""
    head_end = data.find(b"\r\n\r\n")
    if upgrade := _UPGRADE.search(data, 0, len(data) if head_end < 0 else head_end):
        return data[: upgrade.start()] + b"\r\nx-upgrade:" + data[upgrade.end() :]
    return data


class _Outlet:
    """An answer's transport. It holds the head until the body starts, so the client is woken only once."""

    def __init__(self, transport: asyncio.Transport, holds_head: bool) -> None:
        self._transport, self.close, self.is_closing = transport, transport.close, transport.is_closing
        self._head = None if holds_head else b""

    def write(self, data: bytes) -> None:
        if self._head is None:
            self._head = data
        elif not self.is_closing():
            self._transport.write(self._head + data)
            self._head = b""


class Connection(HttpToolsProtocol):
    """Refuses broken HTTP with a problem, and hangs up on a client that has stalled."""

    monitor: ClassVar[Monitor]
    made: ClassVar[int] = 0
    _by_last_heard: ClassVar[OrderedDict[Connection, None]] = OrderedDict()

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        Connection.made += 1
        self._reading: str | None = "head"  # or "body"; None between requests
        self._unparsed = 0  # bytes since the parser last gave anything
        self._moves = 0  # reads and writes so far
        self._is_refused, self._unanswered = False, list[RequestResponseCycle]()
        self._refusal: tuple[ProblemCode, Message] = "malformed_request", _NOT_HTTP
        self._watch_for_stall(STALL_SECONDS)
        self._by_last_heard[self] = None
        if len(self._by_last_heard) > _MOST_CONNECTIONS:
            quietest = next((each for each in self._by_last_heard if not each._is_awaiting_answer()), self)
            del self._by_last_heard[quietest]
            quietest.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._by_last_heard.pop(self, None)
        self._timer.cancel()
        for cycle in self._unanswered:  # of pipelined requests, uvicorn tells only the last
            cycle.disconnected = not cycle.response_complete
            cycle.message_event.set()
        super().connection_lost(exc)

    def data_received(self, data: bytes | memoryview) -> None:
        if self._is_refused or self not in self._by_last_heard:
            return
        self._by_last_heard.move_to_end(self)
        self._moves, self._unparsed = self._moves + 1, self._unparsed + len(data)
        super().data_received(data if self._reading == "body" else _without_upgrade(bytes(data)))
        if self._unparsed > _MAX_HEAD:
            self._refuse(*self._broken_limit() or ("headers_too_large", _LONG_HEADERS))

    def eof_received(self) -> None:
        if self._reading and (self._unparsed or self._reading == "body"):
            self._refuse("malformed_request", Message("cut_off"))

    def resume_writing(self) -> None:
        self._moves += 1
        super().resume_writing()

    def on_message_begin(self) -> None:
        self._reading = "head"
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        if len(self.pipeline) > _MOST_PIPELINED:
            self.transport.abort()
        if (broken := self._broken_limit()) or self.transport.is_closing():
            self._refusal = broken or self._refusal
            raise ValueError  # stops the parser, and uvicorn then calls `send_400_response`
        super().on_headers_complete()
        holds_head = not self.expect_100_continue and self.scope["method"] != "HEAD"
        self.cycle.transport = cast(asyncio.Transport, _Outlet(self.transport, holds_head))
        self._unanswered = (
            [*self._unanswered[-len(self.pipeline) :], self.cycle] if self.pipeline else [self.cycle]
        )
        self._reading, self._unparsed = "body", 0

    def on_body(self, body: bytes) -> None:
        self._unparsed = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._reading, self._unparsed = None, 0
        super().on_message_complete()

    def send_400_response(self, msg: str) -> None:
        self._refuse(*self._refusal)

    def shutdown(self) -> None:
        super().shutdown()
        self._timer.cancel()
        self._watch_for_stall(_LINGER_SECONDS)

    def _broken_limit(self) -> tuple[ProblemCode, Message] | None:
        headers = self.headers or []
        if self._unparsed <= MAX_LINE and len(headers) <= MAX_HEADERS:
            return None
        if len(getattr(self, "url", b"")) > MAX_LINE:
            return "line_too_long", _LONG_LINE
        if len(headers) > MAX_HEADERS or any(len(name) + len(value) > MAX_LINE for name, value in headers):
            return "headers_too_large", _LONG_HEADERS
        return None

    def _is_awaiting_answer(self) -> bool:
        is_stuck = self._reading == "body" or self.transport.get_write_buffer_size()
        return bool(self.cycle and not self.cycle.response_complete and not is_stuck)

    def _watch_for_stall(self, seconds: float) -> None:
        """Hang up if the client is in mid-request or mid-answer, and nothing moves for that long."""

        def check(before: tuple[int, int]) -> None:
            unsent = self.transport.get_write_buffer_size()
            is_clients_turn = unsent or (self._reading and not self._is_awaiting_answer())
            if is_clients_turn and (self._moves, unsent) == before:
                self.transport.abort()
            else:
                self._watch_for_stall(seconds)

        self._timer: asyncio.TimerHandle = self.loop.call_later(
            seconds, check, (self._moves, self.transport.get_write_buffer_size())
        )

    def _refuse(self, code: ProblemCode, detail: Message) -> None:
        """Answer, unless an answer has begun, and close only once the client has had time to read it."""
        if self._is_refused or self.transport.is_closing():
            return
        self._is_refused, cycle = True, self.cycle
        is_answering = cycle and (
            cycle.response_started if self._reading == "body" else not cycle.response_complete
        )
        if not is_answering:
            response = problem(code, detail)
            head = Head(response.status_code, [*response.headers.items(), ("Connection", "close")])
            self.monitor.record(head, time.perf_counter())
            lines = [f"HTTP/1.1 {head.status} {TITLES[head.status]}", *map(": ".join, head.headers), "", ""]
            self.transport.write("\r\n".join(lines).encode() + response.data)
        if cycle and not cycle.response_complete:
            cycle.disconnected = True
        self.transport.write_eof()
        self.loop.call_later(_LINGER_SECONDS, self.transport.abort)

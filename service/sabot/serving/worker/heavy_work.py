"""The processes that do a worker's heavy work, and the short queue for them."""

import asyncio
import gc
import os
import resource
import signal
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NoReturn
from wsgiref.types import WSGIApplication, WSGIEnvironment

from msgspec import msgpack

from sabot.serving.monitoring import Head
from sabot.serving.worker.wsgi_call import call

_MOST_WAITING = 8
_WAIT_SECONDS = 10
_PIECE = 2**18
_NICENESS = 10  # so that on a shared core, light requests go first
_GROWTH_KB = 32 * 1024  # a process that has grown by more is replaced, which gives the memory back
# Each frame between the two processes is its length and its bytes. One of these ends an answer.
_LENGTH_BYTES = 4
_READY, _RETIRING = b"ready", b"retiring"


class BusyError(Exception):
    """There is no room for more heavy work, or its process has died."""


class HeavyProcess:
    """A fork of the worker that answers one request at a time. It dies with its connection to the worker."""

    def __init__(self, pid: int, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._pid, self._reader, self._writer = pid, reader, writer
        self._is_between_requests = True

    @staticmethod
    async def start(app: WSGIApplication) -> HeavyProcess:
        """Fork a process. It inherits all that the worker has already computed."""
        ours, theirs = socket.socketpair()
        with theirs:
            if not (pid := os.fork()):
                _work(app, theirs)
        try:
            return HeavyProcess(pid, *await asyncio.open_connection(sock=ours, limit=_PIECE))
        except BaseException:  # such as a cancellation, if the client has just gone
            _kill(pid)
            raise

    @property
    def is_ready(self) -> bool:
        """Whether it is alive, and has given the whole of its last answer."""
        return self._is_between_requests and not self._reader.at_eof()

    async def ask(self, environ: WSGIEnvironment, body: bytes) -> Head:
        """Send a request, and wait for the head of its answer."""
        self._is_between_requests = False
        self._writer.writelines([*_frame(msgpack.encode(environ)), *_frame(body)])
        return msgpack.decode(await self._read(), type=Head)

    async def parts(self) -> AsyncIterator[bytes]:
        """The answer's body.

        The process waits while its client does, so no whole answer is ever held here.
        """
        while part := await self._read():
            yield part
        self._is_between_requests = await self._read() == _READY

    def end(self) -> None:
        """Stop it at once, whatever it is doing."""
        self._writer.transport.abort()
        _kill(self._pid)

    async def _read(self) -> bytes:
        try:
            return await self._reader.readexactly(
                int.from_bytes(await self._reader.readexactly(_LENGTH_BYTES))
            )
        except asyncio.IncompleteReadError, OSError:
            raise BusyError from None


class HeavyWork:
    """A few processes, each started when it is first needed."""

    def __init__(self, app: WSGIApplication, processes: int) -> None:
        self._app, self._turns, self._room = app, asyncio.Semaphore(processes), _MOST_WAITING
        self._idle: list[HeavyProcess] = []

    @asynccontextmanager
    async def process(self) -> AsyncIterator[HeavyProcess]:
        """Wait in the queue for a process, and hold it until the block ends."""
        if not self._room:
            raise BusyError
        self._room -= 1
        try:
            async with asyncio.timeout(_WAIT_SECONDS):
                await self._turns.acquire()
        except TimeoutError:
            raise BusyError from None
        finally:
            self._room += 1
        try:
            self._end_unready_processes()
            process = self._idle.pop() if self._idle else await self._start()
            try:
                yield process
            finally:
                self._idle.append(process)
                self._end_unready_processes()
        finally:
            self._turns.release()

    async def _start(self) -> HeavyProcess:
        try:
            return await HeavyProcess.start(self._app)
        except OSError:  # the machine is out of memory, processes or files
            raise BusyError from None

    def _end_unready_processes(self) -> None:
        for process in [process for process in self._idle if not process.is_ready]:
            self._idle.remove(process)
            process.end()


def _work(app: WSGIApplication, connection: socket.socket) -> NoReturn:
    """Answer requests in the forked process, until the worker closes the connection."""
    try:
        gc.freeze()  # the worker's objects must never be finalised here
        gc.set_threshold(200_000)  # a large request is not to be scanned for cycles as it is loaded
        signal.set_wakeup_fd(-1)
        for meant_for_the_worker in signal.SIGINT, signal.SIGTERM, signal.SIGQUIT:
            signal.signal(meant_for_the_worker, signal.SIG_IGN)
        os.closerange(3, connection.fileno())  # or a client would not see its connection close
        os.closerange(connection.fileno() + 1, resource.getrlimit(resource.RLIMIT_NOFILE)[0])
        os.nice(_NICENESS)
        stream, most_memory = connection.makefile("rwb", _PIECE), _peak_memory() + _GROWTH_KB
        while length := stream.read(_LENGTH_BYTES):
            environ = msgpack.decode(stream.read(int.from_bytes(length)))
            head, parts = call(app, environ, stream.read(int.from_bytes(stream.read(_LENGTH_BYTES))))
            stream.writelines(_frame(msgpack.encode(head)))
            for part in parts:
                for start in range(0, len(part), _PIECE):
                    stream.writelines(_frame(part[start : start + _PIECE]))
            stream.writelines([*_frame(b""), *_frame(_READY if _peak_memory() < most_memory else _RETIRING)])
            stream.flush()
    finally:
        os._exit(0)


def _kill(pid: int) -> None:
    os.kill(pid, signal.SIGKILL)
    os.waitpid(pid, 0)


def _frame(data: bytes) -> tuple[bytes, bytes]:
    return len(data).to_bytes(_LENGTH_BYTES), data


def _peak_memory() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss

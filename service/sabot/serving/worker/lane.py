"""Fair turns on the event loop, so that a flood of one kind of request holds up no other kind."""

import asyncio
import time
from collections.abc import Callable

from sabot.serving.worker.connection import Connection
from sabot.serving.worker.time_limit import LIMIT_SECONDS

_MOST_WAITS = 200  # in a row, so that a stream of new connections cannot shut a lane


class Lane:
    """The queue for one kind of call. Calls wait in it once that kind has had its share of a loop's turn."""

    def __init__(self) -> None:
        self._queue, self._seconds_this_turn, self._connections_seen = asyncio.Lock(), 0.0, 0

    async def run[T](self, call: Callable[[], T]) -> T:
        """What the call gives, once its turn has come."""
        if self._queue.locked() or self._must_give_way():
            async with self._queue:
                await self._give_way()
        started = time.perf_counter()
        result = call()
        self._seconds_this_turn += time.perf_counter() - started
        await asyncio.sleep(0)  # a turn's calls run together, and then its writes, which is faster
        self._seconds_this_turn = 0
        return result

    def _must_give_way(self) -> bool:
        # The loop accepts only one connection a turn, so any work between turns makes new callers wait.
        return self._connections_seen != Connection.made or self._seconds_this_turn > LIMIT_SECONDS

    async def _give_way(self) -> None:
        for _ in range(_MOST_WAITS):
            if not self._must_give_way():
                return
            self._connections_seen, self._seconds_this_turn = Connection.made, 0
            await asyncio.sleep(0)
            await asyncio.sleep(0)  # only this one spans a whole turn

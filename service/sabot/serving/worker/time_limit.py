"""Stopping a call that has used more than its few milliseconds.

This is how heavy work is told from light: no list could keep up with what a request can ask for. Sabot keeps
no state, so a call can be dropped at any point and made again elsewhere.
"""

import signal
import time
from collections.abc import Callable

LIMIT_SECONDS = 0.005
_TICK_SECONDS = 0.001


class _Overrun(BaseException):
    """Raised in the middle of the call. Like KeyboardInterrupt, no `except Exception` catches it."""


class TimeLimit:
    """The alarm of one process, whose main thread makes the calls."""

    def __init__(self) -> None:
        self._is_running = self._has_overrun = False
        self._deadline, self._lately_stopped = 0.0, set[object]()
        signal.signal(signal.SIGVTALRM, self._check)

    def run[T](self, call: Callable[[], T], kind: object) -> T | None:
        """What the call gives, or None if it was stopped.

        A light call can be unlucky, as with the page faults that follow a fork. So it has a second try,
        unless the last of its `kind` was stopped too.
        """
        result = self._try(call)
        if result is None and kind not in self._lately_stopped:
            result = self._try(call)
        if result is None:
            self._lately_stopped.add(kind)
        else:
            self._lately_stopped.discard(kind)
        return result

    def _try[T](self, call: Callable[[], T]) -> T | None:
        # Processor time, so that a busy machine does not make light work look heavy.
        self._is_running, self._has_overrun, self._deadline = True, False, time.thread_time() + LIMIT_SECONDS
        try:
            try:
                signal.setitimer(signal.ITIMER_VIRTUAL, _TICK_SECONDS, _TICK_SECONDS)
                result = call()
            finally:
                self._is_running = False
        except BaseException:
            if not self._has_overrun:  # code that was stopped halfway may raise anything as it unwinds
                raise
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        return None if self._has_overrun else result

    def _check(self, *_: object) -> None:
        if self._is_running and time.thread_time() > self._deadline:
            self._has_overrun = True
            raise _Overrun

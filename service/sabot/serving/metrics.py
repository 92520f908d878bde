"""Prometheus metrics, kept in memory that the workers share. There are no files to lose or to clear away."""

import mmap
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import accumulate

import numpy as np
from prometheus_client import generate_latest
from prometheus_client.core import CounterMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.utils import floatToGoString

from sabot.api.http.problems import TITLES

OTHER = "other"  # the operation of a page, or of a request that reached none

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 2.5, 10, float("inf"))
_STATUSES = (200, 206, 304, 308, *TITLES)
# An operation's figures: its count for each status, its count in each bucket, and its seconds.
_STATUS_PLACES = {status: place for place, status in enumerate(_STATUSES)}
_FIRST_BUCKET = len(_STATUSES)
_SECONDS = _FIRST_BUCKET + len(_BUCKETS)
_WIDTH = _SECONDS + 1


class Metrics:
    """A table of figures with a `row` for each process that counts, so that none needs a lock."""

    def __init__(self, operations: Iterable[str], rows: int = 1) -> None:
        self._starts = {name: place * _WIDTH for place, name in enumerate([*operations, OTHER])}
        self._row_size = len(self._starts) * _WIDTH
        self._figures = memoryview(mmap.mmap(-1, rows * self._row_size * 8)).cast("d")
        self.rows, self.row = rows, 0

    def count(self, operation: str, status: int, seconds: float) -> None:
        """Count one answer."""
        start, figures = self.row * self._row_size + self._starts[operation], self._figures
        if status in _STATUS_PLACES:
            figures[start + _STATUS_PLACES[status]] += 1
        figures[start + _FIRST_BUCKET + bisect_left(_BUCKETS, seconds)] += 1
        figures[start + _SECONDS] += seconds

    def as_text(self) -> bytes:
        """The sums over every row, as Prometheus reads them."""
        return generate_latest(self)

    def collect(self) -> Iterator[Metric]:
        """The sums over every row, as metric families. prometheus_client calls this."""
        requests = CounterMetricFamily("sabot_requests", "Requests answered.", labels=["operation", "status"])
        times = HistogramMetricFamily("sabot_request_seconds", "Time to answer.", labels=["operation"])
        sums = np.asarray(self._figures).reshape(self.rows, -1, _WIDTH).sum(axis=0)
        for operation, figures in zip(self._starts, sums.tolist(), strict=True):
            for status, count in zip(_STATUSES, figures, strict=False):
                if count:
                    requests.add_metric([operation, str(status)], count)
            if figures[_SECONDS]:
                counts = accumulate(figures[_FIRST_BUCKET:_SECONDS])
                buckets = list(zip(map(floatToGoString, _BUCKETS), counts, strict=True))
                times.add_metric([operation], buckets, figures[_SECONDS])
        yield from (requests, times)

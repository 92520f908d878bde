"""A million mixed requests, a tenth of them bad, bring no 500 and leave memory flat."""

import re
import time
from collections import Counter

import requests

from tests.benchmarks.samples import dice
from tests.benchmarks.workloads import workloads
from tests.benchmarks.wrk import request_for, wrk
from tests.servers import megabytes, sabot

TOTAL, MOST_MINUTES = 1_000_000, 30


def mixed_requests():
    """Every operation at its smaller sizes, with play the commonest."""
    for work in (work for work in workloads() if not work.large):
        is_play = work.target and work.size != "whole shoe"
        for _ in range(1500 if is_play else 60):
            sent = work.make()
            if sent and isinstance(sent, dict) and dice.random() < 0.1:
                sent = sent | {dice.choice(list(sent)): dice.choice([None, -1, "KX", [{}], 1e99])}
            yield request_for(work.operation, sent)


def test_a_million_requests():
    mixed, sent, memory = list(mixed_requests()), 0, []
    dice.shuffle(mixed)
    with sabot(workers=2) as server:
        while len(workers := server.workers()) < 2:  # gunicorn starts them one by one
            time.sleep(0.1)
        while sent < TOTAL and len(memory) < 2 * MOST_MINUTES:
            sent += wrk(server.port, mixed, seconds=30, connections=16)["requests"]
            memory.append(round(max(map(megabytes, workers))))
        statuses = Counter()
        for status, count in re.findall(r'status="(\d+)"} (\S+)', requests.get(server.url + "/metrics").text):
            statuses[status] += int(float(count))
        print(f"{sent:,} requests: {dict(statuses)}; the larger worker's MB every 30 s: {memory}")
        assert server.workers() == workers
    assert sent >= TOTAL
    assert statuses.keys() <= {"200", "422", "503"}
    assert statuses["503"] < sent / 1000  # when more heavy requests come at once than the queue holds
    assert max(memory) < 120
    assert memory[-1] - memory[len(memory) // 2] < 5

from contextlib import suppress

from sabot.serving.worker.time_limit import TimeLimit


def test_an_endless_call_is_stopped_and_an_unlucky_one_is_tried_again():
    limit, tries = TimeLimit(), []

    def call(endless_tries):
        tries.append(1)
        while len(tries) <= endless_tries:
            with suppress(Exception):
                sum(range(1000))
        return "done"

    outcomes = []
    for endless_tries in 1, 9, 9, 0, 1:
        tries.clear()
        outcomes.append((limit.run(lambda count=endless_tries: call(count), "kind"), len(tries)))
    assert outcomes == [("done", 2), (None, 2), (None, 1), ("done", 1), ("done", 2)]

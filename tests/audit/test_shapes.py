"""One log in many shapes. `make faults` tries every combination, and these hold every pair of choices."""

import random
from itertools import combinations

import pytest

from tests.audit.shapes import EVERY_SHAPE, check


def every_pair():
    seen = set()
    for shape in random.Random(1).sample(EVERY_SHAPE, len(EVERY_SHAPE)):
        if (pairs := set(combinations(shape.items(), 2))) - seen:
            seen |= pairs
            yield shape


@pytest.mark.parametrize("shape", list(every_pair()), ids=lambda shape: ", ".join(shape.values()))
def test_each_shape_gives_the_planted_faults(shape):
    check(shape)

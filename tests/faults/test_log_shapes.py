"""One log with planted faults gives the same findings in every combination of shapes."""

from tests.audit.shapes import EVERY_SHAPE, check


def test_every_combination():
    for shape in EVERY_SHAPE:
        check(shape)
    print(f"{len(EVERY_SHAPE):,} shapes")

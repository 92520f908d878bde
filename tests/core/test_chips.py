from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sabot.core.chips import Rack
from tests.support import api


@settings(max_examples=300)
@given(st.integers(0, 2000), st.lists(st.integers(1, 120), min_size=1, max_size=6))
def test_against_a_table_of_every_amount(amount, sizes):
    fewest = {0: 0}
    for total in range(1, amount + 1):
        if ways := [fewest[total - size] + 1 for size in sizes if total - size in fewest]:
            fewest[total] = min(ways)
    payment = Rack(Decimal(size) / 4 for size in sizes).pay(Decimal(amount) / 4)
    assert sum(chip.value * chip.count for chip in payment.chips) + payment.remainder == Decimal(amount) / 4
    assert payment.remainder * 4 == amount - max(fewest)
    assert sum(chip.count for chip in payment.chips) == fewest[max(fewest)]


@pytest.mark.parametrize(
    ("amount", "denominations", "chips", "remainder"),
    [
        (
            "999999999999.99",
            "0.25 1 5 20 25 100 500 1000 5000 25000 1000000",
            999999 + 39 + 4 + 4 + 1 + 4 + 3 + 1 + 4 + 3,
            "0.24",
        ),
        ("1000000000000", "0.00000001", 10**20, "0"),
        ("1000000000000", "997 991 983", 1003009028, "0"),
        ("1000000000000", "9973 9967 9949 9941 9931", 100270732, "0"),  # odd chips need an even count
        ("0.1", "0.25", 0, "0.1"),
    ],
)
def test_the_largest_amounts(amount, denominations, chips, remainder):
    payment = api("/training/chips", amount=amount, denominations=denominations.split())
    assert (sum(chip["count"] for chip in payment["chips"]), payment["remainder"]) == (chips, remainder)


def test_a_search_that_would_not_end_is_refused_by_name():
    denominations = [f"{1000 + n * n}.{n**7 % 10**8:08}" for n in range(3, 23)]
    assert "limit" in api.refused("/training/chips", amount="999999999999", denominations=denominations)[2]

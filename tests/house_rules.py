"""Table rules of every shape: a preset, with any of its fields overridden."""

from decimal import Decimal

from hypothesis import strategies as st
from msgspec.structs import replace


def _one_of(*values):
    return st.sampled_from(values)


def _amounts(*values):
    return _one_of(*(value and Decimal(value) for value in values))


_OVERRIDES = {
    "min_stake": _amounts("1", "2"),
    "max_stake": _amounts(None, "2", "50"),
    "unit": _amounts("0.01", "0.5", "1"),
    "decks": _one_of(1, 2, 8),
    "commission": _amounts("0", "0.05", "0.5"),
    "second_staking": st.booleans(),
    "ties": _one_of("banker", "push"),
    "pontoon_pays": _amounts("1", "1.5", "2", "3"),
    "trick_pays": _amounts("1.5", "2", "5"),
    "banker_must_cover": st.booleans(),
    "bank_goes": _one_of("round", "auction"),
    "banco_order": _one_of("seats", "sides"),
    "second_cards": _one_of("same_order", "reversed"),
    "two_decks_from_seats": _one_of(None, 4),
    "banker": _one_of("rotates", "pontoon", "house"),
    "stakes_placed": _one_of("after_first_card", "before_cards"),
    "buy_min": _one_of(1, 2),
    "buy_max": _one_of(2, 3),
    "max_buys": _one_of(0, 1, 2, 3),
    "buy_after_twist": st.booleans(),
    "face_up": _one_of("none", "twisted", "all"),
    "banker_sticks_on": _one_of(12, 15, 17, 18, 21),
    "banker_twists_soft": st.booleans(),
    "bonus_on": _one_of("first_stake", "whole_stake"),
    "banker_bonus_collects": _one_of(1, 2, 3),
    "max_hands": _one_of(None, 1, 2, 4),
    "shuffle": _one_of("each_round", "after_pontoon"),
}


@st.composite
def overridden(draw, preset):
    fields = _OVERRIDES | {
        "banker_draw": _one_of("free", "fixed" if hasattr(preset, "banker") else "tableau")
    }
    changes = draw(
        st.fixed_dictionaries({}, optional={name: fields[name] for name in preset.__struct_fields__})
    )
    if "buy_min" in changes:
        changes.setdefault("buy_max", 2)
    return replace(preset, **changes)

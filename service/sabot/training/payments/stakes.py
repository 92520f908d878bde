"""Choosing stakes that keep to the limits, and that the chips can pay."""

from collections.abc import Iterable
from decimal import Decimal
from functools import cache, lru_cache

from sabot.baccarat.layout.judge import Tier
from sabot.baccarat.rules import PRESETS, Limit, Rules
from sabot.baccarat.settlement import deductions
from sabot.core.chips import DEFAULT_CHIPS, Rack
from sabot.core.messages import Message
from sabot.core.money import MAX_AMOUNT, ONE, exact, round_to
from sabot.training.drill_kind import LeftOut, Situation, Situations

_STAKES_A_CHIP = 60
_MOST_STAKES = 160


def payable_stakes(on: str, tier: Tier, rules: Rules, rack: Rack) -> list[Decimal]:
    """The lowest stakes within the limits that the chips can make, and whose win they can pay."""
    odds, stakes = rules.pays[on][str(tier)], []
    for stake in _stakes_within(rules.limits.get(on, Limit()), tuple(rack.values)):
        if (amount := _chips_moved(on, stake * odds, rules)) <= MAX_AMOUNT and rack.can_pay(amount):
            stakes.append(stake)
        if len(stakes) == _MOST_STAKES:
            break
    return stakes


@lru_cache(maxsize=32)  # most of a layout's bets have the same limits
@exact
def _stakes_within(limit: Limit, values: tuple[Decimal, ...]) -> list[Decimal]:
    """The first multiples of each chip that keep to the limit, in rising order. `values` runs downwards."""
    most = MAX_AMOUNT if limit.max is None else limit.max
    least = limit.min or min(ONE, most)
    chips = [value for value in values if ONE <= value <= most] or [*values, round_to(ONE, values[-1], "up")]
    stakes = {round_to(least, chip, "up") + chip * more for chip in chips for more in range(_STAKES_A_CHIP)}
    return sorted(stake for stake in stakes if 0 < stake <= most)


def cached_for_presets(situations: Situations) -> Situations:
    """List the situations once for each preset with the default chips, as finding their stakes is slow."""
    of_preset = cache(lambda name: list(situations(PRESETS[name], Rack(DEFAULT_CHIPS))))

    def listed(rules: Rules, rack: Rack) -> Iterable[Situation | LeftOut]:
        name = next((name for name, preset in PRESETS.items() if rules is preset), None)
        return of_preset(name) if name and {*rack.values} == {*DEFAULT_CHIPS} else situations(rules, rack)

    return listed


def _chips_moved(on: str, win: Decimal, rules: Rules) -> Decimal:
    """What the dealer pays on a win, after commission and rounding, or takes if the win is negative."""
    if win <= 0:
        return -win
    commission, owed, breakage = deductions(on, win, rules)
    return win - commission + owed - breakage


def left_out(on: str, rules: Rules) -> LeftOut:
    """The warning for a bet that has a tier with no payable stake."""
    words = Message("bet_left_out", on=rules.spots[on].title)
    if not rules.offer:
        words += Message("name_an_offer")
    return LeftOut("no_payable_stake", words, on)

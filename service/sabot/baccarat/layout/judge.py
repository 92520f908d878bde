"""From a bet's tiers to the tier that any coup reaches."""

from collections.abc import Sequence

import numpy as np

from sabot.baccarat.coup import Coup
from sabot.baccarat.layout.language import Pattern, Reads
from sabot.baccarat.layout.matching import Classes, OpeningClasses, ending_classes, flags, matching
from sabot.core.errors import invalid
from sabot.core.messages import Message

Tier = str | None  # None loses
Conditions = tuple[tuple[str, tuple[Pattern, ...]], ...]  # each tier's name and patterns, without its odds


class Judge:
    """A table of the tier that each class of coups reaches. Settlement, odds and simulation all read it."""

    def __init__(self, conditions: Conditions, openings: OpeningClasses | None = None) -> None:
        """Bets that share their `openings` can be counted together."""
        patterns = [pattern for _, when in conditions for pattern in when]
        self.reads = reads(patterns)
        self.classes: Classes = (
            ending_classes() if self.reads == "play" else openings or OpeningClasses(patterns)
        )
        self.tiers: list[Tier] = [None, *(name for name, _ in conditions)]
        self.table = np.zeros(self.classes.count, np.uint8)  # by class, a place in `tiers`
        decided = 0
        for place, (name, when) in enumerate(conditions):
            matched = 0
            for pattern in when:
                matched |= matching(pattern, self.classes)
            if not matched & ~decided:
                if matched:
                    raise invalid(Message("tier_is_covered", tier=name), f"/tiers/{place}/when")
                raise invalid(Message("tier_never_fits", tier=name), f"/tiers/{place}/when")
            self.table[flags(matched & ~decided, self.classes.count)] = place + 1
            decided |= matched
        self._places = self.table.data

    def __call__(self, coup: Coup) -> Tier:
        return self.tier_of(self.classes.number(coup))

    def tier_of(self, number: int) -> Tier:
        """The tier that the coups of one class reach."""
        return self.tiers[self._places[number]]


def reads(patterns: Sequence[Pattern]) -> Reads:
    """What the patterns look at.

    Exact odds can be had for the play or for the first cards, and not for both.
    """
    fields = {looked_at: name for pattern in patterns for name, looked_at in pattern.readings()}
    first_cards: Reads = "suits" if "suits" in fields else "ranks"
    if first_cards not in fields:
        return "play"
    if "play" in fields:
        raise invalid(Message("bet_mixes", first_cards=fields[first_cards], play=fields["play"]), "/tiers")
    return first_cards

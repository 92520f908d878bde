"""A house's punto banco rules, and the presets."""

from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from msgspec import Meta, Struct

from sabot.baccarat.hand import TABLE_WORDS
from sabot.baccarat.layout.bets import (
    BET_NAMES,
    CATALOGUE,
    SPOTS,
    Paytable,
    Spot,
    bet_names,
    check_name,
    own_spot,
)
from sabot.baccarat.layout.language import Definition, Odds
from sabot.core.cards import MAX_CARDS
from sabot.core.descriptions import doc, rule
from sabot.core.errors import RuleError, invalid
from sabot.core.house_rules import HouseRules
from sabot.core.messages import Message
from sabot.core.money import ONE, SMALLEST_AMOUNT, ZERO, RoundingMode
from sabot.core.names import Names, plain_name

# A coup can start one card before the cut card and take five behind it, and the last coup needs six more.
MIN_CUT_CARD = 11
COMMISSION_BOUNDS = {"least": ZERO, "most": ONE - SMALLEST_AMOUNT, "hint": Message("commission_is_fraction")}

MAX_OWN_BETS = 50
MAX_BURN = 40  # which leaves even one deck a coup and a cut card

_OddsByTier = Annotated[dict[str, Odds], Meta(extra={"or_one_for_all": True})]


class Rounding(Struct, frozen=True):
    """How a house rounds commission. It is never rounded above the win."""

    unit: Annotated[Decimal, doc("Commission is a multiple of this.")]
    mode: Annotated[RoundingMode, doc("The direction of rounding; `nearest` rounds a half up.")]


class Limit(Struct, frozen=True, omit_defaults=True):
    """Bounds on the sum of one seat's bets on one spot."""

    min: Annotated[
        Decimal | None, doc("The least that a seat may stake there."), Meta(extra={"least": ZERO})
    ] = None
    max: Annotated[
        Decimal | None, doc("The most that a seat may stake there."), Meta(extra={"least": ZERO})
    ] = None

    def __post_init__(self) -> None:
        if self.min is not None and self.max is not None and self.min > self.max:
            raise invalid(Message("least_above_most", most=self.max), "/min")


class Remedies(Struct, frozen=True):
    """What a house does when a coup goes wrong."""

    misdeal: Annotated[
        Literal["rebuild", "void"],
        rule("Whether a misdealt coup is put right with the same cards, or is void."),
    ] = "rebuild"
    seen_card: Annotated[
        Literal["discard", "burn_by_value", "carry"],
        rule("What becomes of a card that was drawn in error and shown. An unseen one is always carried."),
    ] = "discard"
    face_up: Annotated[
        Literal["discard", "burn_by_value", "play"], rule("What becomes of a card found face up in the shoe.")
    ] = "discard"


class Rules(HouseRules, frozen=True, dict=True):
    """A house's punto banco rules."""

    commission: Annotated[
        Decimal, rule("The house's fraction of a Banker bet's win.", **COMMISSION_BOUNDS)
    ] = Decimal("0.05")
    commission_method: Annotated[
        Literal["deducted", "marked"], rule("Whether commission is taken from the win, or marked for later.")
    ] = "deducted"
    commission_rounding: Annotated[Rounding | None, rule("How commission is rounded; null for exact.")] = None
    payout_unit: Annotated[Decimal | None, rule("Each payout is a multiple of this; null for exact.")] = None
    payout_rounding: Annotated[
        Literal["down", "up"], rule("Which way a payout is rounded to `payout_unit`.")
    ] = "down"
    bets: Annotated[
        dict[str, Definition],
        rule("The house's own bets, by name. One may replace a built-in bet.", most=MAX_OWN_BETS),
    ] = {}
    offer: Annotated[
        tuple[str, ...] | None,
        rule("The bets on the layout; null for all.", least=1, most=len(SPOTS) + MAX_OWN_BETS),
    ] = None
    pays: Annotated[
        dict[str, _OddsByTier],
        rule("The amount won on 1, by bet and then by tier. 0 is a push."),
    ] = {}
    limits: Annotated[dict[str, Limit], rule("The least and the most that may be staked, by bet.")] = {}
    over_max: Annotated[
        Literal["refuse", "cap"], rule("Whether a bet over its maximum is refused, or plays for the maximum.")
    ] = "refuse"
    differential: Annotated[
        Decimal | None, rule("The most by which all Player bets and all Banker bets may differ.", least=ZERO)
    ] = None
    side_bets_need_main: Annotated[bool, rule("Whether a seat needs a main bet to make a side bet.")] = False
    both_sides: Annotated[bool, rule("Whether one seat may back both Player and Banker.")] = True
    burn: Annotated[bool, rule("Whether a shoe's first card is shown and that many more are burnt.")] = True
    burn_count: Annotated[
        int | None, rule("Burn this many cards unseen, in place of showing one.", least=0, most=MAX_BURN)
    ] = None
    cut_card: Annotated[
        int, rule("How many cards lie behind the cut card.", least=MIN_CUT_CARD, most=MAX_CARDS)
    ] = 14
    seat_order: Annotated[
        Literal["ascending", "descending"], rule("The order of the seats in which bets are taken and paid.")
    ] = "ascending"
    remedies: Annotated[Remedies, rule("What the house does when a coup goes wrong.")] = Remedies()

    def __post_init__(self) -> None:
        if self.burn_count and not self.burn:
            raise invalid(Message("burn_count_without_burn"), "/burn_count")

    @cached_property
    def spots(self) -> dict[str, Spot]:
        """Every bet that these rules know, whether or not it is offered."""
        spots = dict(SPOTS)
        for name, definition in self.bets.items():
            spots[name] = own_spot(name, definition)
        return spots

    @cached_property
    def offered(self) -> dict[str, Spot]:
        """The bets on the layout."""
        return {name: self.spots[name] for name in self.offer} if self.offer else self.spots

    @cached_property
    def names(self) -> Names[str]:
        """Reads the name of any of `spots`."""
        return bet_names(self.bets) if self.bets else BET_NAMES

    @cached_property
    def restricts_bets(self) -> bool:
        """Whether any known bet could be refused."""
        needs_more = self.side_bets_need_main or not self.both_sides or self.differential is not None
        return bool(self.offer or self.limits or needs_more)

    def changed(self, **changes: Any) -> Self:
        """`bets` adds to the layout, `pays` changes only the odds that it names, and bets go by any name."""
        rules, name = self, "bets"
        try:
            if name in changes:
                rules = self._with_bets(changes.pop(name))
            readers: dict[str, Callable[[Any], object]] = {
                "pays": rules._paying,
                "limits": rules.names.read_keys,
                "offer": rules._offering,
            }
            for name, read in readers.items():
                if changes.get(name) is not None:
                    changes[name] = read(changes[name])
        except RuleError as error:
            raise error.within(name) from None
        return HouseRules.changed(rules, **changes)

    def _with_bets(self, sent: Mapping[str, Definition]) -> Self:
        bets, pays, seen = dict(self.bets), dict(self.pays), set()
        for spelling, definition in sent.items():
            try:
                # A built-in's name, in any spelling, replaces it. Any other name is kept as it was sent.
                plain = check_name(spelling)
                if plain in TABLE_WORDS:
                    raise invalid(Message("names_a_main_bet", sent=spelling, name=TABLE_WORDS[plain]))
                if plain in seen:
                    raise invalid(Message("sent_twice"))
                seen.add(plain)
                name = plain if plain in SPOTS else spelling
                bets[name], pays[name] = definition, own_spot(name, definition).pays
            except RuleError as error:
                raise error.within(spelling) from None
        return HouseRules.changed(self, bets=bets, pays=pays)

    def _offering(self, sent: Sequence[str]) -> tuple[str, ...]:
        names = []
        for place, spelling in enumerate(sent):
            try:
                names.append(self.names.read(spelling))
            except RuleError as error:
                raise error.within(place) from None
        return tuple(dict.fromkeys(names))

    def _paying(self, changes: Mapping[str, Decimal | Paytable]) -> dict[str, Paytable]:
        pays = dict(self.pays)
        for spelling, (bet, odds) in zip(changes, self.names.read_keys(changes).items(), strict=True):
            if isinstance(odds, Decimal):
                odds = {tier: odds for tier, present in pays[bet].items() if present > 0}
            tiers = Names(pays[bet], {plain_name(tier): tier for tier in pays[bet]}, TABLE_WORDS)
            try:
                pays[bet] = pays[bet] | tiers.read_keys(odds)
            except RuleError as error:
                raise error.within(spelling) from None
        return pays


STANDARD = Rules(pays={name: spot.pays for name, spot in SPOTS.items()})
PRESETS = {
    "standard": STANDARD,
    "ez": STANDARD.changed(commission=ZERO, pays={"banker": {"three_card_7": ZERO}}),
    "no_commission": STANDARD.changed(commission=ZERO, pays={"banker": {"six": Decimal("0.5")}}),
    "two_to_one": STANDARD.changed(commission=ZERO, bets=CATALOGUE.two_to_one),
}

"""A house's punto banco rules, and the presets."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Annotated, Any, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import asdict

from sabot.baccarat.hand import TABLE_WORDS
from sabot.baccarat.layout.bets import ALIASES, BET_NAMES, MAIN_BETS, SPOTS, Paytable
from sabot.baccarat.tableau import TABLEAU, Tableau
from sabot.core.cards import MAX_CARDS
from sabot.core.descriptions import doc, rule
from sabot.core.errors import RuleError, invalid
from sabot.core.house_rules import HouseRules
from sabot.core.messages import Message
from sabot.core.money import ONE, SMALLEST_AMOUNT, ZERO, RoundingMode
from sabot.core.names import Names

# A coup can start one card before the cut card and take five behind it, and the last coup needs six more.
MIN_CUT_CARD = 11
COMMISSION_BOUNDS = {"least": ZERO, "most": ONE - SMALLEST_AMOUNT, "hint": Message("commission_is_fraction")}

_Odds = Annotated[Decimal, Meta(extra={"least": ZERO, "most": Decimal(1_000_000)})]
_OddsByTier = Annotated[dict[str, _Odds], Meta(extra={"or_one_for_all": True})]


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


class Rules(HouseRules, frozen=True):
    """A house's punto banco rules."""

    commission: Annotated[
        Decimal, rule("The house's fraction of a Banker bet's win.", **COMMISSION_BOUNDS)
    ] = Decimal("0.05")
    commission_method: Annotated[
        Literal["deducted", "marked"], rule("Whether commission is taken from the win, or marked for later.")
    ] = "deducted"
    commission_rounding: Annotated[Rounding | None, rule("How commission is rounded; null for exact.")] = None
    payout_unit: Annotated[Decimal | None, rule("Each payout is rounded down to this; null for exact.")] = (
        None
    )
    pays: Annotated[
        dict[str, _OddsByTier],
        rule(
            "The amount won on 1, by bet and tier; 0 is a push. One figure for a bet sets its winning tiers."
        ),
    ] = {}
    limits: Annotated[dict[str, Limit], rule("The least and the most that may be staked, by bet.")] = {}
    burn: Annotated[bool, rule("Whether a shoe's first card is shown and that many more are burnt.")] = True
    cut_card: Annotated[
        int, rule("How many cards lie behind the cut card.", least=MIN_CUT_CARD, most=MAX_CARDS)
    ] = 14

    def changed(self, **changes: Any) -> Self:
        """`pays` changes only the odds that it names, and bets go by any of their names."""
        for name, read in ("pays", self._paying), ("limits", BET_NAMES.read_keys):
            try:
                changes |= {name: read(changes[name])} if name in changes else {}
            except RuleError as error:
                raise error.within(name) from None
        return super().changed(**changes)

    def _paying(self, changes: Mapping[str, Decimal | Paytable]) -> dict[str, Paytable]:
        pays = dict(self.pays)
        for spelling, (bet, odds) in zip(changes, BET_NAMES.read_keys(changes).items(), strict=True):
            if isinstance(odds, Decimal):
                odds = {tier: odds for tier, present in pays[bet].items() if present}
            try:
                pays[bet] = pays[bet] | Names(pays[bet], synonyms=TABLE_WORDS).read_keys(odds)
            except RuleError as error:
                raise error.within(spelling) from None
        return pays


STANDARD = Rules(pays={name: spot.pays for name, spot in SPOTS.items()})
PRESETS = {
    "standard": STANDARD,
    "ez": STANDARD.changed(commission=ZERO, pays={"banker": {"three_card_7": ZERO}}),
    "no_commission": STANDARD.changed(commission=ZERO, pays={"banker": {"six": Decimal("0.5")}}),
}


class BetHelp(Struct, frozen=True):
    """One bet, for a help screen. Its odds are in the rules' `pays`."""

    name: Annotated[str, doc("The name that a bet's `on` gives.")]
    title: Annotated[Message, doc("The name to show to people.")]
    wins_when: Annotated[Message, doc("The end of the sentence 'It wins when…'.")]
    main: Annotated[bool, doc("Whether this is a main bet, and not a side bet.")]
    needs_suits: Annotated[bool, doc("Whether this bet refuses cards that have no suit.")]
    aliases: Annotated[list[str], doc("Other names that a bet's `on` may give.")]


class Preset(Rules, frozen=True, kw_only=True):
    """A preset's rules, with all that a help screen needs."""

    name: Annotated[str, doc("The name that a request's `rules` gives to choose this preset.")]
    bets: Annotated[list[BetHelp], doc("Every bet on the layout.")]
    tableau: Annotated[Tableau, doc("The third-card rules.")]


def describe(preset: str) -> Preset:
    """A preset, with help for each of its bets."""
    bets = [
        BetHelp(
            name,
            Message(f"bet.{name}"),
            Message(f"wins_when.{name}"),
            main=name in MAIN_BETS,
            needs_suits=spot.reads == "suits",
            aliases=[alias for alias, meant in ALIASES.items() if meant == name],
        )
        for name, spot in SPOTS.items()
    ]
    return Preset(**asdict(PRESETS[preset]), name=preset, bets=bets, tableau=TABLEAU)

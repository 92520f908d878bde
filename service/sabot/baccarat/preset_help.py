"""A preset, with all that a help screen needs."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import asdict, replace

from sabot.baccarat.layout.bets import CATALOGUE, MAIN_BETS
from sabot.baccarat.layout.language import PayTier
from sabot.baccarat.layout.wording import reached_when
from sabot.baccarat.rules import PRESETS, Rules
from sabot.baccarat.settlement import tier_verdict
from sabot.baccarat.tableau import TABLEAU, Tableau
from sabot.core.descriptions import doc
from sabot.core.messages import Message


class BetHelp(Struct, frozen=True):
    """One bet: its definition, and words for a help screen."""

    name: Annotated[str, doc("The name that a bet's `on` gives.")]
    title: Annotated[Message, doc("The name to show to people.")]
    wins_when: Annotated[Message, doc("The end of the sentence 'It wins when…'.")]
    paytable: Annotated[Message, doc("When the bet wins and what each tier pays, in whole sentences.")]
    main: Annotated[bool, doc("Whether this is a main bet, and not a side bet.")]
    needs_suits: Annotated[bool, doc("Whether this bet refuses cards that have no suit.")]
    aliases: Annotated[list[str], doc("Other names that a bet's `on` may give.")]
    tiers: Annotated[tuple[PayTier, ...], doc("The paytable, in the form that a house's own bet takes.")]


class Preset(Rules, frozen=True, kw_only=True):
    """A preset's rules, with all that a help screen needs. It can be sent back as `rules`."""

    name: Annotated[str, doc("The name that a request's `rules` gives to choose this preset.")]
    summary: Annotated[Message, doc("How Player and Banker bets are paid, in whole sentences.")]
    bets: Annotated[list[BetHelp], doc("Every bet on the layout.")]  # type: ignore[assignment]
    tableau: Annotated[Tableau, doc("The third-card rules.")]


def paytable_in_words(on: str, rules: Rules) -> Iterator[Message]:
    """When a bet wins, and what each of its tiers pays."""
    spot, pays = rules.spots[on], rules.pays[on]
    if spot.is_built_in:
        yield Message("bet_wins_when", on=spot.title, condition=Message(f"wins_when.{on}"))
    # A tier that pays the usual odds needs no sentence of its own.
    usual = pays.get("win") if spot.is_built_in else None
    tiers = sorted(spot.definition.tiers, key=lambda tier: spot.is_built_in and tier.name != "win")
    for tier in tiers:
        odds = pays[tier.name]
        if tier.name == "win" or odds != usual:
            yield tier_verdict(spot.title, spot.tier_words[tier.name], odds, tier.name == "win")[1]
        if not spot.is_built_in:
            yield reached_when(tier)


def commission_in_words(rules: Rules) -> Iterator[Message]:
    """The commission's rate, and how it is taken and rounded."""
    if not rules.commission:
        yield Message("no_commission")
        return
    yield Message(f"commission_is.{rules.commission_method}", rate=rules.commission)
    if rounding := rules.commission_rounding:
        yield Message(f"commission_rounded.{rounding.mode}", unit=rounding.unit)


def _describe(preset: str, rules: Rules) -> Preset:
    bets = [
        BetHelp(
            name,
            spot.title,
            Message(f"wins_when.{name}"),
            Message.joined(paytable_in_words(name, rules)),
            main=name in MAIN_BETS,
            needs_suits=spot.judge.reads == "suits",
            aliases=[alias for alias, meant in CATALOGUE.aliases.items() if meant == name],
            tiers=tuple(replace(tier, pays=rules.pays[name][tier.name]) for tier in spot.definition.tiers),
        )
        for name, spot in rules.offered.items()
    ]
    fields = asdict(rules)
    fields["bets"] = bets
    summary = Message.joined(
        [
            *paytable_in_words("player", rules),
            *paytable_in_words("banker", rules),
            *commission_in_words(rules),
        ]
    )
    return Preset(**fields, name=preset, summary=summary, tableau=TABLEAU)


DESCRIBED = {name: _describe(name, rules) for name, rules in PRESETS.items()}

"""A preset, with all that a help screen needs."""

from typing import Annotated

from msgspec import Struct
from msgspec.structs import asdict, replace

from sabot.baccarat.layout.bets import CATALOGUE, MAIN_BETS
from sabot.baccarat.layout.language import PayTier
from sabot.baccarat.rules import PRESETS, Rules
from sabot.baccarat.tableau import TABLEAU, Tableau
from sabot.core.descriptions import doc
from sabot.core.messages import Message


class BetHelp(Struct, frozen=True):
    """One bet: its definition, and words for a help screen."""

    name: Annotated[str, doc("The name that a bet's `on` gives.")]
    title: Annotated[Message, doc("The name to show to people.")]
    wins_when: Annotated[Message, doc("The end of the sentence 'It wins when…'.")]
    main: Annotated[bool, doc("Whether this is a main bet, and not a side bet.")]
    needs_suits: Annotated[bool, doc("Whether this bet refuses cards that have no suit.")]
    aliases: Annotated[list[str], doc("Other names that a bet's `on` may give.")]
    tiers: Annotated[tuple[PayTier, ...], doc("The paytable, in the form that a house's own bet takes.")]


class Preset(Rules, frozen=True, kw_only=True):
    """A preset's rules, with all that a help screen needs. It can be sent back as `rules`."""

    name: Annotated[str, doc("The name that a request's `rules` gives to choose this preset.")]
    bets: Annotated[list[BetHelp], doc("Every bet on the layout.")]  # type: ignore[assignment]
    tableau: Annotated[Tableau, doc("The third-card rules.")]


def _describe(preset: str, rules: Rules) -> Preset:
    bets = [
        BetHelp(
            name,
            spot.title,
            Message(f"wins_when.{name}"),
            main=name in MAIN_BETS,
            needs_suits=spot.judge.reads == "suits",
            aliases=[alias for alias, meant in CATALOGUE.aliases.items() if meant == name],
            tiers=tuple(replace(tier, pays=rules.pays[name][tier.name]) for tier in spot.definition.tiers),
        )
        for name, spot in rules.offered.items()
    ]
    fields = asdict(rules)
    fields["bets"] = bets
    return Preset(**fields, name=preset, tableau=TABLEAU)


DESCRIBED = {name: _describe(name, rules) for name, rules in PRESETS.items()}

"""The language in which every bet is written, a house's own and the built-in ones alike."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import asdict

from sabot.core.descriptions import bounds, doc

MAX_TIERS = MAX_PATTERNS = 20
ODDS_DECIMALS = 16

Odds = Annotated[Decimal, bounds(least=Decimal(-1), most=Decimal(1_000_000), decimals=ODDS_DECIMALS)]
Rank = Literal["A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K"]
Suit = Literal["S", "H", "D", "C"]
# What a bet looks at: the play of the coup, or the first four cards by rank or by suit too.
Reads = Literal["play", "ranks", "suits"]

_Digits = tuple[Annotated[int, bounds(least=0, most=9)], ...] | None
_ROLES = ("player", "banker", "either", "both", "winning", "losing")
_READS: dict[str, Reads] = {
    **dict.fromkeys(("twins", "pair", "ranks"), "ranks"),
    **dict.fromkeys(("suited", "same_colour", "suits"), "suits"),
}


def _any_of(description: str, most: int = 13) -> Meta:
    return Meta(description=description, extra={"least": 1, "most": most, "or_one": True})


class _Conditions(Struct, frozen=True, omit_defaults=True):
    def stated(self) -> list[tuple[str, Any]]:
        """Each field that is set, with its value."""
        return [field for field in asdict(self).items() if field[1] is not None]


class HandPattern(_Conditions, frozen=True):
    """What a hand must be. Every field must hold."""

    total: Annotated[_Digits, _any_of("Its final total is one of these.")] = None
    first_total: Annotated[_Digits, _any_of("Its two-card total is one of these.")] = None
    cards: Annotated[
        tuple[Annotated[int, bounds(least=2, most=3)], ...] | None, _any_of("It has this many cards.")
    ] = None
    natural: Annotated[bool | None, doc("Whether it is a natural.")] = None
    third: Annotated[_Digits, _any_of("It drew a card of one of these values.")] = None
    pair: Annotated[bool | None, doc("Whether its first two cards share a rank.")] = None
    suited: Annotated[bool | None, doc("Whether its first two cards share a suit.")] = None
    same_colour: Annotated[bool | None, doc("Whether its first two cards share a colour.")] = None
    ranks: Annotated[tuple[Rank, ...] | None, _any_of("Both of its first cards have ranks among these.")] = (
        None
    )
    suits: Annotated[tuple[Suit, ...] | None, _any_of("Both of its first cards have suits among these.")] = (
        None
    )


class Pattern(_Conditions, frozen=True):
    """What a coup must be. Every field must hold."""

    winner: Annotated[
        tuple[Literal["player", "banker", "tie"], ...] | None, _any_of("The result is one of these.")
    ] = None
    margin: Annotated[_Digits, _any_of("The totals differ by one of these.")] = None
    cards: Annotated[
        tuple[Annotated[int, bounds(least=4, most=6)], ...] | None, _any_of("The coup took this many cards.")
    ] = None
    player: Annotated[HandPattern | None, doc("Player's hand fits this.")] = None
    banker: Annotated[HandPattern | None, doc("Banker's hand fits this.")] = None
    either: Annotated[HandPattern | None, doc("At least one hand fits this.")] = None
    both: Annotated[HandPattern | None, doc("Both hands fit this.")] = None
    winning: Annotated[HandPattern | None, doc("The winning hand fits this. A tie has none.")] = None
    losing: Annotated[HandPattern | None, doc("The losing hand fits this. A tie has none.")] = None
    twins: Annotated[bool | None, doc("Whether the first four cards share one rank.")] = None

    def readings(self) -> Iterator[tuple[str, Reads]]:
        """Each field that looks at the coup, as in `player.pair`, and what it looks at."""
        for name, value in self.stated():
            if name not in _ROLES or name in ("winning", "losing"):
                yield name, _READS.get(name, "play")
            if name in _ROLES:
                yield from ((f"{name}.{part}", _READS.get(part, "play")) for part, _ in value.stated())


class PayTier(Struct, frozen=True):
    """One line of a bet's paytable."""

    name: Annotated[str, doc("The tier's name, which `pays` and a settled bet's reason use.")]
    pays: Annotated[Odds, doc("The amount won on 1. 0 is a push, and -0.5 loses half the stake.")]
    when: Annotated[tuple[Pattern, ...], _any_of("One of these patterns must match.", MAX_PATTERNS)]


class Definition(Struct, frozen=True, cache_hash=True):
    """A bet. The first tier that matches decides, and with none the bet loses."""

    tiers: Annotated[tuple[PayTier, ...], doc("The paytable, in order."), bounds(least=1, most=MAX_TIERS)]
    title: Annotated[str | None, doc("The name to show to people.")] = None

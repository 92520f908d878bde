"""Punto banco's `rules`, which may define bets, or be a preset as `GET /rules` gave it."""

import pickle
from functools import lru_cache
from typing import Any

from msgspec import json

from sabot.api.schemas.reading.containers import Bulk, Either, Items, Named
from sabot.api.schemas.reading.fields import Choice, Text, Value, unlisted
from sabot.api.schemas.reading.house_rules import new_rules_field, part_schema
from sabot.baccarat.layout.bets import LONGEST_NAME, SPOTS
from sabot.baccarat.layout.language import Definition
from sabot.baccarat.preset_help import DESCRIBED
from sabot.baccarat.rules import MAX_OWN_BETS, PRESETS, Rules
from sabot.baccarat.tableau import TABLEAU
from sabot.core.errors import RuleError, invalid, pointer_to
from sabot.core.messages import Message
from sabot.locales.catalogue import LANGUAGES, catalogue

_LONGEST_KEPT = 2**14  # bytes of definitions


class _OwnBets(Named):
    """A house sends the same definitions with every coup, so the last few are read only once."""

    def __init__(self) -> None:
        super().__init__(Bulk(part_schema(Definition)), most=MAX_OWN_BETS)
        self._read = lru_cache(maxsize=32)(self._read_pickled)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        try:
            key = pickle.dumps(value)  # unlike JSON, it remembers a repeated key
        except RecursionError:
            key = b""
        return self._read(key) if 0 < len(key) <= _LONGEST_KEPT else super()._deserialize(value, attr, data)

    def _read_pickled(self, key: bytes) -> Any:
        return super()._deserialize(pickle.loads(key), None, None)


class ListedBetInput(part_schema(Definition)):  # type: ignore[misc]
    """A bet as a fetched preset lists it."""

    ignored_fields = frozenset({"wins_when", "paytable", "main", "needs_suits", "aliases"})
    makes = staticmethod(lambda name, **definition: (name, Definition(**definition)))

    name = Text("The bet's name.", most=LONGEST_NAME, required=True)


def _rules(
    base: Rules, name: str | None = None, tableau: object = None, summary: object = None, **changes: Any
) -> Rules:
    base = PRESETS[name] if name else base
    if not isinstance(listed := changes.get("bets"), list):
        return base.changed(**changes)
    # A fetched preset gives all odds twice, in `pays` and in the tiers. Whichever was edited counts.
    fetched = DESCRIBED[next(key for key, preset in PRESETS.items() if preset is base)]
    as_fetched = {
        bet.name: [Definition(bet.tiers, catalogue(language).render(bet.title)) for language in LANGUAGES]
        for bet in fetched.bets
    }
    if len(dict(listed)) < len(listed):
        raise invalid(Message("sent_twice"), "/bets")
    bets = {bet: definition for bet, definition in listed if definition not in as_fetched.get(bet, [])}
    if len(bets) > MAX_OWN_BETS:
        raise invalid(Message("too_many", most=MAX_OWN_BETS), "/bets")
    pays = {bet: _edited(odds, base.pays.get(bet, {})) for bet, odds in changes.get("pays", {}).items()}
    if name and not changes.get("offer") and as_fetched.keys() - dict(listed).keys():
        changes["offer"] = tuple(dict(listed))  # a bet that was taken off the list is off the layout
    try:
        return base.changed(
            **changes | {"bets": bets, "pays": {bet: odds for bet, odds in pays.items() if odds != {}}}
        )
    except RuleError as error:
        for place, (bet, _) in enumerate(listed):
            if (error.pointer + "/").startswith(by_name := pointer_to("bets", bet) + "/"):
                raise invalid(error.detail, f"/bets/{place}{error.pointer[len(by_name) - 1 :]}") from None
        raise


def _edited(odds: Any, fetched: dict[str, Any]) -> Any:
    return (
        {tier: one for tier, one in odds.items() if one != fetched.get(tier)}
        if isinstance(odds, dict)
        else odds
    )


class _FetchedTableau(Value[None]):
    """The tableau that a fetched preset shows. It cannot be changed."""

    def read(self, value: Any) -> None:
        if value != json.decode(json.encode(TABLEAU)):
            raise invalid(Message("tableau_is_fixed"))


RULES = new_rules_field(
    PRESETS,
    _rules,
    bets=Either(
        _OwnBets(),
        Items(Bulk(ListedBetInput), "", len(SPOTS) + MAX_OWN_BETS),
        "The list that a fetched preset has is read too.",
        "The house's own bets, by name. One may replace a built-in bet.",
    ),
    # The rest of a fetched preset.
    name=unlisted(Choice(PRESETS)),
    summary=unlisted(Text(most=2000)),
    tableau=unlisted(_FetchedTableau()),
)

"""Computing the presets' tables before the workers fork.

A worker hands any long call to a heavy process, so it would never fill these caches for itself.
"""

from itertools import product

from flask import Flask

from sabot.api.http.body import encode
from sabot.baccarat.analysis.simulation import simulate
from sabot.baccarat.hand import CARD_WORTH
from sabot.baccarat.rules import STANDARD
from sabot.baccarat.steps import steps
from sabot.banking.rules import CHEMIN_PRESETS
from sabot.banking.strategy import chart as chemin_chart
from sabot.banking.strategy.advice import advise_on_staking
from sabot.banking.table.default import gain_by_drawing
from sabot.core.cards import DECK
from sabot.core.chips import DEFAULT_CHIPS, Rack
from sabot.core.money import ZERO
from sabot.core.shoe.state import DEFAULT_DECKS
from sabot.core.table.words import Action
from sabot.locales.catalogue import LANGUAGES
from sabot.pontoon.rules import MAX_SEATS, PRESETS
from sabot.pontoon.strategy.chart import strategy, totals_to_stick_on
from sabot.training.kinds import KINDS


def warm_up(app: Flask) -> None:
    """Fill the caches that ordinary requests use."""
    for language in LANGUAGES:
        app.test_client().get("/healthz", headers={"Accept-Language": language})
    # The commonest sentences, or each new heavy process would word them again.
    for hand in product(DECK, repeat=2):
        encode((steps(hand, hand), steps((CARD_WORTH[0], CARD_WORTH[6]), hand)))
    simulate(1, DEFAULT_DECKS, "", STANDARD)
    for banking_rules in CHEMIN_PRESETS.values():
        advise_on_staking([Action("decline")], banking_rules)
    chemin_chart.strategy(DEFAULT_DECKS, ZERO, "total")
    for pontoon_rules in PRESETS.values():
        strategy(pontoon_rules)
        for decks in {pontoon_rules.decks, pontoon_rules.decks_for(MAX_SEATS), DEFAULT_DECKS}:
            totals_to_stick_on(pontoon_rules.changed(decks=decks))
    for banker, third in product(range(8), (None, *range(10))):
        gain_by_drawing(banker, third)
    for kind in KINDS.values():
        list(kind.situations(kind.default_rules, Rack(DEFAULT_CHIPS)))

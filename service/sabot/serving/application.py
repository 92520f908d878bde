"""The application as it is served: under its settings, with its log and metrics."""

from flask import Flask

from sabot.api.app import create_app
from sabot.api.routes.status import METRICS
from sabot.baccarat.analysis.odds import odds
from sabot.baccarat.rules import STANDARD
from sabot.core.shoe.state import DEFAULT_DECKS, full_shoe
from sabot.locales.catalogue import catalogue
from sabot.pontoon.rules import HOME
from sabot.pontoon.strategy.chart import strategy
from sabot.serving.monitoring import Monitor
from sabot.serving.settings import Settings


def application(settings: Settings) -> Flask:
    """The Flask application, ready for its first request."""
    app = create_app(settings.keys, settings.api_keys, settings.cors_origins, settings.heavy_requests)
    monitor = Monitor(app.wsgi_app, settings.log_requests)
    app.wsgi_app = monitor  # type: ignore[method-assign]
    app.extensions[METRICS] = monitor.metrics
    # Built once, before the workers fork, and not by every thread that meets the first burst of requests.
    odds(full_shoe(DEFAULT_DECKS), STANDARD)
    strategy(HOME)
    catalogue()
    return app

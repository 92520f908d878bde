"""The application under its settings, with its log and metrics."""

from flask import Flask

from sabot.api.app import OPERATIONS, create_app
from sabot.api.routes.status import METRICS
from sabot.serving.metrics import Metrics
from sabot.serving.monitoring import Monitor
from sabot.serving.settings import Settings


def application(settings: Settings, processes: int = 1) -> tuple[Flask, Monitor]:
    """The Flask application and its monitor. The server must pass each answer to the monitor."""
    app = create_app(settings.keys, settings.api_keys, settings.cors_origins)
    metrics = Metrics(OPERATIONS, rows=processes)
    app.extensions[METRICS] = metrics.as_text
    return app, Monitor(metrics, settings.log_requests)


def monitored_application(settings: Settings) -> Flask:
    """The Flask application with its monitor inside it, for a plain WSGI server."""
    app, monitor = application(settings)
    app.wsgi_app = monitor.around(app.wsgi_app)  # type: ignore[method-assign,assignment]
    return app

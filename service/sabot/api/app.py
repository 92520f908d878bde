"""The Flask application."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from flask import Flask
from flask_cors import CORS

from sabot.api.http.guards import BearerKeys, HeavyWork
from sabot.api.http.pages import pages
from sabot.api.http.problems import answer_with_problems
from sabot.api.routes import analysis, baccarat, banking, pontoon, shoes, status, training
from sabot.api.spec import build_spec
from sabot.api.tokens.sealing import Keyring

RESOURCES = (
    baccarat.resource,
    analysis.resource,
    shoes.resource,
    banking.chemin,
    banking.banque,
    pontoon.resource,
    training.resource,
    status.resource,
)
OPERATIONS = {operation.name: operation for resource in RESOURCES for operation in resource.operations}


@cache
def openapi() -> dict[str, Any]:
    """The OpenAPI document of every resource."""
    return build_spec(RESOURCES)


def create_app(
    keys: Sequence[str], api_keys: Sequence[str], cors_origins: Sequence[str], heavy_requests: int
) -> Flask:
    """The API, its docs and the trainer. `keys` seal tokens, and `api_keys` let callers in."""
    app = Flask(__name__, static_folder=None)
    app.url_map.strict_slashes = app.url_map.merge_slashes = False
    guards = Keyring(keys), BearerKeys(api_keys), HeavyWork(heavy_requests)
    for operation in OPERATIONS.values():
        app.add_url_rule(
            operation.path, operation.name, operation.handler(*guards), methods=[operation.method]
        )
    app.register_blueprint(pages(openapi))
    answer_with_problems(app)
    if cors_origins:
        exposed = ["X-Request-ID", "Retry-After"]
        CORS(app, origins=list(cors_origins), always_send=False, expose_headers=exposed, max_age=600)
    return app

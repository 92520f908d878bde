"""The Flask application."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from flask import Flask, Response
from flask_cors import CORS

from sabot.api.http.guards import BearerKeys
from sabot.api.http.lean_flask import LeanFlask
from sabot.api.http.pages import pages
from sabot.api.http.problems import answer_with_problems
from sabot.api.routes import analysis, baccarat, banking, pontoon, shoes, status, training
from sabot.api.spec.document import build_spec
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
    keys: Sequence[str], api_keys: Sequence[str], cors_origins: Sequence[re.Pattern[str]]
) -> Flask:
    """The API, its docs and the trainer. `keys` seal tokens, and `api_keys` let callers in."""
    app = LeanFlask(__name__, static_folder=None)
    app.url_map.strict_slashes = app.url_map.merge_slashes = app.url_map.redirect_defaults = False
    keyring, bearer_keys = Keyring(keys), BearerKeys(api_keys)
    for operation in OPERATIONS.values():
        handler = operation.handler(keyring, bearer_keys)
        app.add_url_rule(operation.path, operation.name, handler, methods=[operation.method])
    app.register_blueprint(pages(openapi))
    answer_with_problems(app)
    if cors_origins:
        exposed = ["X-Request-ID", "Retry-After"]
        CORS(
            app,
            origins=list(cors_origins),
            always_send=False,
            vary_header=False,
            expose_headers=exposed,
            max_age=600,
        )
        app.after_request(_vary_by_origin)
    return app


def _vary_by_origin(response: Response) -> Response:
    """An answer without CORS headers depends on the Origin too, and no cache may give it to a listed one."""
    response.vary.add("Origin")
    return response

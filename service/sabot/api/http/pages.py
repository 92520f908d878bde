"""What a browser opens: the trainer, the interactive docs and the spec."""

from collections.abc import Callable
from functools import cache
from importlib.resources import files
from typing import Any

import yaml
from flask import Blueprint, Response, redirect, request, send_from_directory
from werkzeug import Response as BaseResponse

from sabot.api.http.body import encode
from sabot.api.http.problems import refuse_if_busy

_WEB = str(files("sabot") / "web")
_SWAGGER_UI = str(files("flask_swagger_ui") / "dist")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


def as_yaml(spec: dict[str, Any]) -> str:
    """The spec as openapi.yaml has it."""
    return yaml.safe_dump(spec, sort_keys=False, allow_unicode=True, width=110)


def pages(spec: Callable[[], dict[str, Any]]) -> Blueprint:
    """The spec is built when it is first asked for, which keeps it out of start-up."""
    blueprint = Blueprint("pages", __name__)
    spec_yaml = cache(lambda: as_yaml(spec()))

    blueprint.before_request(lambda: refuse_if_busy(request.environ))

    @blueprint.get("/docs/", strict_slashes=True)
    def docs_with_a_slash() -> BaseResponse:
        # The page's own links are relative, so that they work behind a prefix.
        return redirect("../docs", 308)

    @blueprint.get("/", defaults={"name": "index.html"})
    @blueprint.get("/docs", defaults={"name": "docs.html"})
    def page(name: str) -> Response:
        return send_from_directory(_WEB, name)

    @blueprint.get("/static/<path:name>")
    def asset(name: str) -> Response:
        return send_from_directory(_WEB, name)

    @blueprint.get("/static/swagger-ui/<name>")
    def swagger_ui(name: str) -> Response:
        return send_from_directory(_SWAGGER_UI, name)

    @blueprint.get("/openapi.json")
    def openapi_json() -> Response:
        return Response(encode(spec()), content_type="application/json")

    @blueprint.get("/openapi.yaml")
    def openapi_yaml() -> Response:
        return Response(spec_yaml(), content_type="application/yaml; charset=utf-8")

    @blueprint.after_request
    def confine(response: Response) -> Response:
        response.headers["Content-Security-Policy"] = _POLICY
        return response

    return blueprint

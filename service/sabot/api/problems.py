"""Every error, as an RFC 9457 problem."""

from http import HTTPStatus
from itertools import islice
from typing import Annotated, Literal

from flask import Flask, Response, request
from marshmallow import ValidationError
from msgspec import Struct
from werkzeug.exceptions import HTTPException

from sabot.api.body import MAX_BODY, encode
from sabot.api.monitoring import log_failure
from sabot.api.schema import MAX_ERRORS, flatten
from sabot.core.errors import ErrorCode, RuleError, quote, shorten
from sabot.core.wording import doc

MEDIA_TYPE = "application/problem+json"
TOO_LARGE = f"The input is too large: the limit is {MAX_BODY // 2**20} MB."

HttpCode = Literal[
    "malformed_request",
    "unauthorized",
    "not_found",
    "method_not_allowed",
    "too_large",
    "unsupported_encoding",
    "internal_error",
    "busy",
]
_HTTP_CODES: dict[int, HttpCode] = {
    401: "unauthorized",
    404: "not_found",
    405: "method_not_allowed",
    413: "too_large",
    415: "unsupported_encoding",
    503: "busy",
}


class FieldProblem(Struct, frozen=True):
    """What is wrong with one field."""

    pointer: Annotated[str, doc("A JSON Pointer into the request, such as `/bets/1/stake`.")]
    detail: Annotated[str, doc("What is wrong with it.")]


class Problem(Struct, frozen=True, omit_defaults=True):
    """An error, as RFC 9457 has it."""

    type: Annotated[str, doc("Always `about:blank`: read `code`.")]
    title: Annotated[str, doc("The name of the HTTP status.")]
    status: Annotated[int, doc("The HTTP status.")]
    detail: Annotated[str, doc("The cause, for a person.")]
    code: Annotated[Literal[ErrorCode, HttpCode], doc("The cause, for a program.")]
    errors: Annotated[list[FieldProblem], doc(f"The first {MAX_ERRORS} fields at fault.")] = []


def problem(
    status: int, code: ErrorCode | HttpCode, detail: str, errors: list[FieldProblem] | None = None
) -> Response:
    body = Problem("about:blank", HTTPStatus(status).phrase, status, detail, code, errors or [])
    return Response(encode(body), status, content_type=MEDIA_TYPE)


def field_problems(error: ValidationError) -> list[FieldProblem]:
    found = islice(flatten(error.messages), MAX_ERRORS)
    return [FieldProblem("".join(map(_segment, path)), detail) for path, detail in found]


def answer_with_problems(app: Flask) -> None:
    app.register_error_handler(ValidationError, _invalid)
    app.register_error_handler(RuleError, _forbidden_by_the_rules)
    app.register_error_handler(HTTPException, _refused)
    app.register_error_handler(Exception, _failed)


def _invalid(error: ValidationError) -> Response:
    first, *others = errors = field_problems(error)
    detail = f"{first.pointer or 'The body'}: {first.detail}{' See errors for more.' * bool(others)}"
    return problem(422, "invalid_request", detail, errors)


def _forbidden_by_the_rules(error: RuleError) -> Response:
    errors = [FieldProblem(error.pointer, error.detail)] if error.pointer else None
    return problem(422, error.code, error.detail, errors)


def _refused(error: HTTPException) -> Response:
    status = error.code or 400
    details = {
        404: f"Nothing is at {quote(request.path)}. /docs lists every path.",
        405: f"This path does not take {quote(request.method)}. The Allow header says what it takes.",
        413: TOO_LARGE,
    }
    response = problem(
        status, _HTTP_CODES.get(status, "malformed_request"), details.get(status, str(error.description))
    )
    response.headers.extend(header for header in error.get_headers() if header[0] != "Content-Type")
    return response


def _failed(error: Exception) -> Response:
    log_failure(error)
    return problem(500, "internal_error", "Sabot failed. Its log has the cause, under this X-Request-ID.")


def _segment(key: object) -> str:
    name = shorten(str(key), width=60).encode(errors="replace").decode()
    return "/" + name.replace("~", "~0").replace("/", "~1")

"""Every error, as an RFC 9457 problem."""

from collections.abc import Sequence
from http import HTTPStatus
from itertools import islice
from typing import Annotated, Literal
from wsgiref.types import WSGIEnvironment

from flask import Flask, Response, request
from marshmallow import ValidationError
from msgspec import Struct
from werkzeug.exceptions import HTTPException, ServiceUnavailable

from sabot.api.http.body import encode
from sabot.api.http.language import language_headers, language_of
from sabot.api.schemas.reading.base import MAX_ERRORS, field_errors
from sabot.api.schemas.reading.json_text import TOO_LARGE
from sabot.core.descriptions import doc
from sabot.core.errors import ErrorCode, RuleError
from sabot.core.messages import Message

MEDIA_TYPE = "application/problem+json"
FAILURE = "sabot.failure"  # the key under which a request's environ keeps an unexpected error, for the log
BUSY = "sabot.busy"  # and that under which a server says that it has no room for this request

ProblemCode = Literal[
    ErrorCode,
    "unauthorized",
    "not_found",
    "method_not_allowed",
    "line_too_long",
    "headers_too_large",
    "internal_error",
    "busy",
]
_STATUSES: dict[ProblemCode, int] = {  # all others are 422
    "malformed_request": 400,
    "unauthorized": 401,
    "not_found": 404,
    "method_not_allowed": 405,
    "too_large": 413,
    "line_too_long": 414,
    "unsupported_encoding": 415,
    "headers_too_large": 431,
    "internal_error": 500,
    "busy": 503,
}
# Python has renamed three of these, and callers already know the earlier names.
TITLES = {status: HTTPStatus(status).phrase for status in _STATUSES.values()} | {
    413: "Request Entity Too Large",
    414: "Request-URI Too Long",
    422: "Unprocessable Entity",
}


class FieldProblem(Struct, frozen=True):
    """What is wrong with one field."""

    pointer: Annotated[str, doc("A JSON Pointer into the request, such as `/bets/1/stake`.")]
    detail: Annotated[Message, doc("What is wrong with that field.")]


class Problem(Struct, frozen=True, omit_defaults=True):
    """An error, as RFC 9457 has it."""

    type: Annotated[str, doc("Always `about:blank`: read `code`.")]
    title: Annotated[str, doc("The name of the HTTP status.")]
    status: Annotated[int, doc("The HTTP status.")]
    detail: Annotated[Message, doc("The cause, for a person.")]
    code: Annotated[ProblemCode, doc("The cause, for a program.")]
    errors: Annotated[list[FieldProblem], doc(f"The first {MAX_ERRORS} fields at fault.")] = []


def problem(code: ProblemCode, detail: Message, errors: Sequence[RuleError] = ()) -> Response:
    """The response for an error, with the status that goes with its code."""
    status, at_fault = _STATUSES.get(code, 422), [FieldProblem(each.pointer, each.detail) for each in errors]
    body = Problem("about:blank", TITLES[status], status, detail, code, at_fault)
    language = language_of(request.environ if request else {})  # what is not HTTP never reaches Flask
    return Response(encode(body, language), status, language_headers(language), content_type=MEDIA_TYPE)


def answer_with_problems(app: Flask) -> None:
    """Have the application answer every kind of error with a problem."""
    app.register_error_handler(ValidationError, _invalid)
    app.register_error_handler(RuleError, _forbidden_by_the_rules)
    app.register_error_handler(HTTPException, _refused)
    app.register_error_handler(Exception, _failed)


def refuse_if_busy(environ: WSGIEnvironment) -> None:
    """Give the 503 of a server that has no room, as a problem like any other."""
    if BUSY in environ:
        raise ServiceUnavailable(retry_after=2)


def located(error: RuleError) -> Message:
    """An error's detail, after its pointer if it has one."""
    return (
        Message("at_pointer", pointer=error.pointer, detail=error.detail) if error.pointer else error.detail
    )


def _invalid(error: ValidationError) -> Response:
    errors = list(islice(field_errors(error.messages), MAX_ERRORS))
    first, *others = errors = sorted(errors, key=lambda each: each.code == "invalid_request")
    return problem(first.code, located(first) + Message("see_errors") if others else located(first), errors)


def _forbidden_by_the_rules(error: RuleError) -> Response:
    return problem(error.code, error.detail, [error] if error.pointer else [])


def _refused(error: HTTPException) -> Response:
    refusals: dict[int | None, tuple[ProblemCode, Message]] = {
        401: ("unauthorized", Message("needs_api_key")),
        404: ("not_found", Message("not_found", path=request.path)),
        405: ("method_not_allowed", Message("wrong_method", method=request.method)),
        413: ("too_large", TOO_LARGE),
        503: ("busy", Message("busy")),
    }
    response = problem(
        *refusals.get(error.code, ("malformed_request", Message("verbatim", text=error.description)))
    )
    response.headers.extend(header for header in error.get_headers() if header[0] != "Content-Type")
    return response


def _failed(error: Exception) -> Response:
    request.environ[FAILURE] = error
    return problem("internal_error", Message("failed"))

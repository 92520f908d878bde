"""The language that a request asks for."""

from functools import lru_cache
from wsgiref.types import WSGIEnvironment

from werkzeug.http import parse_accept_header

from sabot.locales.catalogue import first_known

_LONGEST_HEADER = 256


def language_of(environ: WSGIEnvironment) -> str:
    """The best of Sabot's languages, by `Accept-Language`."""
    return _best(environ.get("HTTP_ACCEPT_LANGUAGE", "")[:_LONGEST_HEADER])


def language_headers(language: str, *also_varies_by: str) -> list[tuple[str, str]]:
    """The headers of an answer in that language."""
    return [("Content-Language", language), ("Vary", ", ".join((*also_varies_by, "Accept-Language")))]


@lru_cache(maxsize=256)
def _best(header: str) -> str:
    # Werkzeug's own `best_match` would prefer an exact "en;q=0.5" to "es-ES".
    wanted = sorted(parse_accept_header(header), key=lambda each: -each[1])
    return first_known(tag for tag, quality in wanted if quality)
